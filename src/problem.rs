//! Everything that a page can tell its visitor is wrong with a form, a link or a move.
//!
//! The same value passes from the rule that refuses something to the page that shows it. Its text
//! is in `web/messages/problems.rs`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    field::Field,
    game::{IllegalMove, RowsError, Takes},
    solver::{RangeError, range::RangeLimits},
};

/// A redirect can carry one to the page that shows it. Anyone can write such a link, so the
/// variants that would put their text on the page unshortened are skipped. No form on the site
/// gives rise to those.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    // With what was typed.
    Invalid {
        field: Field,
        #[serde(skip)]
        typed: String,
        reason: Reason,
    },
    #[serde(skip)]
    UnknownParam(UnknownParam),
    /// With the rows and sticks that were asked for, if `nimsum verify` is to be suggested.
    #[serde(skip)]
    Range(RangeError, RangeLimits, Option<(u64, u64)>),
    /// The `Host` header is not a host, so no link to share can be made.
    BadHost,
    /// `/embed` was asked for a match, which needs a session.
    MatchInEmbed,

    // With a game.
    IllegalMove(IllegalMove),
    /// The form came from a board that has changed since.
    Stale,
    /// The second half of a double click. No page shows it, since its sender has what they asked
    /// for.
    #[serde(rename = "stale-repeat")]
    Repeated,
    /// The form is for a game, and this player has none.
    NoGame,
    NothingToUndo,
    HelpIsOff,
    NothingToRetry,
    NothingToResume,
    /// The moves in a review's link stop before the game does.
    UnfinishedGame,
    /// The game to review has been replaced by a later one.
    GameReplaced,

    // With a match.
    NotSeated,
    NotYourTurn,
    NoRematch,
    SeatTaken,
    /// The friend has joined, so it is too late to call the match off.
    HasJoined,
    /// The friend has moved, so it is too late to free their seat.
    HasMoved,
    /// The host has freed this player's seat.
    SeatFreed,

    // With a code or a teacher's key.
    /// It is mistyped, cancelled or expired.
    UnknownCode,
    UsedCode,
    /// The address holds a key that was masked for another cookie.
    MaskedForAnother,
    /// The two players that the code would merge are playing each other.
    BothInOneMatch,
    /// The code is for a number in a class where this browser has another.
    BothInOneClass,

    // With a class.
    NumberTaken(u8),
    NumberUnused(u8),
    /// A pupil has asked for a second number in one class.
    HasANumber,
    ClassClosed,
    /// The form that makes a teacher's key is from before the latest key.
    KeyReplaced,
    /// The browser has no number in the class, perhaps because the teacher has freed it.
    NotAPupil,
    /// The teacher has revealed the votes or moved, so it is too late to vote.
    VotingClosed,

    // With what is stored.
    /// Some of what was stored for this player could not be read.
    Damaged,
    /// The browser refuses cookies, so its progress is not saved.
    ProgressNotSaved,
}

/// Why a field's value is invalid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Rows(RowsError),
    #[serde(skip)]
    NotOneOf(Vec<&'static str>),
    NotBetween(RangeInclusive<u64>),
    NotANumber,
    NotAMove,
    /// It has more than so many characters.
    TooLong {
        most: usize,
    },
    NotAClassCode,
    NotAmounts,
    /// Such as `1-3`, which may be 1, 2 and 3, or only 1 and 3.
    RangeOrList {
        range: Takes,
        list: Takes,
    },
    LimitAndTakes,
    NoLimitOrTakes,
    MisereNeedsOneRow,
    CountNeedsOneRow,
    NoMove,
    BeyondTheTable,
    NotPins {
        most: u64,
    },
    NotASquare {
        most: u64,
    },
    /// A sum has no part with a move in it.
    NoParts,
    /// A typed move is in several parts of a sum, or in none.
    NotOnePart,
    MisereInASum,
    /// The field does not go with pins or a queen.
    SticksOnly,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownParam {
    pub name: String,
    /// The field that it seems to stand for, and its value there.
    pub meant: (Field, String),
    /// Whether the page has that field, so that only the name is wrong.
    pub is_misnamed: bool,
}

impl Problem {
    /// As the value of a link's `problem`: a bare name such as `stale`, or JSON if it has details.
    pub fn encode(&self) -> Option<String> {
        Some(serde_json::to_string(self).ok()?.trim_matches('"').into())
    }

    /// The reverse of [`Self::encode`]. `typed_in` gives a field's text, which the link has beside
    /// it.
    pub fn decode(text: &str, typed_in: impl Fn(Field) -> String) -> Option<Self> {
        let mut problem =
            serde_json::from_str(text).or_else(|_| serde_json::from_value(text.into())).ok()?;
        if let Self::Invalid { field, typed, .. } = &mut problem {
            *typed = typed_in(*field);
        }
        Some(problem)
    }

    /// For a form that was drawn for an earlier turn. `is_repeat` says that this same form ended
    /// that turn.
    pub fn out_of_date(is_repeat: bool) -> Self {
        if is_repeat { Self::Repeated } else { Self::Stale }
    }

    /// The field at fault, if there is just one.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::Invalid { field, .. } => Some(*field),
            Self::NumberTaken(_) | Self::NumberUnused(_) => Some(Field::Number),
            Self::UnknownCode | Self::UsedCode => Some(Field::Code),
            _ => None,
        }
    }
}

impl From<IllegalMove> for Problem {
    fn from(illegal: IllegalMove) -> Self {
        Self::IllegalMove(illegal)
    }
}
