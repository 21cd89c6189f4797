//! Starting, watching and stopping the server.

use std::{
    io::{Read, Write},
    process::Command,
};

use crate::{
    limits::{FORM_HEAD, answer, begin},
    on_both_databases,
    support::{
        Browser, Database, Finish, Server, exit_of, free_port, project_file, run, server::nimsum,
        wait_until,
    },
};

on_both_databases!(a_database_from_a_newer_version_is_refused);

#[track_caller]
pub fn fails_to_start(flags: &[&str], cause: &str) {
    let database = Database::sqlite();
    let output = nimsum()
        .env("NIMSUM_LISTEN", "127.0.0.1:0")
        .env("NIMSUM_DATABASE", &database.address)
        .args(flags)
        .finish();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        said.contains(cause) && said.lines().count() == 1 && !said.contains("hunter2"),
        "{flags:?}: {said}"
    );
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_bad_setting_gives_one_clear_line() {
    let (server, not_a_database) = (Server::start(), Database::sqlite());
    std::fs::write(&not_a_database.address, "words ".repeat(200)).unwrap();
    for (flag, value) in [
        ("--listen", server.address()),
        ("--listen", "99999"),
        ("--listen", "unix:/no/such/folder/socket"),
        ("--frame-ancestors", "https://example.org/page"),
        ("--frame-ancestors", "https://a;script-src"),
        ("--metrics-listen", server.address()),
        ("--database", &not_a_database.address),
        ("--database", &format!("{}/under/a/file.db", not_a_database.address)),
        ("--database", "mysql://nim:hunter2@localhost/nim"),
        ("--database", "postgres://nim:hunter2@localhost:port/nim"),
        ("--database", &format!("postgres://nim:hunter2@127.0.0.1:{}/nim", free_port())),
        ("--database", "postgres://localhost:1/hunter2@localhost/nim"),
        ("--public-url", "example.org/nim"),
        ("--public-url", "https://example.org/nim?x"),
        ("--public-url", "https://nim:hunter2@example.org"),
        ("--rate-limit", "lots"),
        ("--trusted-proxies", "10.0.0.0/99"),
        ("--max-sessions", "0"),
        ("--log-format", "xml"),
    ] {
        fails_to_start(&[flag, value], flag);
    }
    fails_to_start(
        &["--log-format=xml"],
        "'xml' for '--log-format <FORMAT>': choose one of text, json",
    );
    fails_to_start(&["--trusted-proxies=x"], "neither an address nor a network");
    fails_to_start(&["--rate-limit"], "'--rate-limit <POSTS>' needs a value");
}

#[test]
fn a_failed_start_names_the_path_the_cause_and_the_cure() {
    let database = Database::sqlite();
    let folder = database.folder().display();
    for (value, said) in [
        (format!("{folder}/gone/nim.db"), format!("{folder}/gone does not exist: create it")),
        (folder.to_string(), "it is a folder: name a file".into()),
        (format!("sqlite://{folder}/x.db?mode=rwc"), format!("write --database {folder}/x.db")),
        ("postgres://nim:hunter2@localhost/?sslMode=require".into(), "\"sslMode\"".into()),
        ("postgres://localhost/?ssl-mode=require".into(), "\"ssl-mode\"; it knows".into()),
        ("postgres://localhost/?sslcrl=revoked.pem".into(), "\"sslcrl\"".into()),
        ("postgres://localhost/?gssencmode=require".into(), "\"gssencmode\"".into()),
        ("postgres://localhost/?sslrootcert=gone.pem".into(), "gone.pem".into()),
    ] {
        fails_to_start(&["--database", &value], &said);
    }
    // Not even root can make a file here.
    #[cfg(target_os = "linux")]
    fails_to_start(&["--database", "/proc/nim.db"], "not writable: let this user write");
}

#[test]
#[cfg(unix)]
fn a_file_whose_name_looks_like_a_url_is_opened_only_by_a_plain_path() {
    let folder = tempfile::tempdir().unwrap();
    let on = |name| {
        let mut command = nimsum();
        command.args(["--database", name]).current_dir(&folder);
        command
    };
    drop(Server::spawn(&mut on("./sqlite:nim.db")));
    assert!(folder.path().join("sqlite:nim.db").exists());
    let refused = on("sqlite:nim.db").arg("--listen=unix:/no/such/socket").finish();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("put ./ before it"));
}

#[test]
#[cfg(unix)]
fn each_form_of_listen_is_found_by_the_health_check() {
    let database = Database::sqlite();
    let socket = format!("unix:{}/http", database.folder().display());
    // The socket comes twice, since each server is killed and leaves its file behind.
    for (listen, bound) in [
        (free_port().to_string(), "http://127.0.0.1:"),
        (format!(":{}", free_port()), "http://localhost:"),
        (socket.clone(), "unix:"),
        (socket, "unix:"),
    ] {
        let check = || nimsum().arg("healthcheck").env("NIMSUM_LISTEN", &listen).finish();
        assert_eq!(check().status.code(), Some(1));
        let server = Server::on(&database, &["--listen", &listen]);
        assert!(server.greeting.contains(bound) && check().status.success(), "{listen}");
        fails_to_start(&["--listen", &listen], "stop what is using it");
        database.execute("ALTER TABLE nimsum_probe RENAME TO elsewhere");
        assert!(String::from_utf8_lossy(&check().stderr).contains("not ready"));
        database.execute("ALTER TABLE elsewhere RENAME TO nimsum_probe");
    }
}

#[test]
#[ignore = "needs Docker Compose"]
fn the_compose_file_is_valid_and_publishes_only_caddy() {
    let config = run(Command::new("docker-compose")
        .args(["-f", concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/compose.yaml")])
        .args(["config", "--format", "json"])
        .env("DOMAIN", "nim.example.org"));
    let config: serde_json::Value = serde_json::from_str(&config).unwrap();
    assert_eq!(config["networks"]["default"]["enable_ipv6"], false);
    assert!(config["configs"]["caddyfile"]["content"].as_str().unwrap().contains("exclude http"));
    let services = &config["services"];
    assert!(services["nimsum"]["ports"].is_null() && services["caddy"]["ports"].is_array());
    let settings = services["nimsum"]["environment"].as_object().unwrap().iter();
    let database = Database::sqlite();
    let server = Server::spawn(
        nimsum()
            .envs(settings.map(|(name, value)| (name, value.as_str().unwrap())))
            .args(["--database", &database.address]),
    );
    assert!(server.greeting.contains("Play at https://nim.example.org/"));
}

#[test]
#[ignore = "needs prlimit"]
fn verify_says_when_it_lacks_memory() {
    let output = Command::new("prlimit")
        .args(["--as=150000000", env!("CARGO_BIN_EXE_nimsum")])
        .args("verify --rows 12 --sticks 23".split(' '))
        .finish();
    assert!(String::from_utf8_lossy(&output.stderr).contains("MB of memory"));
    assert_eq!(output.status.code(), Some(1));
}

fn a_database_from_a_newer_version_is_refused(database: &Database) {
    drop(Server::on(database, &[]));
    database.execute(if database.is_postgres() {
        "UPDATE nimsum_schema SET version = 99"
    } else {
        "PRAGMA user_version = 99"
    });
    fails_to_start(&["--database", &database.address], "newer version");
}

#[test]
#[cfg(unix)]
fn with_no_flags_the_data_goes_in_the_users_folder() {
    let home = tempfile::tempdir().unwrap();
    let server =
        Server::spawn(nimsum().arg("serve").env("HOME", home.path()).env_remove("XDG_DATA_HOME"));
    let path = std::path::Path::new(server.greeting.split("Data is in ").nth(1).unwrap().trim());
    assert!(path.starts_with(home.path()) && path.is_file());
}

#[test]
fn the_docs_list_every_setting_that_help_does() {
    let help = run(nimsum()
        .args(["serve", "--help"])
        .env("NIMSUM_DATABASE", "postgres://nim:hunter2@localhost"));
    let mut in_help: Vec<_> = help
        .split_whitespace()
        .filter(|word| word.starts_with("--") && *word != "--help")
        .collect();
    let docs = project_file("docs/hosting.md");
    let mut in_docs: Vec<_> = docs
        .lines()
        .filter(|line| line.starts_with("| `--"))
        .map(|line| line.split('`').nth(1).unwrap())
        .collect();
    in_help.sort_unstable();
    in_docs.sort_unstable();
    assert_eq!(in_help, in_docs);
    assert!(!help.contains("hunter2"));
}

#[test]
fn json_logs_hold_no_cookie_and_metrics_have_their_own_address() {
    let server = Server::with(&[
        "--log-format",
        "json",
        "--log-level",
        "trace",
        "--metrics-listen",
        "127.0.0.1:0",
    ]);
    let at_start = Browser::new(server.printed_url(1)).get("").body;
    assert!(
        at_start.contains(r#"outcome="full"} 0"#) && at_start.contains("nimsum_requests_total{")
    );
    let mut browser = server.browser();
    let page = browser.start("");
    browser.take(&page, (1, 1));
    let lines: Vec<serde_json::Value> =
        server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/move" && line["status"] == 303));
    assert!(!server.log().contains(browser.cookies["nimsum"].value()));

    let metrics = Browser::new(server.printed_url(1)).get("").body;
    assert!(
        metrics.contains(r#"nimsum_requests_total{route="/move",status="303"} 1"#),
        "{metrics}"
    );
    assert!(metrics.contains(r#"nimsum_store_outcomes_total{outcome="written"} 2"#));
}

#[test]
#[cfg(unix)]
fn sigterm_finishes_the_request_in_hand() {
    let database = Database::sqlite();
    let mut server = Server::on(&database, &[]);
    // "100 Continue" shows that the server has taken the request in hand.
    let mut in_hand =
        begin(&server, &format!("{FORM_HEAD}expect: 100-continue\r\ncontent-length: 6\r\n\r\n"));
    in_hand.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    server.ask_to_stop();
    wait_until(|| server.log().contains("finishing"));
    in_hand.write_all(b"rows=5").unwrap();
    assert!(answer(in_hand).starts_with("HTTP/1.1 303"));
    assert!(exit_of(&mut server.process).success());
    assert_eq!(
        std::fs::read_dir(database.folder()).unwrap().count(),
        1,
        "the write-ahead log is folded in"
    );
    assert_eq!(database.count("players"), 1);
}

#[test]
#[ignore = "needs systemd-analyze"]
fn the_systemd_unit_verifies_and_is_sandboxed() {
    let folder = tempfile::tempdir().unwrap();
    let unit = folder.path().join("nimsum.service");
    std::fs::write(
        &unit,
        project_file("deploy/nimsum.service")
            .replace("/usr/local/bin/nimsum", env!("CARGO_BIN_EXE_nimsum")),
    )
    .unwrap();
    let families = std::fs::read_to_string(&unit).unwrap();
    let families = families.lines().find(|line| line.starts_with("RestrictAddressFamilies="));
    assert!(families.unwrap().contains("AF_NETLINK"), "getifaddrs needs it");
    let verified = Command::new("systemd-analyze").arg("verify").arg(&unit).finish();
    let complaints = String::from_utf8_lossy(&verified.stderr);
    assert!(verified.status.success() && !complaints.contains("nimsum"), "{complaints}");
    run(Command::new("systemd-analyze")
        .args(["security", "--offline=true", "--threshold=20"])
        .arg(&unit));
}

#[test]
#[ignore = "needs unshare, ip, script and zbarimg, and the right to make a network namespace"]
fn on_a_network_the_pupils_address_is_printed_with_a_qr_code_in_a_terminal() {
    let database = Database::sqlite();
    let greeting = |wrapper: &str| {
        let script = format!(
            "ip link add docker0 type veth peer name wlan0 && ip link set docker0 up && ip link set wlan0 up &&
             ip address add 172.17.0.1/16 dev docker0 && ip address add 192.0.2.7/24 dev wlan0 &&
             {wrapper} 'timeout 3 {} --listen :3000 --database {}' || true",
            env!("CARGO_BIN_EXE_nimsum"),
            database.address
        );
        run(Command::new("unshare").args(["--net", "--map-root-user", "sh", "-c", &script]))
    };
    let piped = greeting("sh -c");
    assert!(piped.contains("can open http://192.0.2.7:3000/") && piped.is_ascii(), "{piped}");

    // Each character is two modules high. This draws them as a PBM picture, eight pixels to a
    // module.
    let in_terminal = greeting("script -q /dev/null -c");
    let lines: Vec<_> =
        in_terminal.lines().filter(|line| line.contains(['█', '▀'])).map(str::trim_end).collect();
    let pixels = |line: &str, light: [char; 2]| {
        line.chars()
            .map(|c| if light.contains(&c) { "0 " } else { "1 " }.repeat(8))
            .collect::<String>()
            .repeat(8)
    };
    let rows: String =
        lines.iter().map(|line| pixels(line, ['█', '▀']) + &pixels(line, ['█', '▄'])).collect();
    let picture = database.folder().join("qr.pbm");
    std::fs::write(
        &picture,
        format!("P1 {} {}\n{rows}", lines[0].chars().count() * 8, lines.len() * 16),
    )
    .unwrap();
    assert_eq!(
        run(Command::new("zbarimg").args(["-q", "--raw"]).arg(picture)).trim(),
        "http://192.0.2.7:3000/"
    );
}
