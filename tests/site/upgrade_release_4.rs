//! What release 4 stored opens whole, and play goes on. `tests/fixtures/README.md` says what each
//! browser had done.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use crate::{
    on_both_databases,
    support::{
        Browser, Database, Page, Running, Server,
        class::roster,
        fixture::{Fixture, add_typical_players_of_release_4},
        server::nimsum,
    },
};

on_both_databases! {
    every_page_shows_what_release_4_showed,
    games_and_matches_go_on,
    a_class_votes_and_plays_on_and_counts_nothing_twice,
    a_key_and_a_code_still_work,
    a_kill_during_the_migration_loses_nothing,
}

fn start(database: &Database) -> (Server, Fixture) {
    let fixture = Fixture::load_release_4(database);
    (Server::on(database, &[]), fixture)
}

/// `query` is `csv`, a selector for the text of every match, or `selector@attribute`.
fn figure(page: &Page, query: &str) -> String {
    match query.split_once('@') {
        // Without the last column, which release 4 did not have.
        None if query == "csv" => page
            .body
            .lines()
            .map(|line| line.rsplit_once(',').unwrap().0.to_owned() + "\r\n")
            .collect(),
        None => page.texts(query).join(" | "),
        Some((css, name)) => {
            Vec::from_iter(page.select(css).iter().map(|it| it.attr(name).unwrap_or("")))
                .join(" | ")
        }
    }
}

fn every_page_shows_what_release_4_showed(database: &Database) {
    let (server, fixture) = start(database);
    check_every_page(&server, &fixture);
}

fn a_kill_during_the_migration_loses_nothing(database: &Database) {
    let fixture = Fixture::load_release_4(database);
    add_typical_players_of_release_4(database, 60_000);
    let parts = || database.text("SELECT sum(length(data)) FROM nimsum_class_parts");
    let before = parts();
    let mut command = nimsum();
    command.args(["--listen", "127.0.0.1:0", "--database", &database.address]);
    let mut first = Running(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let mut log = BufReader::new(first.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let line = log.find(|line| line.contains("migrating") || line.contains("started")).unwrap();
    drop(first);
    assert!(line.contains("migrating") && parts() == before, "{line}");
    check_every_page(&Server::on(database, &[]), &fixture);
}

fn check_every_page(server: &Server, fixture: &Fixture) {
    for (name, pages) in &fixture.shown {
        let mut browser = fixture.browser(server, name);
        for (path, shown) in pages {
            let page = browser.get(path);
            assert_eq!((page.code, page.text("#error")), (200, String::new()), "{name} at {path}");
            for (query, value) in shown {
                // Mistakes are laid out anew, and one pupil's is no longer called the most common.
                if query.ends_with("svg@aria-label") {
                    value
                        .split(" | ")
                        .for_each(|board| _ = page.says("main", &board.replace('\u{a0}', " ")));
                    continue;
                }
                // A game with one row no longer names it.
                let plain = |text: &str| text.replace(" from row 1", "");
                assert_eq!(
                    plain(&figure(&page, query)),
                    plain(value),
                    "{query} for {name} at {path}"
                );
            }
        }
    }
    assert!(!server.log().contains("damaged"));
}

fn press_at(browser: &mut Browser, path: &str, label: &str) -> Page {
    let page = browser.get(path);
    browser.press(&page, label)
}

fn games_and_matches_go_on(database: &Database) {
    let (server, fixture) = start(database);
    let mut player = fixture.browser(&server, "player");
    press_at(&mut player, "/", "Take 1 from").says("h1", "misère").says("#status", "You took 1");
    press_at(&mut player, "/", "Back to last game").says("h1", "up to 30");
    let mut guest = fixture.browser(&server, "guest");
    assert_eq!(press_at(&mut guest, &fixture.links["match"], "Take 1 from row 1").rows(), [2, 2]);
    assert_eq!(press_at(&mut guest, &fixture.links["invitation"], "Join").rows(), [5, 6]);
    press_at(&mut guest, &fixture.links["finished"], "Rematch").says("#tally", "1");
}

fn a_class_votes_and_plays_on_and_counts_nothing_twice(database: &Database) {
    let (server, fixture) = start(database);
    let (mut teacher, links) = (fixture.browser(&server, "teacher"), &fixture.links);
    let revealed = press_at(&mut teacher, &format!("{}/board", links["class"]), "Reveal the votes");
    assert_eq!(revealed.attribute("#play-votes button", "value"), "row1-take2");

    let found =
        |teacher: &mut Browser| figure(&teacher.get(&links["class-lessons"]), "#seat-1@data-found");
    press_at(&mut fixture.browser(&server, "learner-1"), "/learn/pins?step=2", "Knock down pin 2");
    assert_eq!(found(&mut teacher), "0", "that board had its first answer before the upgrade");

    let mut partners = ["partner-1", "partner-2"].map(|name| fixture.browser(&server, name));
    for turn in 0..16 {
        let page = partners[turn % 2].get(&links["pair"]);
        page.try_form("Take 1 from").inspect(|form| drop(partners[turn % 2].submit(form)));
    }
    let lines = roster(&teacher.get(&links["class-plan"]));
    assert_eq!([1, 2].map(|column| lines.iter().map(|line| line[column]).sum::<u64>()), [1, 1]);
}

fn a_key_and_a_code_still_work(database: &Database) {
    let (server, fixture) = start(database);
    let mut browser = server.browser();
    browser.submit_at(&fixture.links["code-of-player"], "#adopt button");
    assert_eq!(browser.wins(), 2);
    browser.submit_at(&fixture.links["key"], "#adopt button");
    assert_eq!(roster(&browser.get(&fixture.links["class"])).len(), 5);
}
