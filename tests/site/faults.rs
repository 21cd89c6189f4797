//! The database fails, and comes back.

use std::process::Command;

use crate::{
    on_both_databases,
    support::{Database, Server, run, wait_until},
};

on_both_databases!(a_locked_database_pauses_play, the_sweeper_survives_an_error);

/// `fail` breaks the database, and returns what mends it.
pub fn play_through_outage<Mend: FnOnce()>(server: &Server, fail: impl FnOnce() -> Mend) {
    let mut browser = server.browser();
    let page = browser.start("rows=4,4&opponent=friend");
    let mend = fail();

    let refused = browser.take(&page, (1, 1));
    assert_eq!(
        (refused.refuses(503, "try again").header("retry-after"), refused.header("set-cookie")),
        ("5", "")
    );
    for path in ["/rules", "/privacy", "/theory", "/analyse?rows=3,5,7", "/sheet", "/healthz"] {
        assert_eq!(browser.get(path).code, 200, "{path}");
    }

    mend();
    wait_until(|| browser.get("/readyz").code == 200);
    assert_eq!(browser.get("/").rows(), [4, 4], "the refused move was not played later");
    assert_eq!(browser.take(&page, (1, 1)).rows(), [3, 4]);
}

fn a_locked_database_pauses_play(database: &Database) {
    let server = Server::on(database, &[]);
    play_through_outage(&server, || {
        let unlock = database.lock_writes();
        assert!(database.is_postgres() || server.browser().get("/readyz").code == 503);
        unlock
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_crashed_postgres_pauses_play() {
    let database = Database::postgres();
    let server = Server::on(&database, &[]);
    play_through_outage(&server, || {
        database.control("stop");
        assert_eq!(server.browser().get("/readyz").code, 503);
        || database.control("start")
    });
    assert!(!server.log().contains("hunter2"));
}

/// A limit on the size of the process's files makes its writes fail, as a full disk does.
#[test]
#[ignore = "needs prlimit"]
fn a_full_disk_pauses_play() {
    let database = Database::sqlite();
    let script = r#"trap "" XFSZ; exec "$0" "$@""#;
    let server = Server::spawn(Command::new("sh").args([
        "-c",
        script,
        env!("CARGO_BIN_EXE_nimsum"),
        "--database",
        &database.address,
    ]));
    let allow = |bytes: &str| {
        run(Command::new("prlimit")
            .args([format!("--pid={}", server.process.id()), format!("--fsize={bytes}:")]))
    };
    play_through_outage(&server, || {
        allow("1");
        assert_eq!(server.browser().get("/readyz").code, 503);
        || drop(allow("unlimited"))
    });
}

#[test]
#[cfg(unix)]
fn a_deleted_or_replaced_file_refuses_moves() {
    let harms: [fn(&str, &str) -> std::io::Result<()>; 4] = [
        |live, _| std::fs::remove_file(live),
        |live, _| std::fs::remove_file(format!("{live}-wal")),
        |live, backup| std::fs::rename(backup, live),
        |live, backup| std::fs::copy(backup, live).map(drop),
    ];
    for harm in harms {
        let database = Database::sqlite();
        let server = Server::on(&database, &[]);
        let mut browser = server.browser();
        let page = browser.start("rows=4,4");
        let backup = format!("{}.backup", database.address);
        database.execute(&format!("VACUUM INTO '{backup}'"));
        assert_eq!(browser.get("/readyz").code, 200);
        harm(&database.address, &backup).unwrap();
        browser.take(&page, (1, 1)).refuses(503, "try again");
        assert_eq!(browser.get("/readyz").code, 503);
        assert!(server.log().contains("deleted or replaced"));
        drop(server);
        assert_eq!(Server::on(&database, &[]).browser().start("rows=2").rows(), [2]);
    }
}

#[test]
fn the_log_is_cut_back_after_a_long_reader() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let reader = database.connection();
    reader.execute_batch("BEGIN; SELECT * FROM nimsum_count").unwrap();
    database.execute("CREATE TABLE ballast AS SELECT zeroblob(60000000)");
    let size = || std::fs::metadata(format!("{}-wal", database.address)).unwrap().len();
    server.browser().start("");
    assert!(size() > 60_000_000);
    drop(reader);
    wait_until(|| server.browser().start("").code == 200 && size() <= 40 << 20);
}

fn the_sweeper_survives_an_error(database: &Database) {
    Server::on(database, &[]).browser().start("");
    database.execute(
        "UPDATE nimsum_players SET expires = 1; ALTER TABLE nimsum_players RENAME TO elsewhere",
    );
    let server = Server::on(database, &[]);
    wait_until(|| server.log().contains("could not delete expired records"));
    database.execute("ALTER TABLE elsewhere RENAME TO nimsum_players");
    wait_until(|| database.count("players") == 0);
}
