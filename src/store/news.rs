//! Wakes those who wait on a match. A change made here is announced at once. Changes made by other
//! replicas are found by one query for all waiters, which unlike LISTEN works through PgBouncer.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::watch,
    time::{Instant, sleep},
};

use super::{Key, Read, Store, Unavailable, deadline};

const POLL_EVERY: Duration = Duration::from_millis(200);
/// A change is stamped, in whole seconds, up to this long before it is committed.
const OVERLAP_SECONDS: i64 = 5;
/// A waiter comes straight back after each redirect, and should find its match still known.
const LINGER: Duration = Duration::from_secs(10);
const UNKNOWN: i64 = 0;

/// The latest revision of each match that is waited on, and when that last had a waiter.
#[derive(Default)]
pub(super) struct News(Mutex<HashMap<Key, (watch::Sender<i64>, Instant)>>);

impl News {
    pub fn announce(&self, key: &[u8], revision: i64) {
        if let Some((latest, _)) = self.watched().get(key) {
            latest.send_if_modified(|known| {
                std::mem::replace(known, revision.max(*known)) < revision
            });
        }
    }

    /// False if nothing is left to watch.
    fn forget_the_unwatched(&self) -> bool {
        let (mut watched, now) = (self.watched(), Instant::now());
        watched.retain(|_, (latest, last_wanted)| {
            if latest.receiver_count() > 0 {
                *last_wanted = now;
            }
            now - *last_wanted < LINGER
        });
        !watched.is_empty()
    }

    fn watched(&self) -> MutexGuard<'_, HashMap<Key, (watch::Sender<i64>, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Resolves once the match is past `revision`, or if there is no such match.
    pub async fn news_of(&self, id: u128, revision: i64) -> Result<(), Unavailable> {
        let (news, key) = (&self.0.news, super::matches::key(id));
        let fresh = || (watch::Sender::new(UNKNOWN), Instant::now());
        let mut latest = news.watched().entry(key).or_insert_with(fresh).0.subscribe();
        if *latest.borrow() == UNKNOWN {
            // Boxed, or each of thousands of waiters would keep room for it.
            let Some(row) = Box::pin(self.read_match(id)).await? else { return Ok(()) };
            news.announce(&key, row.revision);
        }
        let _ = latest.wait_for(|&latest| latest > revision).await;
        Ok(())
    }

    /// Runs for as long as the server does.
    pub async fn watch_forever(self) {
        let mut caught_up = Instant::now();
        loop {
            sleep(POLL_EVERY).await;
            let started = Instant::now();
            if self.0.news.forget_the_unwatched() {
                // Each change sets the expiry afresh, so the latest to expire were the latest to change.
                let missed = (started - caught_up).as_secs() as i64 + OVERLAP_SECONDS;
                let seconds = super::matches::MATCH_SECONDS - missed;
                match self.read(Read::MatchesLasting { seconds }, deadline()).await {
                    Ok(rows) => {
                        rows.iter().for_each(|row| self.0.news.announce(&row.data, row.revision))
                    }
                    Err(error) => {
                        tracing::warn!(%error, "could not look for moves in matches; will try again");
                        continue;
                    }
                }
            }
            caught_up = started;
        }
    }
}
