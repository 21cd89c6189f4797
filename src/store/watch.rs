//! Waiting for a match to change, on this replica or another.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{
    handle::Store,
    notifier::UNKNOWN_REVISION,
    row::{Key, Kind, Unavailable},
    sql::Read,
};

const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// Polls overlap by this much, because a change is timestamped before it is committed.
const OVERLAP_SECONDS: i64 = 5;

impl Store {
    /// Resolves once the match is past `revision`, or at once if there is no such match.
    pub async fn match_changed(&self, key: Key, revision: i64) -> Result<(), Unavailable> {
        let mut latest = self.0.notifier.subscribe(key);
        if *latest.borrow() == UNKNOWN_REVISION {
            // Boxed, so that thousands of waiting requests do not each keep memory for this future.
            let Some(row) = Box::pin(self.rows(Kind::Match, vec![key])).await?.pop() else {
                return Ok(());
            };
            self.0.notifier.notify(&row.key, row.revision);
        }
        let _ = latest.wait_for(|&latest| latest > revision).await;
        Ok(())
    }

    /// Looks for changes made by other replicas, with one query for all waiting requests.
    /// PostgreSQL's LISTEN would not work through PgBouncer.
    pub async fn poll_matches_forever(self) {
        let mut caught_up = Instant::now();
        loop {
            sleep(POLL_INTERVAL).await;
            let started = Instant::now();
            if self.0.notifier.prune() {
                let seconds = (started - caught_up).as_secs() as i64 + OVERLAP_SECONDS;
                match self.read(Read::ChangedMatches { seconds }).await {
                    Ok(rows) => {
                        rows.iter().for_each(|row| self.0.notifier.notify(&row.key, row.revision))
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
