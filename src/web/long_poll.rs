//! Long polls: requests that stay unanswered until something changes. They may use most of the
//! connections but not all, and they are answered before the server stops.

use std::{collections::HashMap, net::IpAddr, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use super::client::Client;

/// Shorter than the usual proxies' own timeouts. Envoy's is the shortest, at 15 s.
const POLL_TIMEOUT: Duration = Duration::from_secs(12);
/// At shutdown, the time that waiting browsers get to fetch a page that will outlast a restart.
const DRAIN_TIME: Duration = Duration::from_secs(2);

/// A browser opens six HTTP/1.1 connections to a site, and needs some for its other pages.
const MOST_FOR_A_BROWSER: usize = 4;

pub struct LongPolls {
    /// Each long poll holds a receiver, so this also counts them.
    is_stopping: watch::Sender<bool>,
    max: usize,
    held: Mutex<HashMap<Holder, usize>>,
}

/// What long polls are counted against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    /// One network may hold half of the server's long polls.
    Network(IpAddr),
    Browser(i128),
}

fn holders(client: Client) -> impl Iterator<Item = Holder> {
    [Holder::Network(client.network())].into_iter().chain(client.session.map(Holder::Browser))
}

/// Counts one long poll in `held`, until it is dropped.
struct Slot<'a>(&'a LongPolls, Client);

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        let mut held = self.0.held.lock();
        for holder in holders(self.1) {
            match held.get_mut(&holder) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = held.remove(&holder),
            }
        }
    }
}

impl LongPolls {
    pub fn new(max_connections: usize) -> Self {
        Self {
            is_stopping: watch::Sender::new(false),
            max: max_connections / 4 * 3,
            held: Mutex::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.is_stopping.receiver_count()
    }

    pub fn has_room(&self, client: Client) -> bool {
        self.has_room_in(&self.held.lock(), client)
    }

    fn has_room_in(&self, held: &HashMap<Holder, usize>, client: Client) -> bool {
        let has_room = |holder| {
            let most = if matches!(holder, Holder::Browser(_)) {
                MOST_FOR_A_BROWSER
            } else {
                self.max / 2
            };
            held.get(&holder).is_none_or(|&count| count < most)
        };
        !*self.is_stopping.borrow() && self.count() < self.max && holders(client).all(has_room)
    }

    /// Checks and counts under one lock, so that requests which arrive together cannot pass the
    /// limit.
    fn take_slot(&self, client: Client) -> Option<(Slot<'_>, watch::Receiver<bool>)> {
        let mut held = self.held.lock();
        self.has_room_in(&held, client).then(|| {
            holders(client).for_each(|holder| *held.entry(holder).or_default() += 1);
            (Slot(self, client), self.is_stopping.subscribe())
        })
    }

    /// Returns whether it timed out. It returns at once if the server is stopping, or has as many
    /// long polls as it allows in all or for this client.
    pub async fn wait(&self, client: Client, change: impl Future<Output = ()>) -> bool {
        let Some((_slot, mut is_stopping)) = self.take_slot(client) else {
            return false;
        };
        tokio::select! {
            change = timeout(POLL_TIMEOUT, change) => change.is_err(),
            _ = is_stopping.wait_for(|&is_stopping| is_stopping) => false,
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
