//! Sessions: one row for each player.

use tokio::time::Instant;

use super::{
    handle::{Store, now},
    query::{Read, Record, Row, Unavailable, Write, key},
};

pub struct SessionRecord {
    pub id: u128,
    pub data: String,
    /// A Unix timestamp.
    pub expires: i64,
}

impl From<SessionRecord> for Record {
    fn from(SessionRecord { id, data, expires }: SessionRecord) -> Self {
        Self { key: key(id), data, expires }
    }
}

impl Store {
    pub async fn read_session(
        &self,
        id: u128,
        deadline: Instant,
    ) -> Result<Option<Row>, Unavailable> {
        Ok(self.read(Read::Session { key: key(id), now: now() }, deadline).await?.pop())
    }

    /// Returns the new session's revision. `None` if there is no room, or if the id belongs to a
    /// session that has been updated since it was created.
    ///
    /// A full store deletes a session at revision 1 to make room, so one that `is_protected` is
    /// written twice.
    pub async fn create_session(
        &self,
        session: SessionRecord,
        is_protected: bool,
        deadline: Instant,
    ) -> Result<Option<i64>, Unavailable> {
        let record = Record::from(session);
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
        session: SessionRecord,
        revision: i64,
        deadline: Instant,
    ) -> Result<bool, Unavailable> {
        Ok(self.write(Write::Update { record: session.into(), revision }, deadline).await? > 0)
    }

    pub async fn delete_session(&self, id: u128, deadline: Instant) -> Result<(), Unavailable> {
        self.write(Write::Delete { key: key(id) }, deadline).await.map(drop)
    }
}
