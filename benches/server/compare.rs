//! This build beside another, such as the last release or the static binary.

use std::{path::Path, process::Command};

use crate::{
    Contender, classes,
    load::Task,
    median, memory, postgres, serve,
    support::{Database, Server},
    take_turns,
};

pub fn measure(other: &Path, folder: &Path) {
    println!(
        "\n| Database | Task | This build, a second | The other | Ratio |\n|---|---|---|---|---|"
    );
    let file = |name| folder.join(name);
    let mut both = [
        Contender::sqlite("SQLite", &file("this.db"), 100_000, 86_400),
        Contender::sqlite_with(
            || Command::new(other),
            "SQLite",
            &file("other.db"),
            100_000,
            86_400,
        ),
    ];
    report(&mut both);
    let [this, that] = both.map(|it| memory(&it.server, "VmHWM:") / 1024.0);

    if let Some(databases) = postgres().map(|first| [first, Database::postgres()]) {
        let flags = ["--rate-limit", "0", "--database", &databases[1].address];
        let servers = [serve(&databases[0]), Server::spawn(Command::new(other).args(flags))];
        report(&mut servers.map(|server| Contender::new("PostgreSQL", server)));
    }
    println!("\nPeak resident memory on SQLite: {this:.0} MB, and {that:.0} MB for the other.");
}

fn report(both: &mut [Contender; 2]) {
    for (name, task) in [
        ("The board", Task::Page),
        ("A whole move", Task::MoveAndPage),
        ("A pupil's whole move", Task::MoveAndPage),
    ] {
        if name.contains("pupil") {
            both.iter_mut().for_each(|it| it.players = classes::pupils(&it.server, task));
        }
        let rounds = take_turns(both, task);
        let [this, other] =
            [0, 1].map(|index| median(rounds.iter().map(|round| round[index].rate)));
        let ratio = median(rounds.iter().map(|round| round[0].rate / round[1].rate));
        println!("| {} | {name} | {this:.0} | {other:.0} | {ratio:.2} |", both[0].name);
    }
}
