//! The `SessionStore` that tower-sessions uses, and the stored format of a session.
//!
//! The trait has no place for a revision, and tower-sessions turns its errors into an empty 500. So
//! each request gets a store of its own, which remembers the revision read and the outcome.
//!
//! Each part of a session passes through tower-sessions as JSON text, so it is decoded only once.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use time::OffsetDateTime;
use tokio::time::Instant;
use tower_sessions::{
    SessionStore,
    session::{Id, Record},
    session_store::{Error, Result},
};

use crate::store::{SessionRecord, Store, Unavailable};

/// The part of a session that holds its seats in matches.
pub const MATCHES: &str = "matches";

/// The version of everything inside a session. An older one is converted as its parts are read.
const FORMAT: u64 = 2;

#[derive(Default, Serialize, Deserialize)]
struct Envelope<'a> {
    format: u64,
    #[serde(default, borrow)]
    data: BTreeMap<&'a str, &'a RawValue>,
}

/// What happened to the session during one request.
#[derive(Clone, Debug, Default)]
pub enum Outcome {
    #[default]
    Unchanged,
    Created,
    Written,
    /// Another request saved the session after this one had read it.
    Conflict,
    /// There was no room for a new session.
    Full,
    Unavailable(Unavailable),
}

impl Outcome {
    pub fn metric_label(&self) -> Option<&'static str> {
        match self {
            Self::Unchanged => None,
            Self::Created | Self::Written => Some("written"),
            Self::Conflict => Some("lost_race"),
            Self::Full => Some("full"),
            Self::Unavailable(_) => Some("unavailable"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct RequestStore {
    store: Store,
    deadline: Instant,
    form_token: Option<u128>,
    state: Arc<Mutex<State>>,
}

#[derive(Debug, Default)]
struct State {
    revision: i64,
    outcome: Outcome,
    /// The data that this request has written already.
    written: String,
}

impl RequestStore {
    /// A new session's id is derived from `form_token`, so both halves of a newcomer's double click
    /// create the same session.
    pub fn new(store: Store, deadline: Instant, form_token: Option<u128>) -> Self {
        Self { store, deadline, form_token, state: Arc::default() }
    }

    pub fn outcome(&self) -> Outcome {
        self.state().outcome.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fail(&self, outcome: Outcome) -> Error {
        let error = Error::Backend(format!("{outcome:?}"));
        self.state().outcome = outcome;
        error
    }

    fn check<T>(&self, result: std::result::Result<T, Unavailable>) -> Result<T> {
        result.map_err(|error| self.fail(Outcome::Unavailable(error)))
    }

    fn succeed(&self, outcome: Outcome, written: String) {
        let mut state = self.state();
        *state = State { revision: state.revision + 1, outcome, written };
    }
}

#[async_trait]
impl SessionStore for RequestStore {
    /// A row that cannot be decoded loads as a session with no data, which the next save replaces.
    async fn load(&self, id: &Id) -> Result<Option<Record>> {
        let row = self.check(self.store.read_session(id.0.cast_unsigned(), self.deadline).await)?;
        let Some(row) = row else { return Ok(None) };
        let envelope: Envelope = serde_json::from_slice(&row.data).unwrap_or_default();
        if envelope.format > FORMAT {
            // A newer replica wrote it during an upgrade. It is not damaged, so it must be left whole.
            return self
                .check(Err(Unavailable::because("a session is from a newer version of nimsum")));
        }
        self.state().revision = row.revision;
        let data = envelope.data.into_iter().map(|(name, part)| (name.into(), part.get().into()));
        // tower-sessions sets a new expiry before any save, and never reads this one.
        Ok(Some(Record { id: *id, data: data.collect(), expiry_date: OffsetDateTime::UNIX_EPOCH }))
    }

    async fn create(&self, record: &mut Record) -> Result<()> {
        // The random id is the fallback, for when the token's session has been played on since.
        for id in self.form_token.map(id_from_token).into_iter().chain([record.id]) {
            record.id = id;
            let session = encode(record)?;
            let data = session.data.clone();
            // Losing a seat would strand the other player too.
            let has_a_seat = record.data.contains_key(MATCHES);
            if let Some(revision) =
                self.check(self.store.create_session(session, has_a_seat, self.deadline).await)?
            {
                *self.state() = State { revision, outcome: Outcome::Created, written: data };
                return Ok(());
            }
        }
        Err(self.fail(Outcome::Full))
    }

    async fn save(&self, record: &Record) -> Result<()> {
        let session = encode(record)?;
        // tower-sessions saves after every handler, even one that has called `save_now`.
        if session.data == self.state().written {
            return Ok(());
        }
        let (data, revision) = (session.data.clone(), self.state().revision);
        if !self.check(self.store.update_session(session, revision, self.deadline).await)? {
            return Err(self.fail(Outcome::Conflict));
        }
        self.succeed(Outcome::Written, data);
        Ok(())
    }

    async fn delete(&self, id: &Id) -> Result<()> {
        self.check(self.store.delete_session(id.0.cast_unsigned(), self.deadline).await)?;
        self.succeed(Outcome::Written, String::new());
        Ok(())
    }
}

/// Hashed, so that nobody can make a token for a session id that they already know.
fn id_from_token(token: u128) -> Id {
    let hash = Sha256::new().chain_update("ticket").chain_update(token.to_le_bytes()).finalize();
    Id(i128::from_le_bytes(std::array::from_fn(|index| hash[index])))
}

fn encode(record: &Record) -> Result<SessionRecord> {
    let parts = record.data.iter().map(|(name, part)| {
        Ok((name.as_str(), serde_json::from_str(part.as_str().unwrap_or_default())?))
    });
    let data = parts
        .collect::<serde_json::Result<_>>()
        .and_then(|data| serde_json::to_string(&Envelope { format: FORMAT, data }))
        .map_err(|error| Error::Encode(error.to_string()))?;
    let expires = record.expiry_date.unix_timestamp();
    Ok(SessionRecord { id: record.id.0.cast_unsigned(), data, expires })
}
