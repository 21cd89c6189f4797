//! Why something was not done.

use strum::{IntoStaticStr, VariantArray};

use super::records::NumberId;
use crate::{
    play::{ClassCode, MatchError, PlayError},
    store::{Kind, Unavailable},
};

#[derive(Clone, Debug)]
pub enum Error {
    Refused(Refusal),
    NoSuchMatch,
    NoSuchClass,
    /// As `NoSuchClass`, for a browser that has been in it.
    ClassDeleted,
    NotTheTeacher,
    /// The browser has not used this number lately, so somebody else may be sitting there.
    NumberLapsed {
        code: ClassCode,
        number: u8,
    },
    /// The form was drawn for a number that has been freed since.
    NumberFreed(NumberId),
    /// The form was drawn for a player other than the one that the browser is now.
    OtherPlayer,
    TooManyMatches {
        most: usize,
    },
    TooManyClasses {
        most: usize,
    },
    /// Too many wrong class codes have come from this network.
    TooManyGuesses {
        wait_seconds: u64,
    },
    /// This network has added as many records today as one may.
    ShareUsedUp {
        wait_seconds: u64,
    },
    /// The store holds as many records of this kind as the host allows.
    Full(Kind),
    /// Other requests kept changing the same records.
    Busy,
    Unavailable(Unavailable),
}

/// Something that the visitor can put right on the page that they came from.
#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    Play(PlayError),
    /// The form is for a game, and this player has none.
    NoGame,
    Match(MatchError),
    NotSeated,
    /// A code or a teacher's key that is mistyped, cancelled or expired.
    UnknownCode,
    UsedCode,
    /// The two players that a code would merge are playing each other.
    BothInOneMatch,
    /// The code is for a number in a class where this browser has another.
    BothInOneClass,
    NumberTaken(u8),
    NumberUnused(u8),
    /// A pupil has asked for a second number in one class.
    HasANumber,
    ClassClosed,
    /// The browser has no number in the class, perhaps because the teacher has freed it.
    NotAPupil,
}

/// The sender did nothing wrong, but another request came first, so nothing was changed. The names are
/// those of a link's `notice`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Overtaken {
    /// The form came from a board that has changed since.
    Stale,
    /// The form has just been applied, and this is the second half of a double click.
    #[strum(serialize = "stale-repeat")]
    Repeated,
    #[strum(serialize = "taken")]
    SeatTaken,
    /// The friend has joined, so it is too late to call the match off.
    #[strum(serialize = "joined")]
    HasJoined,
    /// The friend has moved, so it is too late to free their seat.
    #[strum(serialize = "moved")]
    HasMoved,
    /// The teacher has revealed the votes or moved, so it is too late to vote.
    #[strum(serialize = "late")]
    VotingClosed,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        Self::Refused(Refusal::Play(error))
    }
}

impl From<Unavailable> for Error {
    fn from(error: Unavailable) -> Self {
        Self::Unavailable(error)
    }
}
