//! Runs other programs, and waits for them with a deadline, so that no test can hang.

use std::{
    io::Read,
    net::TcpListener,
    path::Path,
    process::{Child, Command, ExitStatus, Output, Stdio},
    thread::{self, sleep},
    time::{Duration, Instant},
};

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
    let output = command.finish();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?}\n{stdout}\n{stderr}");
    stdout.into()
}

#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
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

pub trait Finish {
    /// As [`Command::output`], with a deadline.
    fn finish(&mut self) -> Output;
}

impl Finish for Command {
    #[track_caller]
    fn finish(&mut self) -> Output {
        self.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = Running(self.spawn().unwrap_or_else(|error| panic!("{self:?}: {error}")));
        let (stdout, stderr) =
            (read_all(child.0.stdout.take().unwrap()), read_all(child.0.stderr.take().unwrap()));
        let status = exit_of(&mut child.0);
        wait_until(|| stdout.is_finished() && stderr.is_finished());
        Output { status, stdout: stdout.join().unwrap(), stderr: stderr.join().unwrap() }
    }
}

fn read_all(mut pipe: impl Read + Send + 'static) -> thread::JoinHandle<Vec<u8>> {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        pipe.read_to_end(&mut bytes).unwrap();
        bytes
    })
}

/// As [`Child::wait`], with a deadline.
#[track_caller]
pub fn exit_of(child: &mut Child) -> ExitStatus {
    drop(child.stdin.take());
    wait_until(|| child.try_wait().unwrap().is_some());
    child.wait().unwrap()
}
