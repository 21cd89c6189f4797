//! A hundred classes of thirty, beside as many players who are in none.

use std::{path::Path, time::Instant};

use crate::{
    EACH_RUN, ROUNDS,
    load::{self, Player, Task},
    median,
    support::{Browser, Server, class::Class, server::nimsum},
};

const CLASSES: usize = 100;
const PUPILS: usize = 30;

pub fn measure(folder: &Path) {
    let server = Server::spawn(
        nimsum().args(["--rate-limit", "0", "--database"]).arg(folder.join("classes.db")),
    );
    let mut groups: [Vec<Player>; 2] = Default::default();
    let mut classes = Vec::new();
    for _ in 0..CLASSES {
        let mut teacher = server.browser();
        let path = teacher.post("/teach", "").url.path().to_owned();
        for number in 1..=PUPILS {
            groups[0].push(Player::default());
            groups[1].push(Player::pupil(&join(&server, &path, number), &path));
        }
        classes.push((teacher, path));
    }

    let mut set = |fields: &str| {
        for (teacher, path) in &mut classes {
            teacher.send(teacher.url(path), Some(&format!("do=change&{fields}"))).unwrap();
        }
    };
    // A year of weekly lessons, so that every number has its full history.
    for week in 0..50 {
        set(&format!("rows=1,3,5,7,{}", 1 + week % 7));
        load::prepare(server.address(), &mut groups[1], Task::Page);
    }

    println!(
        "\n| {CLASSES} classes of {PUPILS} | A plain player's, a second | A pupil's | Cost of a pupil's |\n|---|---|---|---|"
    );
    // Games on the default board are short, so many of those moves end one and are counted.
    for task in [Task::Move, Task::MoveAndPage] {
        set(&task.setup());
        groups.iter_mut().for_each(|group| load::prepare(server.address(), group, task));
        let rounds = [(); ROUNDS].map(|()| {
            groups
                .each_mut()
                .map(|group| load::measure(server.address(), group, task, EACH_RUN).rate)
        });
        let [plain, pupil] = [0, 1].map(|group| median(rounds.iter().map(|round| round[group])));
        let cost = median(rounds.iter().map(|[plain, pupil]| plain / pupil));
        println!("| {task:?} | {plain:.0} | {pupil:.0} | {cost:.2} |");
    }

    let slowest = std::thread::scope(|scope| {
        scope.spawn(|| {
            load::measure(server.address(), &mut groups[1], Task::MoveAndPage, 2 * EACH_RUN)
        });
        let delays = classes.iter_mut().map(|(teacher, path)| {
            let mut pupil = join(&server, path, PUPILS + 1);
            let last_move = pupil.start("rows=1").form("Take 1 from");
            let started = Instant::now();
            pupil.submit_only(&last_move).unwrap();
            assert_eq!(
                teacher.get(path).attribute(&format!("#seat-{}", PUPILS + 1), "data-wins"),
                "1"
            );
            started.elapsed()
        });
        delays.max().unwrap()
    });
    println!(
        "\nFrom a winning move to a roster that shows it, at most: {} ms",
        slowest.as_millis()
    );
}

/// The pupils of twenty classes that are set this task's game.
pub fn pupils(server: &Server, task: Task) -> Vec<Player> {
    let class = |_| {
        let path = server.browser().post("/teach", &task.setup()).url.path().to_owned();
        (1..=PUPILS).map(move |number| Player::pupil(&join(server, &path, number), &path))
    };
    (0..20).flat_map(class).collect()
}

/// A full class, each of whose pupils has finished some games.
pub fn busy_class(server: &Server) -> Class {
    let class = Class::make(&server.browser(), "rows=3,4,5");
    for number in 1..=60 {
        let mut pupil = class.pupil(number);
        for _ in 0..10 {
            let board = class.start(&mut pupil);
            pupil.finish(board);
        }
    }
    class
}

fn join(server: &Server, path: &str, number: usize) -> Browser {
    let mut pupil = server.browser();
    assert!(pupil.post(path, &format!("seat={number}")).has("#seat"));
    pupil
}
