//! What a host gets without asking for it.
#![cfg(unix)]

use std::{fs, process::Command};

use crate::support::{
    Database, Server,
    server::{nimsum, signal},
};

#[test]
fn however_the_server_is_stopped_its_database_is_one_complete_file() {
    for name in ["HUP", "INT", "QUIT", "TERM"] {
        for is_open_elsewhere in [false, true] {
            let (database, copy) = (Database::sqlite(), Database::sqlite());
            let mut server = Server::on(&database, &[]);
            let _other = is_open_elsewhere.then(|| {
                let other = database.connection();
                other.execute_batch("SELECT * FROM nimsum_players").unwrap();
                other
            });
            server.browser().start("rows=4");
            signal(&server.process, name);
            assert!(server.process.wait().unwrap().success(), "{name}");
            fs::copy(&database.address, &copy.address).unwrap();
            assert_eq!(copy.count("players"), 1, "{name}");
        }
    }
}

#[test]
fn under_nohup_the_server_outlives_its_terminal() {
    let database = Database::sqlite();
    let server = Server::spawn(
        Command::new("nohup").arg(nimsum().get_program()).args(["--database", &database.address]),
    );
    signal(&server.process, "HUP");
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert_eq!(server.browser().start("rows=4").rows(), [4]);
}
