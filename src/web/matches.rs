//! Typed access to stored matches.

use std::fmt;

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::error::AppError;
use crate::{
    play::{Match, SeatToken},
    store::{Row, Store},
};

const FORMAT: u64 = 1;
const ID_LENGTH: u32 = 25;

/// As an extractor: the one after `/match/` in the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId(pub u128);

/// A player's claim to a seat, kept in their session.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Membership {
    pub id: MatchId,
    #[serde(rename = "badge")]
    pub token: SeatToken,
    pub has_moved: bool,
}

#[derive(Serialize, Deserialize)]
struct Envelope<D> {
    format: u64,
    data: D,
}

pub struct Stored {
    pub id: MatchId,
    /// Goes up with every change. Forms and waiting pages carry it as their turn.
    pub revision: i64,
    pub state: Match,
}

impl Membership {
    /// `secret` is the form's ticket, so both halves of a double click make the same claim.
    pub fn new(id: MatchId, secret: &str) -> Self {
        Self {
            id,
            token: digest("badge", &format!("{id} {secret}")) as SeatToken,
            has_moved: false,
        }
    }
}

impl MatchId {
    pub fn from_secret(secret: &str) -> Self {
        Self(digest("match", secret))
    }
}

fn digest(purpose: &str, secret: &str) -> u128 {
    let hash = Sha256::new().chain_update(purpose).chain_update(secret).finalize();
    u128::from_le_bytes(std::array::from_fn(|index| hash[index]))
}

/// In digits and small letters, since a path is read in any case.
impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = (0..ID_LENGTH).rev().map(|place| (self.0 / 36_u128.pow(place) % 36) as u32);
        f.write_str(&digits.filter_map(|digit| char::from_digit(digit, 36)).collect::<String>())
    }
}

impl<S: Sync> FromRequestParts<S> for MatchId {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, AppError> {
        let text = parts.uri.path().split('/').nth(2).unwrap_or_default();
        u128::from_str_radix(text, 36).map(Self).map_err(|_| AppError::NoSuchMatch)
    }
}

pub async fn load(store: &Store, id: MatchId) -> Result<Option<Stored>, AppError> {
    Ok(store.read_match(id.0).await?.and_then(|row| decode(id, &row)))
}

/// Loads the matches in one query. The result has an entry for each id, in the same order.
pub async fn load_all(store: &Store, ids: &[MatchId]) -> Result<Vec<Option<Stored>>, AppError> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let rows = store.read_matches(&ids.iter().map(|id| id.0).collect::<Vec<_>>()).await?;
    Ok(ids.iter().zip(rows).map(|(&id, row)| decode(id, &row?)).collect())
}

/// A match that cannot be decoded is treated as missing.
fn decode(id: MatchId, row: &Row) -> Option<Stored> {
    let envelope = serde_json::from_slice::<Envelope<Match>>(&row.data)
        .ok()
        .filter(|read| read.format <= FORMAT);
    if envelope.is_none() {
        tracing::warn!("a stored match is damaged, or from a newer version of nimsum");
    }
    Some(Stored { id, revision: row.revision, state: envelope?.data })
}

pub async fn create(store: &Store, id: MatchId, state: &Match) -> Result<(), AppError> {
    if store.create_match(id.0, encode(state)?).await? {
        return Ok(());
    }
    tracing::warn!("refused a new match: the store is at --max-matches");
    Err(AppError::MatchesFull)
}

/// Runs `apply` on the match as it stands, and again if someone else changes it meanwhile.
/// Gives the match as it was left, and what `apply` said.
pub async fn change<T>(
    store: &Store,
    id: MatchId,
    apply: impl Fn(&mut Stored) -> T,
) -> Result<(Stored, T), AppError> {
    loop {
        let mut stored = load(store, id).await?.ok_or(AppError::NoSuchMatch)?;
        let before = stored.state.clone();
        let said = apply(&mut stored);
        if stored.state == before {
            return Ok((stored, said));
        }
        if store.update_match(id.0, encode(&stored.state)?, stored.revision).await? {
            stored.revision += 1;
            return Ok((stored, said));
        }
    }
}

fn encode(data: &Match) -> Result<String, AppError> {
    serde_json::to_string(&Envelope { format: FORMAT, data }).map_err(|_| AppError::Internal)
}
