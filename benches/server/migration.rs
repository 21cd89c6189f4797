//! The first start on a database in which release 3 stored a million players.

use std::{path::Path, time::Instant};

use crate::{
    memory, postgres, serve,
    support::{
        Database,
        fixture::{Fixture, add_typical_players},
    },
};

const PLAYERS: usize = 1_000_000;

pub fn measure(folder: &Path) {
    println!("\n| Migrating {PLAYERS} players | Time to start | Peak memory |\n|---|---|---|");
    let mut sqlite = Database::sqlite();
    sqlite.address = folder.join("migration.db").display().to_string();
    first_start("SQLite", &sqlite);
    postgres().iter().for_each(|database| first_start("PostgreSQL", database));
}

fn first_start(name: &str, database: &Database) {
    let fixture = Fixture::load(database);
    add_typical_players(database, PLAYERS);
    let started = Instant::now();
    let server = serve(database);
    let seconds = started.elapsed().as_secs_f64();

    let players: usize = database.text("SELECT count(*) FROM nimsum_players").parse().unwrap();
    assert!(players > PLAYERS);
    assert_eq!(fixture.browser(&server, "winner").get("/").score(), (1, 0));
    println!("| {name} | {seconds:.1} s | {:.0} MB |", memory(&server, "VmHWM:") / 1024.0);
}
