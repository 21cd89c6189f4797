//! Typed access to stored matches.

use std::fmt;

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::error::AppError;
use crate::{
    coach::day::Clock,
    play::{Match, SeatToken},
    store::{Row, Store},
};

/// Format 2 added matches on random rows. Others are still written as format 1, so that replicas of
/// the previous release can serve them during an upgrade.
const FORMAT: u64 = 2;
const ID_LENGTH: u32 = 25;

/// As an extractor: the one after `/match/` in the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId(pub u128);

/// A player's claim to a seat, kept in their session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub id: MatchId,
    #[serde(rename = "badge")]
    pub token: SeatToken,
    /// A move changes only the match. Setting this saves the session once more, or a keen player's
    /// would look abandoned, and could be dropped to make room for a newcomer.
    pub has_moved: bool,
    /// When the seat was claimed, in Unix time.
    #[serde(default)]
    pub claimed_at: u64,
    /// How many of the match's games the player has seen the end of.
    #[serde(default)]
    pub results_seen: u64,
}

#[derive(Serialize, Deserialize)]
struct Envelope<D> {
    format: u64,
    data: D,
}

pub struct MatchRecord {
    pub id: MatchId,
    /// Goes up with every change. Forms and waiting pages carry it as their turn.
    pub revision: i64,
    pub state: Match,
    /// The state at `revision`.
    saved: Match,
}

impl Membership {
    /// Names this seat in a link, without giving away its token.
    pub fn tag(self) -> u32 {
        digest("tag", &self.token.to_string()) as u32
    }

    /// `secret` is the form's token, so both halves of a double click make the same claim.
    pub fn new(id: MatchId, secret: &str) -> Self {
        Self {
            id,
            token: digest("badge", &format!("{id} {secret}")) as SeatToken,
            has_moved: false,
            claimed_at: Clock::now().unix_time(),
            results_seen: 0,
        }
    }
}

impl MatchId {
    pub fn from_path(path: &str) -> Result<Self, AppError> {
        let text = path.split('/').nth(2).unwrap_or_default();
        u128::from_str_radix(text, 36).map(Self).map_err(|_| AppError::NoSuchMatch)
    }

    /// Four characters by which a player can tell their matches apart.
    pub fn short_name(self) -> String {
        self.to_string().split_off(ID_LENGTH as usize - 4).to_uppercase()
    }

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
        Self::from_path(parts.uri.path())
    }
}

pub async fn load(store: &Store, id: MatchId) -> Result<Option<MatchRecord>, AppError> {
    Ok(store.read_match(id.0).await?.and_then(|row| decode(id, &row)))
}

/// Loads the matches in one query. The result has an entry for each id, in the same order.
pub async fn load_all(
    store: &Store,
    ids: &[MatchId],
) -> Result<Vec<Option<MatchRecord>>, AppError> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let rows = store.read_matches(&ids.iter().map(|id| id.0).collect::<Vec<_>>()).await?;
    Ok(ids.iter().zip(rows).map(|(&id, row)| decode(id, &row?)).collect())
}

/// A match that cannot be decoded is treated as missing.
fn decode(id: MatchId, row: &Row) -> Option<MatchRecord> {
    let envelope = serde_json::from_slice::<Envelope<Match>>(&row.data)
        .ok()
        .filter(|read| read.format <= FORMAT);
    if envelope.is_none() {
        tracing::warn!("a stored match is damaged, or from a newer version of nimsum");
    }
    let state = envelope?.data;
    Some(MatchRecord { id, revision: row.revision, saved: state.clone(), state })
}

pub async fn create(store: &Store, id: MatchId, state: &Match) -> Result<(), AppError> {
    if store.create_match(id.0, encode(state)?).await? {
        return Ok(());
    }
    tracing::warn!("refused a new match: the store is at --max-matches");
    Err(AppError::MatchesFull)
}

/// Stores any change to the record's state. Fails with [`AppError::Conflict`] if another request has
/// changed the match since it was loaded.
pub async fn save(store: &Store, record: &mut MatchRecord) -> Result<(), AppError> {
    if record.state == record.saved {
        return Ok(());
    }
    if !store.update_match(record.id.0, encode(&record.state)?, record.revision).await? {
        return Err(AppError::Conflict);
    }
    (record.revision, record.saved) = (record.revision + 1, record.state.clone());
    Ok(())
}

fn encode(data: &Match) -> Result<String, AppError> {
    let format = if data.is_random() { FORMAT } else { 1 };
    serde_json::to_string(&Envelope { format, data }).map_err(|_| AppError::Internal)
}
