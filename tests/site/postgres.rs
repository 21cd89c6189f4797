//! PostgreSQL as it is really run: tuned, pooled, behind TLS and across a network that fails.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    faults::play_through_outage,
    support::{Database, Finish, Running, Server, free_port, run, server::nimsum, wait_until},
};

fn server_at(address: &str) -> Server {
    Server::spawn(nimsum().args(["--database", address]))
}

fn via(database: &Database, port: u16) -> String {
    database.address.replace(&format!(":{}/", database.port()), &format!(":{port}/"))
}

/// Thirty newcomers start and move at once. Gives how many got through.
fn crowd(server: &Server) -> usize {
    let play = || {
        let mut browser = server.browser();
        let page = browser.post("/new", "rows=4,4&opponent=friend");
        usize::from(page.code == 200 && browser.take(&page, (1, 1)).code == 200)
    };
    thread::scope(|scope| {
        [(); 30].map(|()| scope.spawn(play)).map(|each| each.join().unwrap()).iter().sum()
    })
}

/// While `is_silent`, a connection that carries anything stays open but passes nothing ever again.
fn relay(to: u16, is_silent: Arc<AtomicBool>) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let pump = move |mut from: TcpStream, mut to: TcpStream, is_silent: Arc<AtomicBool>| {
        let (mut buffer, mut is_dead) = ([0; 8192], false);
        while let Ok(bytes @ 1..) = from.read(&mut buffer) {
            is_dead |= is_silent.load(Relaxed);
            if !is_dead && to.write_all(&buffer[..bytes]).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    };
    thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let Ok(server) = TcpStream::connect(("127.0.0.1", to)) else { return };
            for (from, to) in [(&client, &server), (&server, &client)] {
                let ends = (from.try_clone().unwrap(), to.try_clone().unwrap(), is_silent.clone());
                thread::spawn(move || pump(ends.0, ends.1, ends.2));
            }
        }
    });
    port
}

#[test]
#[ignore = "needs PostgreSQL"]
fn play_resumes_after_every_connection_has_gone_silent() {
    let (database, is_silent) = (Database::postgres(), Arc::new(AtomicBool::new(false)));
    let server = server_at(&via(&database, relay(database.port(), is_silent.clone())));
    assert_eq!(crowd(&server), 30);
    let mut mended = Instant::now();
    play_through_outage(&server, || {
        is_silent.store(true, Relaxed);
        assert_eq!(crowd(&server), 0);
        || {
            is_silent.store(false, Relaxed);
            mended = Instant::now();
        }
    });
    assert!(mended.elapsed() < Duration::from_secs(15));
    assert_eq!(crowd(&server), 30);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn connections_opened_while_read_only_do_not_fail_afterwards() {
    let database = Database::postgres();
    let server = Server::on(&database, &[]);
    let mut reader = server.browser();
    reader.start("");
    database.execute(
        "ALTER ROLE nim SET default_transaction_read_only = on;
         SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'nimsum'",
    );
    assert_eq!((crowd(&server), reader.get("/readyz").code), (0, 503));
    thread::scope(|scope| drop([(); 20].map(|()| scope.spawn(|| reader.clone().get("/").rows()))));
    database.execute("BEGIN READ WRITE; ALTER ROLE nim RESET ALL; COMMIT");
    assert_eq!(crowd(&server), 30);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn any_isolation_level_will_do_with_every_table_published() {
    let database = Database::postgres();
    database.execute("CREATE PUBLICATION everything FOR ALL TABLES");
    for level in ["repeatable read", "serializable"] {
        database.execute(&format!("ALTER ROLE nim SET default_transaction_isolation = '{level}'"));
        let server = Server::on(&database, &[]);
        assert_eq!((crowd(&server), server.browser().get("/readyz").code), (30, 200), "{level}");
    }
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn pgbouncer_works_in_both_modes() {
    let database = Database::postgres();
    for (mode, connections) in [("transaction", 3), ("session", 20)] {
        let port = free_port();
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
             unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\npool_mode = {mode}\ndefault_pool_size = {connections}\n",
            database.port()
        );
        std::fs::write(database.folder().join("bouncer.ini"), settings).unwrap();
        std::fs::write(database.folder().join("users"), "\"nim\" \"hunter2\"\n").unwrap();
        let bouncer =
            database.as_owner("pgbouncer").arg("bouncer.ini").stderr(Stdio::null()).spawn();
        let _bouncer = Running(bouncer.unwrap());
        wait_until(|| TcpStream::connect(("127.0.0.1", port)).is_ok());
        let server = server_at(&via(&database, port));
        assert_eq!((crowd(&server), server.browser().get("/readyz").code), (30, 200), "{mode}");
    }
}

#[test]
fn a_safety_setting_that_is_not_honoured_stops_the_start() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join(".postgresql")).unwrap();
    std::fs::write(home.path().join(".postgresql/root.crl"), "").unwrap();
    let address = format!("postgres://nim@127.0.0.1:{}/nim?sslmode=verify-full", free_port());
    for (variable, value, said) in [
        ("PGSSLMINPROTOCOLVERSION", "TLSv1.3", "PGSSLMINPROTOCOLVERSION"),
        ("PGSSLMINPROTOCOLVERSION", "TLSv1.2", "start the server"),
        ("PGREQUIREPEER", "postgres", "PGREQUIREPEER"),
        ("HOME", home.path().to_str().unwrap(), "root.crl"),
    ] {
        let output =
            nimsum().args(["--listen=0", "--database", &address]).env(variable, value).finish();
        assert!(String::from_utf8_lossy(&output.stderr).contains(said), "{variable}={value}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_plus_and_a_question_mark_are_read_as_psql_reads_them() {
    let database = Database::postgres();
    database.execute("ALTER ROLE nim PASSWORD 'a+b?c'");
    let place = format!("localhost:{}/postgres", database.port());
    for address in
        [format!("postgres://nim:a+b?c@{place}"), format!("postgres://nim@{place}?password=a+b?c")]
    {
        assert!(psql_connects(&database, &address).is_some());
        assert_eq!(server_at(&address).browser().start("rows=2").rows(), [2]);
    }
    server_at(&format!("postgres://nim:a+b?c@{place}?options=-c+search_path%3Dpublic"));
}

#[test]
#[ignore = "needs PostgreSQL and openssl"]
fn a_server_that_offers_tls_is_never_used_without_it() {
    let database = Database::postgres();
    let address = database.address.replace("?sslmode=disable", "");
    drop(server_at(&address));
    let unsupported = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-521 -keyout site.key -out site.pem -subj /CN=localhost";
    run(database.as_owner("openssl").args(unsupported.split(' ')));
    database.control("restart");
    crate::command::fails_to_start(&["--database", &address], "P-256 or P-384 key");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_is_reached_over_tls_and_its_certificate_is_checked() {
    let mut database = Database::postgres();
    let plain = database.address.clone();
    let unverifiable = plain.replace("disable", "verify-full");
    crate::command::fails_to_start(&["--database", &unverifiable], "certificate");

    database.address =
        format!("{unverifiable}&sslrootcert={}", database.folder().join("site.pem").display());
    let server = Server::on(&database, &["--log-level", "debug"]);
    assert_eq!(server.browser().start("rows=2,4").rows(), [2, 4]);
    database.address = plain;
    assert_ne!(database.text("SELECT count(*) FROM pg_stat_ssl WHERE ssl"), "0");
    assert!(!(server.log() + &server.greeting).contains("hunter2"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_refused_connection_comes_with_advice() {
    let database = Database::postgres();
    database.execute(
        "CREATE ROLE guest LOGIN PASSWORD 'hunter2'; REVOKE CREATE ON SCHEMA public FROM PUBLIC",
    );
    let checked = database.address.replace("disable", "verify-full");
    let root = database.folder().join("site.pem");
    let by_address = checked.replace("localhost", "127.0.0.1");
    for (address, advice) in [
        (database.address.replace("hunter2", "wrong"), "correct the user and password"),
        (database.address.replace("nim:", "guest:"), "the right to create tables"),
        (format!("{by_address}&sslrootcert={}", root.display()), "use a host name"),
        (checked, "sslrootcert=FILE"),
    ] {
        crate::command::fails_to_start(&["--database", &address], advice);
    }
}

/// Whether nimsum starts on `address`, and if so whether its connection is encrypted.
fn nimsum_connects(database: &Database, address: &str, system_roots: &str) -> Option<bool> {
    let mut command = nimsum();
    command.args(["--listen", "127.0.0.1:0", "--database", address]).current_dir(database.folder());
    command.env("HOME", database.folder()).env("SSL_CERT_FILE", system_roots);
    let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    server.0.stdout.as_mut().unwrap().read_exact(&mut [0]).ok()?;
    let log = std::fs::read_to_string(database.folder().join("log")).unwrap();
    let last = log.lines().rfind(|line| line.contains("authorized") && line.contains("=nimsum"));
    Some(last.unwrap().contains("SSL enabled"))
}

fn psql_connects(database: &Database, address: &str) -> Option<bool> {
    let mut psql = Command::new("psql");
    psql.args(["-XAtwc", "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()", address]);
    let output = psql.current_dir(database.folder()).env("HOME", database.folder()).finish();
    output.status.success().then(|| output.stdout.starts_with(b"t"))
}

#[test]
#[ignore = "needs PostgreSQL and openssl"]
fn a_url_connects_as_psql_does_but_never_falls_back_to_plain_text() {
    let database = Database::postgres();
    let openssl =
        |command: &str| run(database.as_owner("openssl").args(command.split_whitespace()));
    let new = "req -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
    // The way PostgreSQL's manual makes them: with a common name alone, and the last as version 1.
    for (name, subject) in [("root", "root"), ("other", "root"), ("own", "localhost")] {
        openssl(&format!("{new} -x509 -keyout {name}.key -out {name}.pem -subj /CN={subject}"));
    }
    openssl(&format!("{new} -keyout old.key -out old.csr -subj /CN=localhost"));
    openssl("x509 -req -in old.csr -CA root.pem -CAkey root.key -out old.pem");
    openssl(&format!(
        "{new} -x509 -CA root.pem -CAkey root.key -keyout new.key -out new.pem -subj /CN=db \
         -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE"
    ));

    let port = database.port();
    let mut outcomes = std::collections::HashSet::new();
    for (certificate, root, hosts, more) in [
        ("new", "root", "host", ""),
        ("old", "root", "hostssl", ""),
        ("old", "root", "host", "ssl_max_protocol_version = 'TLSv1.2'"),
        ("own", "own", "hostnossl", ""),
        ("own", "own", "hostssl", ""),
        ("new", "root", "host", "ssl = off"),
    ] {
        let settings = format!(
            "port = {port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nlog_connections = on\n\
             ssl = on\nssl_cert_file = '../{certificate}.pem'\nssl_key_file = '../{certificate}.key'\n{more}\n"
        );
        let data = database.folder().join("data");
        std::fs::write(data.join("postgresql.auto.conf"), settings).unwrap();
        std::fs::write(data.join("pg_hba.conf"), format!("{hosts} all all all scram-sha-256"))
            .unwrap();
        database.control("restart");
        let modes = ["disable", "allow", "prefer", "require"].map(|mode| format!("sslmode={mode}"));
        let checked = ["require", "verify-ca", "verify-full"].into_iter().flat_map(|mode| {
            [root, "other"].map(|root| format!("sslmode={mode}&sslrootcert={root}.pem"))
        });
        let odd = ["ssl=true", "channel_binding=require", "sslMode=verify-full"].map(String::from);
        let mut addresses: Vec<String> = modes
            .into_iter()
            .chain(checked)
            .chain(odd)
            .map(|query| format!("localhost:{port}/postgres?{query}"))
            .collect();
        addresses.extend([
            format!("127.0.0.1:{port}/postgres?sslmode=verify-full&sslrootcert={root}.pem"),
            format!("127.0.0.1:{port}/postgres?sslmode=verify-ca&sslrootcert={root}.pem"),
            format!("localhost:{},localhost:{port}/postgres", free_port()),
        ]);
        for address in addresses.iter().map(|rest| format!("postgres://nim:hunter2@{rest}")) {
            let may_be_plain =
                more == "ssl = off" || address.ends_with("=disable") || address.ends_with("=allow");
            let expected =
                psql_connects(&database, &address).filter(|&is_tls| is_tls || may_be_plain);
            // The system trusts the true issuer, which must not save a wrong sslrootcert.
            let found = nimsum_connects(&database, &address, &format!("{root}.pem"));
            assert_eq!(found, expected, "{address} to {certificate} {hosts} {more}");
            outcomes.insert(found);
        }
    }
    assert_eq!(outcomes.len(), 3);

    std::fs::write(database.folder().join(".pgpass"), "other:*:*:*:no\n*:*:postgres:nim:hunter2")
        .unwrap();
    let no_password = format!("postgres://nim@localhost:{port}/postgres");
    assert_eq!(nimsum_connects(&database, &no_password, ""), Some(false));
}
