//! A match's id, and a player's seat in a match.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};

const ID_LENGTH: u32 = 25;

/// It cannot be guessed, so whoever has it has been invited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MatchId(pub u128);

/// A secret that proves a player's right to a seat. Each match has its own, so it cannot be used to
/// track a player across matches.
pub type SeatToken = u64;

/// The player keeps this, and the match keeps the same token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub match_id: MatchId,
    pub token: SeatToken,
    /// How many of the match's games the player has seen the end of.
    pub results_seen: u64,
    /// For a pupil in a pair: the sitting that last played here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sitting: Option<u64>,
}

impl Seat {
    pub fn new(match_id: MatchId) -> Self {
        Self { match_id, token: rand::random(), results_seen: 0, sitting: None }
    }

    /// Names this seat in a link, without giving away its token.
    pub fn tag(self) -> u32 {
        let hash = Sha256::digest(format!("tag{}", self.token));
        u32::from_le_bytes(hash.as_chunks().0[0])
    }
}

impl MatchId {
    /// Four characters by which a player can tell their matches apart.
    pub fn short_name(self) -> String {
        self.to_string().split_off(ID_LENGTH as usize - 4).to_uppercase()
    }
}

impl From<MatchId> for u128 {
    fn from(id: MatchId) -> Self {
        id.0
    }
}

/// Writes digits and small letters, since a path is read in any case.
impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = (0..ID_LENGTH).rev().map(|place| (self.0 / 36_u128.pow(place) % 36) as u32);
        f.write_str(&digits.filter_map(|digit| char::from_digit(digit, 36)).collect::<String>())
    }
}

impl FromStr for MatchId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u128::from_str_radix(text, 36).map(Self)
    }
}

impl Serialize for MatchId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for MatchId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
