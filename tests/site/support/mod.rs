pub mod browser;
pub mod class;
pub mod database;
pub mod fixture;
pub mod page;
mod player;
pub mod race;
pub mod search;
pub mod server;
pub mod stored;
pub mod sum_search;

use std::{
    net::TcpListener,
    path::Path,
    process::{Child, Command},
    thread::sleep,
    time::{Duration, Instant},
};

pub use self::{
    browser::Browser,
    database::Database,
    page::Page,
    server::{METRICS, Server},
};

/// Defines a test once for each database.
#[macro_export]
macro_rules! on_both_databases {
    ($($name:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $name() { super::$name(&$crate::support::Database::sqlite()) })*
        }
        mod postgres {
            $(#[test] #[ignore = "needs PostgreSQL"] fn $name() { super::$name(&$crate::support::Database::postgres()) })*
        }
    };
}

/// A program that is killed when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Runs a program that must succeed, and returns its output.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?}\n{stdout}\n{stderr}");
    stdout.into()
}

#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !condition() {
        assert!(Instant::now() < deadline, "the condition never held");
        sleep(Duration::from_millis(5));
    }
}

/// For programs that cannot choose a port themselves. It is below the range that the system hands
/// out, so that no other test's connection takes it in the meantime.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| rand::random_range(12_000..30_000));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

/// Writes `site.pem` and `site.key` for the name localhost.
pub fn make_certificate(openssl: &mut Command, folder: &Path) {
    let request = "req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -keyout site.key -out site.pem \
        -subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
    run(openssl.args(request.split_whitespace()).current_dir(folder));
}

pub fn project_file(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}
