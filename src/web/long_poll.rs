//! Long polls: requests that stay unanswered until something changes. They may use most of the
//! connections but not all, and they are answered before the server stops.

use std::time::Duration;

use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

/// Shorter than the usual proxies' own timeouts.
const POLL_TIMEOUT: Duration = Duration::from_secs(25);
/// At shutdown, the time that waiting browsers get to fetch a page that will outlast a restart.
const DRAIN_TIME: Duration = Duration::from_secs(2);

pub struct LongPolls {
    /// Each long poll holds a receiver, so this also counts them.
    is_stopping: watch::Sender<bool>,
    max: usize,
}

pub enum PollResult {
    Changed,
    TimedOut,
    /// The server is stopping, or has as many long polls as it allows.
    Declined,
}

impl LongPolls {
    pub fn new(max_connections: usize) -> Self {
        Self { is_stopping: watch::Sender::new(false), max: max_connections / 4 * 3 }
    }

    pub fn count(&self) -> usize {
        self.is_stopping.receiver_count()
    }

    pub fn has_room(&self) -> bool {
        !*self.is_stopping.borrow() && self.count() < self.max
    }

    pub async fn wait(&self, change: impl Future<Output = ()>) -> PollResult {
        if !self.has_room() {
            return PollResult::Declined;
        }
        let mut is_stopping = self.is_stopping.subscribe();
        tokio::select! {
            change = timeout(POLL_TIMEOUT, change) => change.map_or(PollResult::TimedOut, |()| PollResult::Changed),
            _ = is_stopping.wait_for(|&is_stopping| is_stopping) => PollResult::Declined,
        }
    }

    /// Ends every long poll, and declines new ones.
    pub async fn shut_down(&self) {
        let had_any = self.count() > 0;
        self.is_stopping.send_replace(true);
        if had_any {
            sleep(DRAIN_TIME).await;
        }
    }
}
