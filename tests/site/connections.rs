//! What happens when connections run out. `src/server/tests.rs` tests their timeouts.

use std::process::Command;

use crate::{
    limits::begin,
    support::{Database, METRICS, Server, wait_until},
};

const ASK: &str = "GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n";

#[test]
#[ignore = "needs prlimit"]
fn more_connections_than_the_file_limit_do_not_keep_a_player_out() {
    let database = Database::sqlite();
    let server = Server::spawn(Command::new("prlimit").args([
        "--nofile=128",
        env!("CARGO_BIN_EXE_nimsum"),
        "--database",
        &database.address,
    ]));
    let _idle: Vec<_> = (0..300).map(|_| begin(&server, ASK)).collect();
    assert_eq!(server.browser().start("rows=2,4").rows(), [2, 4]);
    assert!(
        server.log().contains("out of connections") && !server.log().contains("could not accept")
    );
}

#[test]
#[ignore = "needs prlimit"]
fn one_address_holds_at_most_half_of_the_places_to_wait() {
    let database = Database::sqlite();
    // That leaves 136 connections, of which 102 may wait.
    let server = Server::spawn(Command::new("prlimit").args([
        "--nofile=200",
        env!("CARGO_BIN_EXE_nimsum"),
        METRICS,
        "--database",
        &database.address,
    ]));
    let mut host = server.browser();
    let path = host.start("opponent=remote").url.path().to_owned();
    let wait = |from: &str| {
        begin(
            &server,
            &format!(
                "GET {path}/news?version=1 HTTP/1.1\r\nhost: x\r\nx-forwarded-for: {from}\r\n\r\n"
            ),
        )
    };
    let greedy: Vec<_> = (0..110).map(|each| wait(&format!("2001:db8:1:{each}::1"))).collect();
    wait_until(|| server.metric(r#"/news",status="204""#) == 59);
    let _other = wait("192.0.2.1");
    wait_until(|| server.metric("nimsum_long_polls") == 52);

    let refresh = || {
        host.with_header("x-forwarded-for", "2001:db8:1::1").get(&path).header("refresh").to_owned()
    };
    assert!(refresh().starts_with("10;"));
    drop(greedy);
    wait_until(|| refresh().starts_with("0;"));
}
