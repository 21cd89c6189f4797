//! A match's id, and a player's claim to a seat in it.

use std::fmt;

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::{Deserialize, Serialize};

use super::{
    error::AppError,
    shared::{Shared, SharedRecord},
    token::digest,
};
use crate::{
    coach::day::Clock,
    play::{Match, SeatToken, Stage},
    store::Kind,
};

const ID_LENGTH: u32 = 25;

/// As an extractor: the one after `/match/` in the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MatchId(pub u128);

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

pub type MatchRecord = SharedRecord<Match>;

impl Shared for Match {
    type Id = MatchId;
    const KIND: Kind = Kind::Match;
    const FORMAT: u64 = 2;

    /// Format 2 added random rows and class pairings. Other matches are still written as format 1, so
    /// that replicas of the previous release can serve them during an upgrade.
    fn format(&self) -> u64 {
        if self.is_random() || self.pairing.is_some() { 2 } else { 1 }
    }

    fn is_cancelled(&self) -> bool {
        self.stage() == Stage::CalledOff
    }
}

impl From<MatchId> for u128 {
    fn from(id: MatchId) -> Self {
        id.0
    }
}

impl Membership {
    /// Names this seat in a link, without giving away its token.
    pub fn tag(self) -> u32 {
        digest("tag", self.token.to_string()) as u32
    }

    /// `secret` is the form's token, so both halves of a double click make the same claim.
    pub fn new(id: MatchId, secret: &str) -> Self {
        Self {
            id,
            token: digest("badge", format!("{id} {secret}")) as SeatToken,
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
