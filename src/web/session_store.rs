//! The store behind tower-sessions. A session holds only its [`SessionData`].

use std::{fmt, sync::Arc};

use async_trait::async_trait;
use time::OffsetDateTime;
use tower_sessions::{
    SessionStore,
    session::{Id, Record},
    session_store::{Error, Result},
};

use crate::app::{self, App, SessionData, sessions};

/// The one key in a session's data.
pub const DATA_KEY: &str = "data";

pub struct Sessions(pub Arc<App>);

#[async_trait]
impl SessionStore for Sessions {
    /// Every id has a session, even if nothing is stored for it. So an id is never replaced, and
    /// neither a second tab nor a second instance on the same host can take a player away.
    async fn load(&self, id: &Id) -> Result<Option<Record>> {
        let data = sessions::load(&self.0, id.0.cast_unsigned()).await.map_err(backend)?;
        let value = serde_json::to_value(data).map_err(|error| Error::Encode(error.to_string()))?;
        // The store sets each row's expiry itself, so this date is never used.
        let expiry_date = OffsetDateTime::UNIX_EPOCH;
        Ok(Some(Record { id: *id, data: [(DATA_KEY.into(), value)].into(), expiry_date }))
    }

    async fn save(&self, record: &Record) -> Result<()> {
        let value = record.data.get(DATA_KEY).cloned().unwrap_or_default();
        let data: SessionData =
            serde_json::from_value(value).map_err(|error| Error::Decode(error.to_string()))?;
        sessions::save(self.0.clone(), record.id.0.cast_unsigned(), &data).await.map_err(backend)
    }

    async fn delete(&self, id: &Id) -> Result<()> {
        sessions::delete(self.0.clone(), id.0.cast_unsigned()).await.map_err(backend)
    }
}

impl fmt::Debug for Sessions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Sessions")
    }
}

fn backend(error: app::Error) -> Error {
    Error::Backend(match error {
        app::Error::Unavailable(cause) => cause.to_string(),
        other => format!("{other:?}"),
    })
}
