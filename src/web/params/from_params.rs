//! Typed parameters.

use super::{raw::RawParams, unknown};
use crate::{field::Field, game::Move, problem::Problem};

pub(crate) trait FromParams: Sized {
    /// The fields that people write in links to this page. A name that is a letter or two from one
    /// of the game's fields, such as `rules=misere`, is refused. Any other unknown parameter, such as a tracker's, is ignored.
    const FIELDS: &[Field] = &[];
    /// The fields that someone could expect to change this page, but that it does not have.
    const UNSUPPORTED: &[Field] = &[];

    fn parse(raw: &RawParams) -> Result<Self, Problem>;

    /// Refuses unknown parameters, and then parses.
    fn read(raw: &RawParams) -> Result<Self, Problem> {
        unknown::check(raw, Self::FIELDS, Self::UNSUPPORTED)?;
        Self::parse(raw)
    }
}

/// Keeps an invalid value for the page to show in its form. An unknown parameter has no box to be shown
/// in, so it is still refused.
impl<P: FromParams> FromParams for Result<P, Problem> {
    const FIELDS: &[Field] = P::FIELDS;
    const UNSUPPORTED: &[Field] = P::UNSUPPORTED;

    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        match P::parse(raw) {
            Err(unknown @ Problem::UnknownParam(_)) => Err(unknown),
            parsed => Ok(parsed),
        }
    }
}

/// A move from a stick's button, or from the short form.
impl FromParams for Move {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        match raw.get(Field::Take) {
            Some(_) => Ok(Self::new(raw.index(Field::Row)?, raw.number(Field::Take)?)),
            None => raw.stick(Field::Move),
        }
    }
}

/// The turn of the board that a form was drawn for.
pub struct Turn(pub u64);

impl FromParams for Turn {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.number(Field::Turn).map(Self)
    }
}
