//! What happens when connections run out. `src/server/tests.rs` tests their timeouts.

use std::process::Command;

use crate::{
    limits::begin,
    support::{Database, Server},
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
