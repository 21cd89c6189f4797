//! What is wrong with a form, a link or a move. The page that it was meant for shows it.

use std::ops::RangeInclusive;

use axum::http::StatusCode;

use super::field::Field;
use crate::{
    app::{Overtaken, Refusal},
    game::{IllegalMove, RowsError, Takes, sum::IllegalSumMove},
    play::{MatchError, PlayError},
    solver::{RangeError, range::RangeLimits},
};

#[derive(Clone, Debug)]
pub enum FormError {
    Invalid {
        field: Field,
        typed: String,
        reason: Reason,
    },
    UnknownParam(UnknownParam),
    /// With the rows and sticks that were asked for, if `nimsum verify` is to be suggested.
    Range(RangeError, RangeLimits, Option<(u64, u64)>),
    /// The `Host` header is not a host, so no link to share can be made.
    BadHost,
    /// `/embed` was asked for a match, which needs a session.
    MatchInEmbed,
    /// The moves in a review's link stop before the game does.
    UnfinishedGame,
    /// The game to review has been replaced by a later one.
    GameReplaced,

    SumMove(IllegalSumMove),
    Refused(Refusal),
    Overtaken(Overtaken),
    /// The host of a match has freed this player's seat.
    SeatFreed,
    /// Some of what was stored for this player could not be read.
    Damaged,
    /// The browser refuses cookies, so its progress is not saved.
    ProgressNotSaved,
}

/// Why a field's value is invalid.
#[derive(Clone, Debug)]
pub enum Reason {
    Rows(RowsError),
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
    NotPins,
    NotASquare,
    /// A sum has no part with a move in it.
    NoParts,
    /// A typed move is in several parts of a sum, or in none.
    NotOnePart,
    MisereInASum,
}

#[derive(Clone, Debug)]
pub struct UnknownParam {
    pub name: String,
    /// The field that it seems to stand for, and its value there.
    pub meant: (Field, String),
    /// Whether the page has that field, so that only the name is wrong.
    pub is_misnamed: bool,
}

impl FormError {
    /// The field at fault, if there is just one.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::Invalid { field, .. } => Some(*field),
            Self::Refused(Refusal::NumberTaken(_) | Refusal::NumberUnused(_)) => {
                Some(Field::Number)
            }
            Self::Refused(Refusal::UnknownCode | Refusal::UsedCode) => Some(Field::Code),
            _ => None,
        }
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Refused(Refusal::NotSeated | Refusal::Match(MatchError::NotYourTurn)) => {
                StatusCode::FORBIDDEN
            }
            Self::Refused(Refusal::NoGame) => StatusCode::CONFLICT,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

/// The status of a page that shows this error, or none.
pub fn status_of(error: Option<&FormError>) -> StatusCode {
    error.map_or(StatusCode::OK, FormError::status)
}

impl From<Refusal> for FormError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<IllegalSumMove> for FormError {
    fn from(error: IllegalSumMove) -> Self {
        Self::SumMove(error)
    }
}

impl From<IllegalMove> for FormError {
    fn from(error: IllegalMove) -> Self {
        Self::Refused(Refusal::Play(PlayError::Illegal(error)))
    }
}
