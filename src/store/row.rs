//! The kinds of record, and the rows that hold them.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};

/// How long each kind of record lasts after its last use.
pub const PLAYER_DAYS: u64 = 365;
pub const MATCH_DAYS: u64 = 30;
pub const CLASS_DAYS: u64 = 180;
pub const CODE_HOURS: u64 = 24;

/// Each has a table of the same shape. A commit takes its locks in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Kind {
    Player,
    Match,
    Class,
    Code,
    Session,
    /// What is deleted with a class: its numbers with their work and sittings, its earlier
    /// activities and its later codes.
    ClassPart,
}

impl Kind {
    pub fn table(self) -> &'static str {
        match self {
            Self::Player => "nimsum_players",
            Self::Match => "nimsum_matches",
            Self::Class => "nimsum_classes",
            Self::Code => "nimsum_codes",
            Self::Session => "nimsum_sessions",
            Self::ClassPart => "nimsum_class_parts",
        }
    }

    /// Its column in `nimsum_count`. A class has only so many parts, so they need no cap, and no
    /// count.
    pub(super) fn counter(self) -> Option<&'static str> {
        match self {
            // The documented backup command reads this name.
            Self::Player => Some("sessions"),
            Self::Match => Some("matches"),
            Self::Class => Some("classes"),
            Self::Code => Some("codes"),
            Self::Session => Some("browsers"),
            Self::ClassPart => None,
        }
    }

    /// In seconds.
    pub const fn lifetime(self) -> i64 {
        let hours = match self {
            Self::Player | Self::Session => PLAYER_DAYS * 24,
            Self::Match => MATCH_DAYS * 24,
            Self::Class => CLASS_DAYS * 24,
            Self::Code => CODE_HOURS,
            // It does not expire, but is deleted with its class.
            Self::ClassPart => 1000 * 365 * 24,
        };
        hours as i64 * 3600
    }
}

/// The SHA-256 of a cookie, a match's id or a code. A copy of the database therefore gives its
/// reader no cookie, no code for another device and no teacher's key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub [u8; 32]);

impl Key {
    pub fn of(id: impl Into<u128>) -> Self {
        Self(Sha256::digest(id.into().to_le_bytes()).into())
    }

    /// Another key, which follows from this one and `part`.
    pub fn child(self, part: impl AsRef<[u8]>) -> Self {
        Self(Sha256::new().chain_update(self.0).chain_update(part).finalize().into())
    }

    /// Half of it, for use as an id.
    pub fn to_id(self) -> u128 {
        self.half(0)
    }

    fn half(self, index: usize) -> u128 {
        u128::from_be_bytes(self.0.as_chunks().0[index])
    }
}

/// As 64 hexadecimal digits.
impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:032x}{:032x}", self.half(0), self.half(1)))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = |text: &str| {
            let (high, low) = text.split_at_checked(32)?;
            let half = |digits| u128::from_str_radix(digits, 16).ok().map(u128::to_be_bytes);
            [half(high)?, half(low)?].as_flattened().try_into().ok()
        };
        read(&String::deserialize(deserializer)?).map(Self).ok_or(de::Error::custom("not a key"))
    }
}

#[derive(Clone)]
pub struct Row {
    pub key: Key,
    /// Goes up by one with each write.
    pub revision: i64,
    /// Until it expires, by the database's clock, which all replicas share.
    pub seconds_left: i64,
    pub data: Vec<u8>,
}

/// The database could not be used. The text is for the log, never for a page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(String);

impl Unavailable {
    pub fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
