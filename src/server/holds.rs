//! Requests that are kept unanswered until there is news. They may use most of the connections but
//! not all, and are let go before the server stops.

use std::time::Duration;

use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

/// Shorter than any proxy's patience.
const HOLD_FOR: Duration = Duration::from_secs(25);
/// Time for released browsers to fetch a page that will outlast a restart.
const DRAIN_FOR: Duration = Duration::from_secs(2);

pub struct Holds {
    /// Each held request has a receiver.
    is_stopping: watch::Sender<bool>,
    most: usize,
}

pub enum Held {
    News,
    TimedOut,
    /// The server is stopping, or holds all that it can.
    Declined,
}

impl Holds {
    pub(super) fn new(most_connections: usize) -> Self {
        Self { is_stopping: watch::Sender::new(false), most: most_connections / 4 * 3 }
    }

    pub fn are_available(&self) -> bool {
        !*self.is_stopping.borrow() && self.is_stopping.receiver_count() < self.most
    }

    pub async fn hold(&self, news: impl Future<Output = ()>) -> Held {
        if !self.are_available() {
            return Held::Declined;
        }
        let mut is_stopping = self.is_stopping.subscribe();
        tokio::select! {
            news = timeout(HOLD_FOR, news) => news.map_or(Held::TimedOut, |()| Held::News),
            _ = is_stopping.wait_for(|&is_stopping| is_stopping) => Held::Declined,
        }
    }

    pub(super) async fn release(&self) {
        let had_any = self.is_stopping.receiver_count() > 0;
        self.is_stopping.send_replace(true);
        if had_any {
            sleep(DRAIN_FOR).await;
        }
    }
}
