//! Wakes the requests that are waiting for a match to change.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;
use tokio::{sync::watch, time::Instant};

use super::row::Key;

/// A channel is kept this long after its last subscriber, who usually returns after a redirect.
const LINGER: Duration = Duration::from_secs(10);
/// A channel's value until the match's revision has been read.
pub const UNKNOWN_REVISION: i64 = 0;

/// A channel for each match that someone is waiting on.
#[derive(Default)]
pub struct Notifier(Mutex<HashMap<Key, Channel>>);

struct Channel {
    revision: watch::Sender<i64>,
    last_used: Instant,
}

impl Notifier {
    pub fn subscribe(&self, key: Key) -> watch::Receiver<i64> {
        let new = || Channel {
            revision: watch::Sender::new(UNKNOWN_REVISION),
            last_used: Instant::now(),
        };
        self.0.lock().entry(key).or_insert_with(new).revision.subscribe()
    }

    /// Wakes the match's subscribers, if `revision` is later than the one that they know.
    pub fn notify(&self, key: &Key, revision: i64) {
        if let Some(channel) = self.0.lock().get(key) {
            channel.revision.send_if_modified(|known| {
                std::mem::replace(known, revision.max(*known)) < revision
            });
        }
    }

    /// Drops the channels that nobody has used lately. False if none is left.
    pub fn prune(&self) -> bool {
        let (mut channels, now) = (self.0.lock(), Instant::now());
        channels.retain(|_, channel| {
            if channel.revision.receiver_count() > 0 {
                channel.last_used = now;
            }
            // Anyone can ask for a match that does not exist, so its channel must not linger.
            let exists = *channel.revision.borrow() != UNKNOWN_REVISION;
            channel.last_used == now || exists && now - channel.last_used < LINGER
        });
        !channels.is_empty()
    }
}
