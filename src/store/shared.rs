//! Records that several players share: matches, classes with their seats, and the codes of `/continue`.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{
    handle::{Store, deadline, now},
    notifier::UNKNOWN_REVISION,
    query::{Key, Kind, Read, Record, Row, Unavailable, Write, key},
};

/// How long a match lasts after its last change.
pub const MATCH_DAYS: u64 = 30;
pub const CLASS_DAYS: u64 = 180;
pub const CODE_HOURS: u64 = 24;
const MATCH_SECONDS: i64 = MATCH_DAYS as i64 * 86_400;
/// When the store is full, an invitation that has gone unanswered for this long may be deleted.
const INVITATION_GRACE_SECONDS: i64 = 3600;
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// Polls overlap by this much, because a change is timestamped before it is committed.
const OVERLAP_SECONDS: i64 = 5;

impl Kind {
    /// In seconds from its last change.
    fn lifetime(self) -> i64 {
        match self {
            Self::Match => MATCH_SECONDS,
            Self::Class => CLASS_DAYS as i64 * 86_400,
            Self::Code => CODE_HOURS as i64 * 3600,
        }
    }

    fn record(self, id: u128, data: String) -> Record {
        Record { key: key(id), data, expires: self.lifetime() }
    }
}

impl Store {
    /// Reads the records in one query. The result has an entry for each id, in the same order.
    pub async fn read_shared(
        &self,
        kind: Kind,
        ids: &[u128],
    ) -> Result<Vec<Option<Row>>, Unavailable> {
        let keys: Vec<_> = ids.iter().map(|&id| key(id)).collect();
        let rows =
            self.read(Read::Shared { kind, keys: keys.clone(), now: now() }, deadline()).await?;
        Ok(keys.iter().map(|key| rows.iter().find(|row| row.key == *key).cloned()).collect())
    }

    /// False if there is no room. A record that exists already is left as it is.
    pub async fn create_shared(
        &self,
        kind: Kind,
        id: u128,
        data: String,
    ) -> Result<bool, Unavailable> {
        let (record, deadline, capacity) =
            (kind.record(id, data), deadline(), self.capacity(Some(kind)));
        let create = || Write::CreateShared { kind, record: record.clone(), capacity };
        if self.write(create(), deadline).await? > 0
            || self.read_shared(kind, &[id]).await?[0].is_some()
        {
            return Ok(true);
        }
        let seconds = MATCH_SECONDS - INVITATION_GRACE_SECONDS;
        Ok(matches!(kind, Kind::Match)
            && (self.write(Write::DropCancelled, deadline).await? > 0
                || self.write(Write::DropInvitation { seconds }, deadline).await? > 0)
            && self.write(create(), deadline).await? > 0)
    }

    /// False if the record is no longer at `revision`.
    pub async fn update_shared(
        &self,
        kind: Kind,
        id: u128,
        data: String,
        revision: i64,
    ) -> Result<bool, Unavailable> {
        let write = Write::UpdateShared { kind, record: kind.record(id, data), revision };
        let is_written = self.write(write, deadline()).await? > 0;
        if is_written {
            self.0.notifier.notify(&key(id), revision + 1);
        }
        Ok(is_written)
    }

    /// Lets a match be deleted when room is needed.
    pub async fn mark_cancelled(&self, id: u128) -> Result<(), Unavailable> {
        self.write(Write::MarkCancelled { key: key(id) }, deadline()).await.map(drop)
    }

    /// A class's seats go with it.
    pub async fn delete_shared(&self, kind: Kind, key: Key) -> Result<(), Unavailable> {
        self.write(Write::DeleteShared { kind, key }, deadline()).await.map(drop)
    }

    /// In order of number.
    pub async fn read_seats(&self, class: u128) -> Result<Vec<Row>, Unavailable> {
        self.read(Read::Seats { class: key(class) }, deadline()).await
    }

    /// False if the seat is no longer at `revision`, which is 0 for a new one, or the class has gone.
    pub async fn put_seat(
        &self,
        class: u128,
        number: u8,
        data: String,
        revision: i64,
    ) -> Result<bool, Unavailable> {
        let write = Write::PutSeat { class: key(class), number: number.into(), data, revision };
        Ok(self.write(write, deadline()).await? > 0)
    }

    /// Resolves once the match is past `revision`, or at once if there is no such match.
    pub async fn match_changed(&self, id: u128, revision: i64) -> Result<(), Unavailable> {
        let mut latest = self.0.notifier.subscribe(key(id));
        if *latest.borrow() == UNKNOWN_REVISION {
            // Boxed, so that thousands of waiting requests do not each keep memory for this future.
            let Some(row) = Box::pin(self.read_shared(Kind::Match, &[id])).await?.pop().flatten()
            else {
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
