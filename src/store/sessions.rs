//! Sessions: one row for each player.

use tokio::time::Instant;

use super::{
    handle::{Store, deadline, now},
    query::{Key, Read, Record, Row, Unavailable, Write},
};

impl Store {
    pub async fn read_session(
        &self,
        key: Key,
        deadline: Instant,
    ) -> Result<Option<Row>, Unavailable> {
        Ok(self.read(Read::Session { key, now: now() }, deadline).await?.pop())
    }

    /// Returns the new session's revision. `None` if there is no room, or if the id belongs to a
    /// session that has been updated since it was created.
    ///
    /// A full store deletes a session at revision 1 to make room, so one that `is_protected` is
    /// written twice.
    pub async fn create_session(
        &self,
        record: Record,
        is_protected: bool,
        deadline: Instant,
    ) -> Result<Option<i64>, Unavailable> {
        let recreate = |revision| Write::Recreate { record: record.clone(), revision };
        let attempts = [
            Some(Write::Create { record: record.clone(), capacity: self.0.capacity.sessions }),
            Some(recreate(1)),
            is_protected.then(|| recreate(2)),
            Some(Write::Displace { record: record.clone() }),
        ];
        for write in attempts.into_iter().flatten() {
            if self.write(write, deadline).await? > 0 {
                if is_protected {
                    self.write(Write::Update { record, revision: 1 }, deadline).await?;
                }
                return Ok(Some(if is_protected { 2 } else { 1 }));
            }
        }
        Ok(None)
    }

    /// False if the session is no longer at `revision`.
    pub async fn update_session(
        &self,
        record: Record,
        revision: i64,
        deadline: Instant,
    ) -> Result<bool, Unavailable> {
        Ok(self.write(Write::Update { record, revision }, deadline).await? > 0)
    }

    /// Updates both sessions, each from its revision. False, with neither changed, if either has moved on.
    pub async fn update_two_sessions(
        &self,
        records: [(Record, i64); 2],
    ) -> Result<bool, Unavailable> {
        Ok(self.write(Write::UpdateBoth { records }, deadline()).await? > 0)
    }

    /// Those that exist, in any order.
    pub async fn read_sessions(&self, keys: Vec<Key>) -> Result<Vec<Row>, Unavailable> {
        self.read(Read::Sessions { keys, now: now() }, deadline()).await
    }

    pub async fn delete_session(&self, key: Key, deadline: Instant) -> Result<(), Unavailable> {
        self.write(Write::Delete { key }, deadline).await.map(drop)
    }
}
