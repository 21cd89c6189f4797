//! What is wrong with a form or a move, for its own page to show.

use axum::http::StatusCode;

use super::fields::{BadInput, Field, Stray};
use crate::{
    game::IllegalMove,
    play::{MatchError, PlayError},
    solver::{RangeError, range::RangeLimits},
};

#[derive(Clone, Debug)]
pub enum Problem {
    BadInput(BadInput),
    Stray(Stray),
    Refused(PlayError),
    Loss(Loss),
    /// The form was from an older board.
    Stale,
    /// The review asked for is of an older game.
    Replaced,
    /// With the rows and sticks that were asked for, if `nimsum verify` is to be suggested.
    Range(RangeError, RangeLimits, Option<(u64, u64)>),
    UnknownAddress,
    SeatTaken,
    NotSeated,
    NotYourTurn,
    NoRematch,
    /// A game that is held in its address cannot be a match.
    NeedsTheSite,
    /// A review link's moves stop before the game does.
    Unfinished,
}

/// Why a visitor does not have what they had reason to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Expired,
    Damaged,
    /// The cookie was refused, so there is no game.
    NoCookie,
    /// The cookie was refused, so there is no progress.
    NotKept,
    NoGame,
}

impl Problem {
    /// The field at fault, if it is any one.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::BadInput(bad) => Some(bad.field),
            _ => None,
        }
    }
}

impl From<BadInput> for Problem {
    fn from(bad: BadInput) -> Self {
        Self::BadInput(bad)
    }
}

impl From<PlayError> for Problem {
    fn from(refused: PlayError) -> Self {
        Self::Refused(refused)
    }
}

impl From<IllegalMove> for Problem {
    fn from(illegal: IllegalMove) -> Self {
        Self::Refused(PlayError::Illegal(illegal))
    }
}

impl From<MatchError> for Problem {
    fn from(denied: MatchError) -> Self {
        match denied {
            MatchError::SeatTaken => Self::SeatTaken,
            MatchError::NotYourTurn => Self::NotYourTurn,
            MatchError::NoRematch => Self::NoRematch,
            MatchError::Illegal(illegal) => illegal.into(),
        }
    }
}

/// Splits a form's result into the two things that its page may show.
pub fn split<T>(result: Result<T, impl Into<Problem>>) -> (Option<T>, Option<Problem>) {
    result.map_or_else(|problem| (None, Some(problem.into())), |value| (Some(value), None))
}

/// The status of a form's page, given what is wrong with it.
pub fn status_of<T>(problem: &Option<T>) -> StatusCode {
    if problem.is_some() { StatusCode::BAD_REQUEST } else { StatusCode::OK }
}
