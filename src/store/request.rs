//! One request's use of the store, in the shape that tower-sessions expects.
//!
//! Its `SessionStore` trait has no room for a revision and turns every error into an empty 500. So
//! each request gets a store of its own, which remembers the revision and how the request fared.
//!
//! Each part of a record passes through the session as its JSON text, and so is decoded only once.

use std::{
    collections::HashMap,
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
    session_store,
};

use super::{Key, Read, Store, Unavailable, Write, now};

/// The version of everything inside a record. An older one is converted as its parts are read.
const FORMAT: u64 = 2;

#[derive(Default, Serialize, Deserialize)]
struct Envelope<D> {
    format: u64,
    #[serde(default)]
    data: D,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Unchanged,
    Created,
    Written,
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("another request changed the session first")]
    LostRace,
    #[error("the store holds as many sessions as it may")]
    Full,
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
}

#[derive(Clone, Debug)]
pub struct RequestStore(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    store: Store,
    deadline: Instant,
    ticket: Option<u128>,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    revision: i64,
    outcome: Outcome,
}

impl RequestStore {
    /// Requests with the same `ticket` and no session create the same one. The later one's data stays.
    pub fn new(store: Store, deadline: Instant, ticket: Option<u128>) -> Self {
        Self(Arc::new(Inner { store, deadline, ticket, state: Mutex::default() }))
    }

    pub fn outcome(&self) -> Outcome {
        self.state().outcome.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fail(&self, failure: impl Into<Failure>) -> session_store::Error {
        let failure = failure.into();
        let error = session_store::Error::Backend(failure.to_string());
        self.state().outcome = Outcome::Failed(failure);
        error
    }

    /// Whether it changed a row.
    async fn write(&self, write: Write) -> session_store::Result<bool> {
        let changed = self.0.store.write(write, self.0.deadline).await;
        Ok(changed.map_err(|error| self.fail(error))? > 0)
    }

    fn succeed(&self, outcome: Outcome) -> session_store::Result<()> {
        let mut state = self.state();
        state.revision += 1;
        state.outcome = outcome;
        Ok(())
    }
}

#[async_trait]
impl SessionStore for RequestStore {
    /// A row that cannot be decoded loads as a record with no data, which the next save replaces.
    async fn load(&self, id: &Id) -> session_store::Result<Option<Record>> {
        let rows =
            self.0.store.read(Read::Session { key: key(id), now: now() }, self.0.deadline).await;
        let Some(row) = rows.map_err(|error| self.fail(error))?.pop() else { return Ok(None) };
        let envelope: Envelope<HashMap<String, &RawValue>> =
            serde_json::from_slice(&row.data).unwrap_or_default();
        if envelope.format > FORMAT {
            // Written by a newer replica during an upgrade. It is not damaged, so leave it whole.
            return Err(
                self.fail(Unavailable::because("a session is from a newer version of nimsum"))
            );
        }
        self.state().revision = row.revision;
        let data =
            envelope.data.into_iter().map(|(name, part)| (name, part.get().into())).collect();
        // tower-sessions sets the expiry afresh before any save, and never reads this one.
        Ok(Some(Record { id: *id, data, expiry_date: OffsetDateTime::UNIX_EPOCH }))
    }

    async fn create(&self, record: &mut Record) -> session_store::Result<()> {
        // A ticket's session that has been played on since is not given out again.
        for id in self.0.ticket.map(id_of_ticket).into_iter().chain([record.id]) {
            record.id = id;
            let created = self.0.store.create(encode(record)?, self.0.deadline).await;
            if created.map_err(|error| self.fail(error))? {
                return self.succeed(Outcome::Created);
            }
        }
        Err(self.fail(Failure::Full))
    }

    /// A request writes once. One that saved early, before acting on a match, must not be run again.
    async fn save(&self, record: &Record) -> session_store::Result<()> {
        if matches!(self.outcome(), Outcome::Created | Outcome::Written) {
            return Ok(());
        }
        let revision = self.state().revision;
        if self.write(Write::Update { record: encode(record)?, revision }).await? {
            self.succeed(Outcome::Written)
        } else {
            Err(self.fail(Failure::LostRace))
        }
    }

    async fn delete(&self, id: &Id) -> session_store::Result<()> {
        self.write(Write::Delete { key: key(id) }).await?;
        self.succeed(Outcome::Written)
    }
}

/// Hashed, so that no ticket can be made for an id that is already known.
fn id_of_ticket(ticket: u128) -> Id {
    let hash = Sha256::new().chain_update("ticket").chain_update(ticket.to_le_bytes()).finalize();
    Id(i128::from_le_bytes(std::array::from_fn(|index| hash[index])))
}

/// A copy of the database must not let its reader play as anyone, so ids are stored hashed.
fn key(id: &Id) -> Key {
    Sha256::digest(id.0.to_le_bytes()).into()
}

fn encode(record: &Record) -> session_store::Result<super::Record> {
    let parts = record.data.iter().map(|(name, part)| {
        Ok((name, serde_json::from_str::<&RawValue>(part.as_str().unwrap_or_default())?))
    });
    let data = parts
        .collect::<Result<HashMap<_, _>, _>>()
        .and_then(|data| serde_json::to_string(&Envelope { format: FORMAT, data }))
        .map_err(|error| session_store::Error::Encode(error.to_string()))?;
    Ok(super::Record { key: key(&record.id), data, expires: record.expiry_date.unix_timestamp() })
}
