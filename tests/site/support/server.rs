//! The binary, running on a port of its own choosing.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use tempfile::NamedTempFile;

use super::{Browser, Database, run};

/// The flag that [`Server::metric`] needs.
pub const METRICS: &str = "--metrics-listen=127.0.0.1:0";

pub struct Server {
    pub process: Child,
    /// Such as `http://127.0.0.1:41234`.
    pub url: String,
    pub greeting: String,
    log: NamedTempFile,
    own_database: Option<Database>,
}

/// The binary, with none of the developer's own settings.
pub fn nimsum() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimsum"));
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("NIMSUM_"))
    {
        command.env_remove(name);
    }
    command.env_remove("PORT");
    command
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        let database = Database::sqlite();
        let mut server = Self::on(&database, flags);
        server.own_database = Some(database);
        server
    }

    pub fn on(database: &Database, flags: &[&str]) -> Self {
        let mut command = nimsum();
        command.args(["--database", &database.address]).arg("--test-clock").arg(database.clock());
        Self::spawn(command.args(flags))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let has_port = command.get_envs().any(|(name, value)| name == "PORT" && value.is_some());
        if !has_port && !command.get_args().any(|flag| flag == "--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        command.stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut server = Self {
            process: command.spawn().unwrap(),
            url: String::new(),
            greeting: String::new(),
            log,
            own_database: None,
        };
        let mut stdout = BufReader::new(server.process.stdout.take().unwrap());
        while !server.greeting.contains("Data is in") {
            assert!(stdout.read_line(&mut server.greeting).unwrap() > 0, "{}", server.log());
        }
        if !server.greeting.contains("unix:") {
            server.url = server.printed_url(0).trim_end_matches('/').into();
        }
        server
    }

    pub fn printed_url(&self, index: usize) -> &str {
        self.greeting.split_whitespace().filter(|word| word.starts_with("http")).nth(index).unwrap()
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    pub fn browser(&self) -> Browser {
        Browser::new(&self.url)
    }

    /// The value on the first line of `/metrics` that holds `name`.
    pub fn metric(&self, name: &str) -> u64 {
        let url = self.greeting.lines().find_map(|line| line.strip_prefix("Metrics at ")).unwrap();
        let text = Browser::new(url).get("").body;
        let line = text.lines().find(|line| line.contains(name) && !line.starts_with('#'));
        line.map_or(0, |line| line.rsplit(' ').next().unwrap().parse().unwrap())
    }

    /// The server writes its log a moment after it answers, so this waits for that.
    pub fn log(&self) -> String {
        std::thread::sleep(std::time::Duration::from_millis(100));
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn ask_to_stop(&self) {
        signal(&self.process, "TERM");
    }
}

pub fn signal(process: &Child, name: &str) {
    run(Command::new("sh").args(["-c", &format!("kill -{name} {}", process.id())]));
}

/// SIGKILL, so dropping a server is also how a test crashes it.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
