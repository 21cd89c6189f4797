//! `cargo bench --bench server`: the release server beside bare axum and the stock session store.
//! `docs/performance.md` gives the method.
#![allow(clippy::unwrap_used)]

mod classes;
mod compare;
mod load;
mod migration;
mod neighbours;
mod rivals;
#[allow(dead_code, unused_imports)]
#[path = "../../tests/site/support/mod.rs"]
mod support;
mod waiters;

use std::{
    io::Write,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use load::{PLAYERS, Player, Sample, Task};
use support::{Database, Server, server::nimsum};

const ROUNDS: usize = 5;
const EACH_RUN: Duration = Duration::from_secs(2);

struct Contender {
    name: &'static str,
    server: Server,
    players: Vec<Player>,
}

impl Contender {
    fn new(name: &'static str, server: Server) -> Self {
        Self { name, players: load::create_players(server.address()), server }
    }

    fn sqlite(name: &'static str, path: &Path, sessions: usize, expire_after: i64) -> Self {
        Self::sqlite_with(nimsum, name, path, sessions, expire_after)
    }

    /// The players are spread evenly through the table, so they share as few pages as they can.
    /// The other sessions expire over the year that begins `expire_after` seconds from now.
    fn sqlite_with(
        binary: impl Fn() -> Command,
        name: &'static str,
        path: &Path,
        sessions: usize,
        expire_after: i64,
    ) -> Self {
        let start = || Server::spawn(binary().args(["--rate-limit", "0", "--database"]).arg(path));
        let players = load::create_players(start().address());
        let connection = rusqlite::Connection::open(path).unwrap();
        // A build that is compared with this one may be from before players had a table of their
        // own.
        let has_players = connection.table_exists(None, "nimsum_players").unwrap();
        let table = if has_players { "nimsum_players" } else { "nimsum_sessions" };
        let fill = format!(
            "PRAGMA cache_size = -500000; BEGIN;
             UPDATE {table} SET rowid = -rowid;
             UPDATE {table} SET rowid = -rowid * {gap};
             WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {sessions})
             INSERT INTO {table} (rowid, key, revision, expires, data)
             SELECT i, randomblob(32), 1, unixepoch() + {expire_after} + abs(random() % 30000000), (SELECT data FROM {table} LIMIT 1)
             FROM n WHERE i % {gap} <> 0;
             COMMIT",
            gap = sessions / PLAYERS
        );
        connection.execute_batch(&fill).unwrap();
        drop(connection);
        Self { name, server: start(), players }
    }

    fn signal(&self, name: &str) {
        support::run(Command::new("kill").args([
            "-s",
            name,
            &self.server.process.id().to_string(),
        ]));
    }
}

/// A line of the process's status, in KB. Zero where there is no `/proc`.
fn memory(server: &Server, line: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()))
        .unwrap_or_default();
    let figure = status.lines().find_map(|each| each.strip_prefix(line)?.split_whitespace().next());
    figure.map_or(0.0, |figure| figure.parse().unwrap())
}

/// With no rate limit, and on the system's own clock.
fn serve(database: &Database) -> Server {
    Server::spawn(nimsum().args(["--rate-limit", "0", "--database", &database.address]))
}

fn postgres() -> Option<Database> {
    let database =
        Command::new("initdb").arg("--version").output().is_ok().then(Database::postgres);
    if database.is_none() {
        println!("PostgreSQL is not measured: initdb is not on PATH.");
    }
    database
}

fn main() {
    // Under target/, because the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder = folder.path();
    println!("A 4 KB write and sync takes {:.2} ms here.", sync_time(folder).as_secs_f64() * 1e3);

    // `cargo bench --bench server -- NAME` runs one part.
    let part = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let runs = |name: &str| part.as_deref().is_none_or(|part| part == name);
    let base =
        |file| Contender::sqlite("SQLite, 100,000 sessions", &folder.join(file), 100_000, 86_400);
    if runs("speed") {
        speed(base("speed.db"), folder);
    }
    if let Some(other) = std::env::var_os("COMPARE_WITH").filter(|_| runs("compare")) {
        compare::measure(other.as_ref(), folder);
    }
    if runs("neighbours") {
        neighbours::floods(&mut base("neighbours.db"));
    }
    if runs("sweep") {
        neighbours::sweep(&mut base("sweep.db"), folder);
    }
    if runs("classes") {
        classes::measure(folder);
    }
    if runs("migration") {
        migration::measure(folder);
    }
    if runs("teachers") {
        waiters::teachers();
    }
    if runs("waiters") {
        println!(
            "\n| 5,000 waiting | Same replica | Across replicas | Each waiter | Queries a second |\n|---|---|---|---|---|"
        );
        waiters::measure("SQLite", &Database::sqlite());
        postgres().iter().for_each(|database| waiters::measure("PostgreSQL", database));
    }
}

fn speed(base: Contender, folder: &Path) {
    rivals::record(&base.server, folder);
    let mut contenders = vec![
        Contender::new("Bare axum", rivals::start("bare", folder)),
        base,
        Contender::sqlite("SQLite, 1,000,000 sessions", &folder.join("many.db"), 1_000_000, 86_400),
        Contender::new("Stock SQLite store, 2,000 sessions", rivals::start("stock", folder)),
    ];
    let postgres = postgres();
    contenders.extend(
        postgres
            .iter()
            .map(|database| Contender::new("PostgreSQL, 2,000 sessions", serve(database))),
    );

    for task in [Task::Page, Task::Move, Task::MoveAndPage] {
        let rounds = take_turns(&mut contenders, task);
        let median =
            |figure: &dyn Fn(&[Sample]) -> f64| median(rounds.iter().map(|round| figure(round)));
        println!(
            "\n| {task:?} | A second | Of bare axum | Of SQLite, 100,000 | Of stock | 99th percentile |\n|---|---|---|---|---|---|"
        );
        for (index, Contender { name, .. }) in contenders.iter().enumerate() {
            let [bare, base, stock] =
                [0, 1, 3].map(|other| median(&|round| round[index].rate / round[other].rate));
            let (rate, p99) = (
                median(&|round| round[index].rate),
                median(&|round| round[index].p99.as_secs_f64() * 1e3),
            );
            println!("| {name} | {rate:.0} | {bare:.2} | {base:.2} | {stock:.2} | {p99:.1} ms |");
        }
    }
    println!();
    for contender in &contenders {
        println!(
            "Peak resident memory of {}: {:.0} MB",
            contender.name,
            memory(&contender.server, "VmHWM:") / 1024.0
        );
    }
}

/// Contenders take turns within each round, so a slow spell falls on all of them.
fn take_turns(contenders: &mut [Contender], task: Task) -> Vec<Vec<Sample>> {
    for contender in &mut *contenders {
        load::prepare(contender.server.address(), &mut contender.players, task);
    }
    let measure = |each: &mut Contender| {
        load::measure(each.server.address(), &mut each.players, task, EACH_RUN)
    };
    (0..ROUNDS).map(|_| contenders.iter_mut().map(measure).collect()).collect()
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn sync_time(folder: &Path) -> Duration {
    let mut file = std::fs::File::create(folder.join("sync")).unwrap();
    let started = Instant::now();
    for _ in 0..200 {
        file.write_all(&[1; 4096]).and_then(|()| file.sync_all()).unwrap();
    }
    started.elapsed() / 200
}
