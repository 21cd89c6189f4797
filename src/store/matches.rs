//! Rows that two players share. Like sessions, they change by compare-and-swap, and are found by
//! a hash, so that a copy of the database gives nobody a link.

use sha2::{Digest, Sha256};

use super::{Key, Read, Record, Row, Store, Unavailable, Write, deadline, now};

/// How long a match lasts after its last change.
pub const MATCH_DAYS: u64 = 30;
pub(super) const MATCH_SECONDS: i64 = MATCH_DAYS as i64 * 86_400;
/// When there is no room, an invitation that has gone unanswered for this long gives way.
const INVITATION_SAFE_FOR: i64 = 3600;

impl Store {
    pub async fn read_match(&self, id: u128) -> Result<Option<Row>, Unavailable> {
        Ok(self.read(Read::Match { key: key(id), now: now() }, deadline()).await?.pop())
    }

    /// False if there is no room. A match that exists already is left as it is.
    pub async fn create_match(&self, id: u128, data: String) -> Result<bool, Unavailable> {
        let (record, deadline) = (record(id, data), deadline());
        let create =
            || Write::CreateMatch { record: record.clone(), capacity: self.0.capacity.matches };
        if self.write(create(), deadline).await? > 0 || self.read_match(id).await?.is_some() {
            return Ok(true);
        }
        let seconds = MATCH_SECONDS - INVITATION_SAFE_FOR;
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
        let is_written = self
            .write(Write::UpdateMatch { record: record(id, data), revision }, deadline())
            .await?
            > 0;
        if is_written {
            self.0.news.announce(&key(id), revision + 1);
        }
        Ok(is_written)
    }
}

fn record(id: u128, data: String) -> Record {
    Record { key: key(id), data, expires: MATCH_SECONDS }
}

pub(super) fn key(id: u128) -> Key {
    Sha256::digest(id.to_le_bytes()).into()
}
