//! What is wrong with a form, a link or a move. The page that it was meant for shows it.

use std::ops::RangeInclusive;

use axum::http::StatusCode;

use super::{choice::Notice, field::Field};
use crate::{
    game::{IllegalMove, RowsError, Takes},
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

    Play(PlayError),
    Match(MatchError),
    NotSeated,
    /// The form came from a board that has changed since.
    Stale,
    /// The form has just been applied, and this is the second half of a double click.
    Repeated,

    /// A code for `/continue` that is mistyped, cancelled or expired.
    UnknownCode,
    UsedCode,
    /// The two players that a code would merge are playing each other.
    BothInOneMatch,
    BothInOneClass,
    NumberTaken(u8),
    NumberUnused(u8),
    /// A pupil has asked for a second number in one class.
    HasANumber,
    ClassClosed,
    /// The visitor has no number in the class, perhaps because the teacher has freed it.
    NotAPupil,
    NotTheTeacher,

    SessionExpired,
    SessionDamaged,
    /// The browser refused the cookie, so it has no game.
    CookieRefused,
    /// The browser refused the cookie, so its progress is not saved.
    ProgressNotSaved,
    /// The link or form is for a game, but the browser has no cookie.
    NoGame,
}

/// Why a field's value is invalid.
#[derive(Clone, Debug)]
pub enum Reason {
    Rows(RowsError),
    NotOneOf(Vec<&'static str>),
    NotBetween(RangeInclusive<u64>),
    NotANumber,
    NotAMove,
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
            Self::NumberTaken(_) | Self::NumberUnused(_) => Some(Field::Seat),
            Self::UnknownCode | Self::UsedCode => Some(Field::Code),
            _ => None,
        }
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::NotTheTeacher | Self::NotSeated | Self::Match(MatchError::NotYourTurn) => {
                StatusCode::FORBIDDEN
            }
            Self::SessionExpired | Self::SessionDamaged | Self::CookieRefused | Self::NoGame => {
                StatusCode::CONFLICT
            }
            _ => StatusCode::BAD_REQUEST,
        }
    }

    /// Set if the sender did nothing wrong, and another request merely came first. They are then
    /// redirected to the page as it now is, with this notice.
    pub fn notice(&self) -> Option<Notice> {
        match self {
            Self::Stale => Some(Notice::Stale),
            Self::Repeated => Some(Notice::Repeated),
            Self::Match(MatchError::SeatTaken) => Some(Notice::SeatTaken),
            Self::Match(MatchError::HasJoined) => Some(Notice::HasJoined),
            Self::Match(MatchError::HasMoved) => Some(Notice::HasMoved),
            _ => None,
        }
    }
}

/// The status of a page that shows this error, or none.
pub fn status_of(error: Option<&FormError>) -> StatusCode {
    error.map_or(StatusCode::OK, FormError::status)
}

impl From<PlayError> for FormError {
    fn from(error: PlayError) -> Self {
        Self::Play(error)
    }
}

impl From<IllegalMove> for FormError {
    fn from(error: IllegalMove) -> Self {
        Self::Play(PlayError::Illegal(error))
    }
}

impl From<MatchError> for FormError {
    fn from(error: MatchError) -> Self {
        Self::Match(error)
    }
}
