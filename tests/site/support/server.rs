//! The binary, running on a port of its own choosing.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use tempfile::NamedTempFile;

use super::{Browser, Database, run};

/// The flag that [`Server::metric`] needs.
pub const METRICS: &str = "--metrics-listen=127.0.0.1:0";

/// Enough to upgrade the largest database of the benchmarks.
const START_TIMEOUT: Duration = Duration::from_secs(300);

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
    #[cfg(unix)]
    stop_ignoring_signals();
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimsum"));
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("NIMSUM_"))
    {
        command.env_remove(name);
    }
    command.env_remove("PORT");
    command
}

/// `nohup` and a shell's `&` start a program with some signals ignored, and its children inherit
/// that. They do not inherit a handler. So each ignored signal gets one that does nothing, and the
/// servers then hear it as usual.
#[cfg(unix)]
fn stop_ignoring_signals() {
    use tokio::signal::unix::{SignalKind, signal};

    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
        let _context = runtime.enter();
        for (name, kind) in [
            ("HUP", SignalKind::hangup()),
            ("INT", SignalKind::interrupt()),
            ("QUIT", SignalKind::quit()),
        ] {
            let survives = format!("ulimit -c 0; kill -{name} $$");
            if Command::new("sh").args(["-c", &survives]).status().unwrap().success() {
                drop(signal(kind).unwrap());
            }
        }
    });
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
        let stdout = BufReader::new(server.process.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        while !server.greeting.contains("Data is in") {
            let line =
                lines.recv_timeout(START_TIMEOUT).unwrap_or_else(|_| panic!("{}", server.log()));
            server.greeting.extend([&line, "\n"]);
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
        thread::sleep(Duration::from_millis(100));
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
