//! The `SessionStore` that tower-sessions uses.
//!
//! The trait has no place for a revision, and tower-sessions turns its errors into an empty 500. So
//! each request gets a store of its own, which remembers the revision read and the outcome.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use async_trait::async_trait;
use time::OffsetDateTime;
use tokio::time::Instant;
use tower_sessions::{
    SessionStore,
    session::{Id, Record},
    session_store::{Error, Result},
};

use super::record::{self, OldAlias, PROTECTED_PARTS};
use crate::{
    store::{self, Key, Unavailable},
    web::{context::Context, error::AppError, fair_share::Resource, token::digest},
};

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
    /// A new session was refused before it was tried.
    Refused(AppError),
    Unavailable(Unavailable),
}

impl Outcome {
    pub fn metric_label(&self) -> Option<&'static str> {
        match self {
            Self::Unchanged | Self::Refused(_) => None,
            Self::Created | Self::Written => Some("written"),
            Self::Conflict => Some("lost_race"),
            Self::Full => Some("full"),
            Self::Unavailable(_) => Some("unavailable"),
        }
    }
}

#[derive(Clone)]
pub struct RequestStore {
    ctx: Context,
    deadline: Instant,
    form_token: Option<u128>,
    state: Arc<Mutex<State>>,
}

impl fmt::Debug for RequestStore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("RequestStore")
    }
}

#[derive(Default)]
struct State {
    /// The player's row, which differs from the cookie's own after `/continue`.
    key: Option<Key>,
    old_alias: Option<OldAlias>,
    revision: i64,
    outcome: Outcome,
    /// The data that this request has written already.
    written: String,
}

impl RequestStore {
    /// A new session's id is derived from `form_token`, so both halves of a newcomer's double click
    /// create the same session.
    pub fn new(ctx: Context, deadline: Instant, form_token: Option<u128>) -> Self {
        Self { ctx, deadline, form_token, state: Arc::default() }
    }

    pub fn outcome(&self) -> Outcome {
        self.state().outcome.clone()
    }

    /// Known once the session has been read or created.
    pub fn player_key(&self) -> Option<Key> {
        self.state().key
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
        (state.revision, state.outcome, state.written) = (state.revision + 1, outcome, written);
    }
}

#[async_trait]
impl SessionStore for RequestStore {
    async fn load(&self, id: &Id) -> Result<Option<Record>> {
        let loaded =
            self.check(record::load(&self.ctx.app.store, key_of(id), self.deadline).await)?;
        let Some((player, old_alias)) = loaded else { return Ok(None) };
        *self.state() = State {
            key: Some(player.key),
            old_alias,
            revision: player.revision,
            ..State::default()
        };
        let data = player.parts.into_iter().map(|(name, part)| (name, part.into())).collect();
        // A row's expiry is set when it is encoded, so this one is never used.
        Ok(Some(Record { id: *id, data, expiry_date: OffsetDateTime::UNIX_EPOCH }))
    }

    async fn create(&self, session: &mut Record) -> Result<()> {
        let share = self.ctx.take_share(Resource::Sessions, self.deadline).await;
        share.map_err(|error| self.fail(Outcome::Refused(error)))?;
        let is_protected = PROTECTED_PARTS.iter().any(|&part| session.data.contains_key(part));
        // The random id is the fallback, for when the token's session has been played on since.
        for id in self.form_token.map(id_from_token).into_iter().chain([session.id]) {
            session.id = id;
            let row = encode(key_of(&id), session)?;
            let (key, written) = (Some(row.key), row.data.clone());
            if let Some(revision) = self
                .check(self.ctx.app.store.create_session(row, is_protected, self.deadline).await)?
            {
                *self.state() =
                    State { key, old_alias: None, revision, outcome: Outcome::Created, written };
                return Ok(());
            }
        }
        Err(self.fail(Outcome::Full))
    }

    async fn save(&self, session: &Record) -> Result<()> {
        let key = self.player_key().unwrap_or_else(|| key_of(&session.id));
        let row = encode(key, session)?;
        // tower-sessions saves after every handler, even one that has called `save_now`.
        if row.data == self.state().written {
            return Ok(());
        }
        let (written, revision) = (row.data.clone(), self.state().revision);
        if !self.check(self.ctx.app.store.update_session(row, revision, self.deadline).await)? {
            return Err(self.fail(Outcome::Conflict));
        }
        // A session that this request made and then changed still needs its cookie checked.
        let outcome = if matches!(self.outcome(), Outcome::Created) {
            Outcome::Created
        } else {
            Outcome::Written
        };
        self.succeed(outcome, written);

        let old_alias = self.state().old_alias.take();
        if let Some(old) = old_alias
            && let Ok(alias) = record::encode_alias(old.key, key)
        {
            // The player's change is saved, so it must not fail now. The next one will try again.
            let _ = self.ctx.app.store.update_session(alias, old.revision, self.deadline).await;
        }
        Ok(())
    }

    /// Deletes the player, and this browser's alias of them if it has one.
    async fn delete(&self, id: &Id) -> Result<()> {
        let own = key_of(id);
        for key in self.player_key().filter(|&key| key != own).into_iter().chain([own]) {
            self.check(self.ctx.app.store.delete_session(key, self.deadline).await)?;
        }
        self.succeed(Outcome::Written, String::new());
        Ok(())
    }
}

fn key_of(id: &Id) -> Key {
    store::key(id.0.cast_unsigned())
}

/// Hashed, so that nobody can make a token for a session id that they already know.
fn id_from_token(token: u128) -> Id {
    Id(digest("ticket", token.to_le_bytes()).cast_signed())
}

fn encode(key: Key, session: &Record) -> Result<store::Record> {
    let parts =
        session.data.iter().map(|(name, part)| (name.as_str(), part.as_str().unwrap_or_default()));
    record::encode(key, parts).map_err(|error| Error::Encode(error.to_string()))
}
