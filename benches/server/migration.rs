//! The first start on a database in which release 3 or 4 stored a million players.

use std::{path::Path, time::Instant};

use crate::{
    memory, postgres, serve,
    support::{
        Database,
        fixture::{Fixture, add_typical_players, add_typical_players_of_release_4},
    },
};

const PLAYERS: usize = 1_000_000;

pub fn measure(folder: &Path) {
    println!(
        "\n| Migrating {PLAYERS} players | From | Time to start | Peak memory |\n|---|---|---|---|"
    );
    for release in [3, 4] {
        let mut sqlite = Database::sqlite();
        sqlite.address = folder.join(format!("release-{release}.db")).display().to_string();
        first_start("SQLite", release, &sqlite);
        postgres().iter().for_each(|database| first_start("PostgreSQL", release, database));
    }
}

fn first_start(name: &str, release: u8, database: &Database) {
    let (fixture, player, score) = if release == 3 {
        let fixture = Fixture::load(database);
        add_typical_players(database, PLAYERS);
        (fixture, "winner", (1, 0))
    } else {
        let fixture = Fixture::load_release_4(database);
        add_typical_players_of_release_4(database, PLAYERS);
        (fixture, "player", (1, 1))
    };
    let started = Instant::now();
    let server = serve(database);
    let seconds = started.elapsed().as_secs_f64();

    let players: usize = database.text("SELECT count(*) FROM nimsum_players").parse().unwrap();
    assert!(players > PLAYERS);
    assert_eq!(fixture.browser(&server, player).get("/").score(), score);
    println!(
        "| {name} | Release {release} | {seconds:.1} s | {:.0} MB |",
        memory(&server, "VmHWM:") / 1024.0
    );
}
