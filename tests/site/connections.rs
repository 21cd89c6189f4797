//! How long a connection is kept, and what happens when they run out.

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Command,
    thread::sleep,
    time::Duration,
};

use crate::{
    limits::{FORM_HEAD, answer, begin},
    support::{Database, Server, wait_until},
};

const ASK: &str = "GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n";

fn is_answered(stream: &mut TcpStream) -> bool {
    stream.read(&mut [0; 4096]).is_ok_and(|bytes| bytes > 0)
}

#[test]
#[ignore = "takes over two minutes"]
fn an_idle_connection_outlasts_caddys_two_minutes() {
    let server = Server::start();
    let mut stream = begin(&server, ASK);
    assert!(is_answered(&mut stream));
    sleep(Duration::from_secs(125));
    stream.write_all(ASK.as_bytes()).unwrap();
    assert!(is_answered(&mut stream));
}

#[test]
fn a_second_requests_headers_are_timed_from_their_first_byte() {
    let server = Server::start();
    let [mut idle, mut slow] = [(); 2].map(|()| begin(&server, ASK));
    assert!(is_answered(&mut idle) && is_answered(&mut slow));
    let pipelined = begin(&server, &format!("{ASK}{FORM_HEAD}"));
    sleep(Duration::from_millis(500));
    slow.write_all(FORM_HEAD.as_bytes()).unwrap();
    assert!(answer(slow).starts_with("HTTP/1.1 408"));
    assert!(answer(pipelined).contains("HTTP/1.1 408"));
    idle.write_all(ASK.as_bytes()).unwrap();
    assert!(is_answered(&mut idle));
}

#[test]
#[cfg(target_os = "linux")]
fn a_client_that_stops_reading_is_dropped() {
    let server = Server::start();
    let is_socket = |file: &std::fs::DirEntry| {
        file.path().read_link().is_ok_and(|target| target.to_string_lossy().starts_with("socket"))
    };
    let folder = format!("/proc/{}/fd", server.process.id());
    let files = || std::fs::read_dir(&folder).unwrap().flatten().filter(is_socket).count();
    let before = files();
    let picture = "GET /static/preview.0.png HTTP/1.1\r\nhost: x\r\n\r\n";
    // The few fit in the system's buffers, and the many do not.
    let _deaf = [12, 600].map(|times| begin(&server, &picture.repeat(times)));
    wait_until(|| files() == before + 2);
    wait_until(|| files() == before);
}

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
