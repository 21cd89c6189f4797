//! Matches: rows that two players share, and can wait on.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{
    handle::{Store, deadline, now},
    notifier::UNKNOWN_REVISION,
    query::{Read, Record, Row, Unavailable, Write, key},
};

/// How long a match lasts after its last change.
pub const MATCH_DAYS: u64 = 30;
const MATCH_SECONDS: i64 = MATCH_DAYS as i64 * 86_400;
/// When the store is full, an invitation that has gone unanswered for this long may be deleted.
const INVITATION_GRACE_SECONDS: i64 = 3600;
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// Polls overlap by this much, because a change is timestamped before it is committed.
const OVERLAP_SECONDS: i64 = 5;

impl Store {
    pub async fn read_match(&self, id: u128) -> Result<Option<Row>, Unavailable> {
        Ok(self.read_matches(&[id]).await?.pop().flatten())
    }

    /// Reads the matches in one query. The result has an entry for each id, in the same order.
    pub async fn read_matches(&self, ids: &[u128]) -> Result<Vec<Option<Row>>, Unavailable> {
        let keys: Vec<_> = ids.iter().map(|&id| key(id)).collect();
        let mut rows =
            self.read(Read::Matches { keys: keys.clone(), now: now() }, deadline()).await?;
        let take = |key| Some(rows.swap_remove(rows.iter().position(|row| row.key == key)?));
        Ok(keys.into_iter().map(take).collect())
    }

    /// False if there is no room. A match that exists already is left as it is.
    pub async fn create_match(&self, id: u128, data: String) -> Result<bool, Unavailable> {
        let (record, deadline) = (record(id, data), deadline());
        let create =
            || Write::CreateMatch { record: record.clone(), capacity: self.0.capacity.matches };
        if self.write(create(), deadline).await? > 0 || self.read_match(id).await?.is_some() {
            return Ok(true);
        }
        let seconds = MATCH_SECONDS - INVITATION_GRACE_SECONDS;
        Ok(self.write(Write::DropInvitation { seconds }, deadline).await? > 0
            && self.write(create(), deadline).await? > 0)
    }

    /// False if the match is no longer at `revision`.
    pub async fn update_match(
        &self,
        id: u128,
        data: String,
        revision: i64,
    ) -> Result<bool, Unavailable> {
        let write = Write::UpdateMatch { record: record(id, data), revision };
        let is_written = self.write(write, deadline()).await? > 0;
        if is_written {
            self.0.notifier.notify(&key(id), revision + 1);
        }
        Ok(is_written)
    }

    /// Resolves once the match is past `revision`, or at once if there is no such match.
    pub async fn match_changed(&self, id: u128, revision: i64) -> Result<(), Unavailable> {
        let mut latest = self.0.notifier.subscribe(key(id));
        if *latest.borrow() == UNKNOWN_REVISION {
            // Boxed, so that thousands of waiting requests do not each keep memory for this future.
            let Some(row) = Box::pin(self.read_match(id)).await? else { return Ok(()) };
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
                // Each change resets the expiry, so the last to expire were the last to change.
                let missed = (started - caught_up).as_secs() as i64 + OVERLAP_SECONDS;
                let changed = Read::MatchesLasting { seconds: MATCH_SECONDS - missed };
                match self.read(changed, deadline()).await {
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

fn record(id: u128, data: String) -> Record {
    Record { key: key(id), data, expires: MATCH_SECONDS }
}
