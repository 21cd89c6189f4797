//! Why something was not done.

use super::records::NumberId;
use crate::{
    play::ClassCode,
    problem::Problem,
    store::{Kind, Unavailable},
};

#[derive(Clone, Debug)]
pub enum Error {
    /// Something that the visitor can put right on the page that they came from.
    Refused(Problem),
    NoSuchMatch,
    NoSuchClass,
    /// As `NoSuchClass`, for a browser that has been in it.
    ClassDeleted,
    /// Its row is there, but nothing in it can be read.
    ClassDamaged,
    NotTheTeacher,
    /// The browser has not used this number lately, so somebody else may be sitting there.
    NumberLapsed {
        code: ClassCode,
        number: u8,
    },
    /// The number that the browser was using has been freed, or taken somewhere else.
    NumberLost(NumberId),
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
    /// Other requests kept changing the same records, or kept every core busy.
    Busy,
    Unavailable(Unavailable),
}

/// Where a board stands after an action.
pub struct Outcome {
    pub turn: u64,
    /// Set if the action changed nothing, because another came first.
    pub notice: Option<Problem>,
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<Unavailable> for Error {
    fn from(error: Unavailable) -> Self {
        Self::Unavailable(error)
    }
}
