//! The log, on standard error.

use std::{
    collections::HashMap,
    io,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use clap::ValueEnum;
use tracing::{Event, Level, Subscriber, callsite::Identifier};
use tracing_subscriber::{
    Layer,
    filter::Targets,
    fmt,
    layer::{Context, SubscriberExt},
    util::SubscriberInitExt,
};

const REPEATS_A_MINUTE: u32 = 5;

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// Only nimsum's own events are logged: no library gets to print a cookie or a password.
pub fn start(format: LogFormat, level: Level) {
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    // A program that embeds nimsum may have its own subscriber, which then stays.
    let _ = tracing_subscriber::registry()
        .with(lines)
        .with(Throttle::default())
        .with(Targets::new().with_target("nimsum", level))
        .try_init();
}

/// Clients can cause most warnings and errors at will, so each kind is written only so often.
#[derive(Default)]
struct Throttle(Mutex<HashMap<Identifier, (Instant, u32)>>);

impl<S: Subscriber> Layer<S> for Throttle {
    fn event_enabled(&self, event: &Event<'_>, _: Context<'_, S>) -> bool {
        if !matches!(*event.metadata().level(), Level::WARN | Level::ERROR) {
            return true;
        }
        let mut kinds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (since, written) =
            kinds.entry(event.metadata().callsite()).or_insert((Instant::now(), 0));
        if since.elapsed() > Duration::from_secs(60) {
            (*since, *written) = (Instant::now(), 0);
        }
        *written = written.saturating_add(1);
        *written <= REPEATS_A_MINUTE
    }
}
