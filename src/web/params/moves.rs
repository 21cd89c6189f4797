//! Reads a move from a button on the board, or from the short form.

use super::{board::square, from_params::FromParams, raw::RawParams};
use crate::{
    field::Field,
    game::{AnyMove, Bounds, IllegalMove, Move},
    problem::{Problem, Reason},
};

impl FromParams for AnyMove {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let in_row = || Ok(Move::new(raw.index(Field::Row)?, raw.number(Field::Take)?).into());
        if raw.has(Field::Total) {
            let take = raw.number(Field::Total)?.saturating_sub(raw.number(Field::From)?);
            return Ok(Move::new(1, take).into());
        }
        if !raw.has(Field::Pin) && !raw.has(Field::To) {
            return if raw.has(Field::Take) { in_row() } else { raw.button(Field::Move) };
        }
        // A sum's short form has boxes for each part.
        let mut pins = raw.list(Field::Pin, Reason::NotANumber)?.unwrap_or_default();
        pins.sort_unstable();
        match (&pins[..], square(raw, Field::To, Bounds::BOARD)?, raw.filled(Field::Take)) {
            (&[first], None, None) => Ok(Self::Pins { first, count: 1 }),
            (&[first, second], None, None) if second - first == 1 => {
                Ok(Self::Pins { first, count: 2 })
            }
            ([_, ..], None, None) => Err(IllegalMove::NotTouching.into()),
            ([], Some(to), None) => Ok(Self::Queen { to }),
            ([], None, Some(_)) => in_row(),
            _ => Err(raw.invalid(Field::Move, Reason::NotOnePart)),
        }
    }
}

/// For the pages that have only sticks.
impl FromParams for Move {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(AnyMove::parse(raw)?.in_row().ok_or(IllegalMove::NoSuchPart)?)
    }
}

impl RawParams {
    /// Whether a button on the board or the short form was sent.
    pub fn has_move(&self) -> bool {
        self.accept(&[Field::Row, Field::From]);
        [Field::Move, Field::Take, Field::Total, Field::Pin, Field::To]
            .into_iter()
            .any(|field| self.has(field))
    }
}
