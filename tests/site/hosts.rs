//! What a host gets without asking for it.
#![cfg(unix)]

use std::{
    fs,
    io::Write,
    net::TcpStream,
    os::{
        fd::OwnedFd,
        unix::{fs::PermissionsExt, net::UnixStream},
    },
    process::Command,
};

use crate::support::{
    Browser, Database, Finish, Running, Server, exit_of, free_port, run,
    server::{nimsum, signal},
    wait_until,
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
            assert!(exit_of(&mut server.process).success(), "{name}");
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

#[test]
fn blocked_output_holds_up_neither_a_request_nor_the_stop() {
    let (mut full, _unread) = UnixStream::pair().unwrap();
    full.set_nonblocking(true).unwrap();
    while full.write(&[0; 512]).is_ok() {}
    full.set_nonblocking(false).unwrap();
    let output = || OwnedFd::from(full.try_clone().unwrap());
    let (database, address) = (Database::sqlite(), format!("127.0.0.1:{}", free_port()));
    let flags = ["--listen", &address, "--database", &database.address, "--log-level", "debug"];
    let mut server =
        Running(nimsum().args(flags).stdout(output()).stderr(output()).spawn().unwrap());
    wait_until(|| TcpStream::connect(&address).is_ok());
    let mut browser = Browser::new(&format!("http://{address}"));
    // This is more lines than the log keeps waiting.
    for _ in 0..4200 {
        assert_eq!(browser.get("/healthz").code, 200);
    }
    assert_eq!(browser.start("rows=4").rows(), [4]);
    signal(&server.0, "TERM");
    wait_until(|| server.0.try_wait().unwrap().is_some());
    assert!(exit_of(&mut server.0).success());
}

#[test]
fn other_users_cannot_read_a_new_database_or_an_earlier_releases() {
    let mode = |path: &str| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let files = |path: &str| ["", "-wal", "-shm"].map(|end| format!("{path}{end}"));
    let (home, named) = (tempfile::tempdir().unwrap(), Database::sqlite());
    for (flags, afterwards) in [(vec![], 0o600), (vec!["--database", &named.address], 0o640)] {
        let start = || {
            Server::spawn(
                nimsum().args(&flags).env("HOME", home.path()).env_remove("XDG_DATA_HOME"),
            )
        };
        let path = start().greeting.split("Data is in ").nth(1).unwrap().trim().to_owned();
        for file in files(&path) {
            assert_eq!(mode(&file), 0o600, "{file}");
            fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
        }
        let folder = path.rsplit_once('/').unwrap().0;
        fs::set_permissions(folder, fs::Permissions::from_mode(0o755)).unwrap();
        let _server = start();
        assert_eq!(files(&path).map(|file| mode(&file)), [afterwards; 3]);
        assert_eq!(mode(folder), if flags.is_empty() { 0o700 } else { 0o755 });
    }
}

#[test]
fn port_changes_only_the_port_and_the_health_check_follows_it() {
    let database = Database::sqlite();
    for (every_address, host) in [("", "127.0.0.1"), ("1", "localhost")] {
        let port = free_port().to_string();
        let command = || {
            let mut command = nimsum();
            command.env("PORT", &port).env("NIMSUM_EVERY_ADDRESS", every_address);
            command.env("NIMSUM_DATABASE", &database.address);
            command
        };
        let server = Server::spawn(&mut command());
        assert_eq!(server.url, format!("http://{host}:{port}"));
        assert_eq!(server.greeting.contains("Only this computer"), every_address.is_empty());
        run(command().arg("healthcheck"));
        let chosen = Server::spawn(command().env("NIMSUM_LISTEN", "127.0.0.1:0"));
        assert!(chosen.url.starts_with("http://127.0.0.1:") && !chosen.url.ends_with(&port));
    }
    let refused = nimsum().arg("healthcheck").env("PORT", ":80").finish();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("bad PORT"));
}

#[test]
#[ignore = "needs unshare and ip, and the right to make a network namespace"]
fn a_vpn_or_a_container_bridge_is_not_the_pupils_address() {
    let database = Database::sqlite();
    let script = r#"add() {
            ip link add "$1" type veth peer name "to-$3"
            ip link set "$1" up
            ip link set "to-$3" up
            ip address add "$2" dev "$1"
        }
        add proton0 10.2.0.2/24 1; add nordlynx 10.5.0.2/16 2; add CloudflareWARP 172.16.0.2/24 3
        add lxdbr0 10.9.0.1/24 4; add office 10.8.0.2/32 5; add wlan0 192.0.2.7/24 6
        until ip link show wlan0 | grep -q 'state UP'; do sleep 0.05; done
        "$0" --listen :3000 --database "$1" >"$1.out" 2>&1 &
        for _ in $(seq 400); do grep -q 'can open' "$1.out" || sleep 0.05; done
        kill $!
        cat "$1.out""#;
    let greeting = run(Command::new("unshare")
        .args(["--net", "--map-root-user", "sh", "-ec", script])
        .args([env!("CARGO_BIN_EXE_nimsum"), &database.address]));
    assert!(greeting.contains("can open http://192.0.2.7:3000/"), "{greeting}");
}
