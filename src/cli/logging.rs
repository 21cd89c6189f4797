//! The log, on standard error. A thread of its own writes it, because a paused terminal or a full
//! pipe blocks whoever writes.

use std::{
    collections::HashMap,
    io, panic,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use clap::ValueEnum;
use parking_lot::Mutex;
use tracing::{Event, Level, Subscriber, callsite::Identifier};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{
    Layer,
    filter::Targets,
    fmt,
    layer::{Context, SubscriberExt},
    util::SubscriberInitExt,
};

const REPEATS_A_MINUTE: u32 = 5;
/// While this many lines wait to be written, further ones are dropped.
const WAITING_LINES: usize = 4096;

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// Only nimsum's own events are logged: no library gets to print a cookie or a password.
pub fn start(format: LogFormat, level: Level) -> Log {
    let (writer, guard) = NonBlockingBuilder::default()
        .lossy(true)
        .buffered_lines_limit(WAITING_LINES)
        .finish(io::stderr());
    let lines = fmt::layer().with_writer(writer).with_target(false).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    // A program that embeds nimsum may have its own subscriber, which then stays.
    let installed = tracing_subscriber::registry()
        .with(lines)
        .with(Throttle::default())
        .with(Targets::new().with_target("nimsum", level))
        .try_init();
    if installed.is_ok() {
        // The usual hook writes to standard error on the request's own thread.
        panic::set_hook(Box::new(|cause| {
            let backtrace = std::backtrace::Backtrace::capture();
            tracing::error!(%cause, %backtrace, "a thread panicked");
        }));
    }
    Log(guard)
}

pub struct Log(WorkerGuard);

impl Log {
    /// Writes the lines that are still waiting, unless standard error is blocked.
    pub fn finish(self) {
        unless_blocked(move || drop(self.0));
    }
}

/// Runs `write` on another thread, and waits at most a second for it.
pub fn unless_blocked(write: impl FnOnce() + Send + 'static) {
    let (done, wait) = mpsc::channel();
    thread::spawn(move || {
        write();
        let _ = done.send(());
    });
    let _ = wait.recv_timeout(Duration::from_secs(1));
}

/// Clients can cause most warnings and errors at will, so each kind is written only so often.
#[derive(Default)]
struct Throttle(Mutex<HashMap<Identifier, (Instant, u32)>>);

impl<S: Subscriber> Layer<S> for Throttle {
    fn event_enabled(&self, event: &Event<'_>, _: Context<'_, S>) -> bool {
        if !matches!(*event.metadata().level(), Level::WARN | Level::ERROR) {
            return true;
        }
        let mut kinds = self.0.lock();
        let (since, written) =
            kinds.entry(event.metadata().callsite()).or_insert((Instant::now(), 0));
        if since.elapsed() > Duration::from_secs(60) {
            (*since, *written) = (Instant::now(), 0);
        }
        *written = written.saturating_add(1);
        *written <= REPEATS_A_MINUTE
    }
}
