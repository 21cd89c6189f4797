//! Typed parameters.

use super::{choice::Choice, error::FormError, field::Field, raw::RawParams, unknown};
use crate::{app::Overtaken, game::Move};

pub(crate) trait FromParams: Sized {
    /// The fields that people write in links to this page. A name that is a letter or two from one
    /// of the game's fields, such as `rules=misere`, is refused. Any other unknown parameter, such as a tracker's, is ignored.
    const FIELDS: &[Field] = &[];
    /// The fields that someone could expect to change this page, but that it does not have.
    const UNSUPPORTED: &[Field] = &[];

    fn parse(raw: &RawParams) -> Result<Self, FormError>;

    /// Refuses unknown parameters, and then parses.
    fn read(raw: &RawParams) -> Result<Self, FormError> {
        unknown::check(raw, Self::FIELDS, Self::UNSUPPORTED)?;
        Self::parse(raw)
    }
}

/// Keeps an invalid value for the page to show in its form. An unknown parameter has no box to be shown
/// in, so it is still refused.
impl<P: FromParams> FromParams for Result<P, FormError> {
    const FIELDS: &[Field] = P::FIELDS;
    const UNSUPPORTED: &[Field] = P::UNSUPPORTED;

    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        match P::parse(raw) {
            Err(unknown @ FormError::UnknownParam(_)) => Err(unknown),
            parsed => Ok(parsed),
        }
    }
}

/// A move from a stick's button, or from the short form.
impl FromParams for Move {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        match raw.get(Field::Take) {
            Some(_) => Ok(Self::new(raw.index(Field::Row)?, raw.number(Field::Take)?)),
            None => raw.stick(Field::Move),
        }
    }
}

/// The turn of the board that a form was drawn for.
pub struct Turn(pub u64);

impl FromParams for Turn {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        raw.number(Field::Turn).map(Self)
    }
}

/// How a visitor arrived at a game: the turn and the notice that the redirect after an action adds.
#[derive(Clone, Copy)]
pub struct TurnParams {
    pub turn: Option<u64>,
    overtaken: Option<Overtaken>,
}

impl TurnParams {
    /// Why the action changed nothing, unless the game has moved on from the turn that it was about. The
    /// second half of a double click gets no notice, because its sender has what they asked for.
    pub fn notice_at(self, turn: u64) -> Option<FormError> {
        let is_shown = |&why: &Overtaken| self.turn == Some(turn) && why != Overtaken::Repeated;
        self.overtaken.filter(is_shown).map(FormError::Overtaken)
    }
}

impl FromParams for TurnParams {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        Ok(Self {
            turn: raw.number(Field::Turn).ok(),
            overtaken: raw.get(Field::Notice).and_then(Overtaken::read),
        })
    }
}
