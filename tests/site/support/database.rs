//! An empty SQLite file, or a PostgreSQL server of the test's own.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::programs::{exit_of, free_port, make_certificate, run};

pub struct Database {
    /// What `--database` takes.
    pub address: String,
    folder: TempDir,
    /// Apart from `folder`, in which some tests count the files.
    pub(super) clock_folder: TempDir,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            address: folder.path().join("nim.db").display().to_string(),
            folder,
            clock_folder: TempDir::new().unwrap(),
        }
    }

    /// It asks for a password, and offers TLS with the certificate `site.pem` in its folder.
    pub fn postgres() -> Self {
        let (folder, port) = (TempDir::new().unwrap(), free_port());
        let database = Self {
            address: format!("postgres://nim:hunter2@localhost:{port}/postgres?sslmode=disable"),
            folder,
            clock_folder: TempDir::new().unwrap(),
        };
        std::fs::write(database.folder().join("password"), "hunter2").unwrap();
        if is_root() {
            run(Command::new("chown").args(["-R", "postgres"]).arg(database.folder()));
        }
        run(database.as_owner("initdb").args(
            "-D data -U nim --pwfile password -A scram-sha-256 -E UTF8 --no-sync".split(' '),
        ));
        make_certificate(&mut database.as_owner("openssl"), database.folder());
        let settings = format!(
            "port = {port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nwal_level = logical\n\
             ssl = on\nssl_cert_file = '../site.pem'\nssl_key_file = '../site.key'\n"
        );
        std::fs::write(database.folder().join("data/postgresql.auto.conf"), settings).unwrap();
        database.control("start");
        database
    }

    pub fn is_postgres(&self) -> bool {
        self.address.starts_with("postgres://")
    }

    pub fn port(&self) -> u16 {
        url::Url::parse(&self.address).unwrap().port().unwrap()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// `start`, `restart` or `stop`. A stop is as abrupt as a crash.
    pub fn control(&self, action: &str) {
        run(&mut self.pg_ctl(action));
    }

    pub fn execute(&self, sql: &str) {
        if self.is_postgres() {
            run(self.psql().args(["-c", sql]));
        } else {
            self.connection().execute_batch(sql).unwrap();
        }
    }

    /// The first value that `sql` gives.
    pub fn text(&self, sql: &str) -> String {
        let sql = format!("SELECT CAST(({sql}) AS text)");
        if self.is_postgres() {
            run(self.psql().args(["-c", &sql])).trim().into()
        } else {
            self.connection().query_row(&sql, [], |row| row.get(0)).unwrap()
        }
    }

    /// Blocks writes to the players, but not reads, until the returned function is called.
    pub fn lock_writes(&self) -> Box<dyn FnOnce()> {
        if !self.is_postgres() {
            let lock = self.connection();
            lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
            return Box::new(move || drop(lock));
        }
        let mut psql = self.psql().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lock = "BEGIN; LOCK nimsum_players IN EXCLUSIVE MODE; SELECT 'locked';";
        writeln!(psql.stdin.as_mut().unwrap(), "{lock}").unwrap();
        BufReader::new(psql.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        Box::new(move || assert!(exit_of(&mut psql).success()))
    }

    pub fn connection(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(&self.address).unwrap()
    }

    pub fn psql(&self) -> Command {
        let mut psql = Command::new("psql");
        psql.args(["-XAtq", "-v", "ON_ERROR_STOP=1", &self.address]);
        psql
    }

    fn pg_ctl(&self, action: &str) -> Command {
        let mut pg_ctl = self.as_owner("pg_ctl");
        pg_ctl.args(["-D", "data", "-l", "log", "-w", "-m", "immediate", action]);
        pg_ctl
    }

    /// PostgreSQL refuses to run as root.
    pub fn as_owner(&self, program: &str) -> Command {
        let mut command = Command::new(if is_root() { "setpriv" } else { program });
        if is_root() {
            command.args(["--reuid=postgres", "--regid=postgres", "--clear-groups", program]);
        }
        command.current_dir(self.folder());
        command
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.is_postgres() {
            let _ = self.pg_ctl("stop").output();
        }
    }
}

fn is_root() -> bool {
    run(Command::new("id").arg("-u")).trim() == "0"
}
