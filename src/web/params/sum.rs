//! Reads a sum of games and its moves from a query or a form, and writes the fields that give one.

use super::{from_params::FromParams, raw::RawParams};
use crate::{
    field::Field,
    game::{
        Bounds, Move, Rule,
        notation::{read_sum_move, read_sum_moves, write_list},
        sum::{IllegalSumMove, MOST_PINS, MOST_STEPS, Square, Sum, SumMove},
    },
    problem::{Problem, Reason},
};

impl FromParams for Sum {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        if raw.choice::<Rule>(Field::Rule)? == Rule::Misere {
            return Err(raw.invalid(Field::Rule, Reason::MisereInASum));
        }
        let runs = raw.list(Field::Pins, Reason::NotPins)?.unwrap_or_default();
        let pins = runs.iter().fold(0, |pins: u64, &run| pins.saturating_add(run));
        // A game under way has a run of 0 for each pin that has fallen beside a gap.
        if pins > MOST_PINS || pins + runs.len() as u64 > 2 * MOST_PINS {
            return Err(raw.invalid(Field::Pins, Reason::NotPins));
        }
        let is_empty = |rows: Vec<u64>| rows.iter().all(|&sticks| sticks == 0);
        let has_rows =
            !raw.list(Field::Rows, Reason::NoParts).is_ok_and(|rows| rows.is_none_or(is_empty));
        let rows = if has_rows { raw.rows(Bounds::BOARD)? } else { None };
        let runs = if pins == 0 { &[] } else { &runs[..] };
        let sum =
            Self::new(runs, square(raw, Field::Queen)?, rows.as_ref().map_or(&[], |it| it.rows()));
        if sum.is_over() {
            return Err(raw.invalid(Field::Pins, Reason::NoParts));
        }
        Ok(sum)
    }
}

pub fn square(raw: &RawParams, field: Field) -> Result<Option<Square>, Problem> {
    match raw.list(field, Reason::NotASquare)?.as_deref() {
        None => Ok(None),
        Some(&[across @ ..=MOST_STEPS, up @ ..=MOST_STEPS]) => Ok(Some(Square::new(across, up))),
        Some(_) => Err(raw.invalid(field, Reason::NotASquare)),
    }
}

/// The moves so far, as a link holds them.
pub fn sum_moves(raw: &RawParams) -> Result<Vec<SumMove>, Problem> {
    read_sum_moves(raw.get(Field::Moves).unwrap_or_default())
        .ok_or_else(|| raw.invalid(Field::Moves, Reason::NotAMove))
}

/// Whether a button on the board or the short form was sent.
pub fn has_sum_move(raw: &RawParams) -> bool {
    raw.has_move() || raw.has(Field::Pin) || raw.has(Field::To)
}

/// A move from a button, or from the short form, which has boxes for each part.
impl FromParams for SumMove {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        if let Some(text) = raw.get(Field::Move) {
            return read_sum_move(text).ok_or_else(|| raw.invalid(Field::Move, Reason::NotAMove));
        }
        let mut pins = raw.list(Field::Pin, Reason::NotANumber)?.unwrap_or_default();
        pins.sort_unstable();
        match (&pins[..], square(raw, Field::To)?, raw.filled(Field::Take)) {
            (&[first], None, None) => Ok(Self::Pins { first, count: 1 }),
            (&[first, second], None, None) if second - first == 1 => {
                Ok(Self::Pins { first, count: 2 })
            }
            ([_, ..], None, None) => Err(IllegalSumMove::NotTouching.into()),
            ([], Some(square), None) => Ok(Self::Queen(square)),
            ([], None, Some(_)) => Move::parse(raw).map(Self::Row),
            _ => Err(raw.invalid(Field::Move, Reason::NotOnePart)),
        }
    }
}

pub fn sum_fields(sum: &Sum) -> impl Iterator<Item = (Field, String)> + use<> {
    let queen = sum.queen.map(|square| square.to_string()).unwrap_or_default();
    let fields = [
        (Field::Pins, write_list(&sum.runs())),
        (Field::Queen, queen),
        (Field::Rows, write_list(&sum.rows)),
    ];
    fields.into_iter().filter(|(_, value)| !value.is_empty())
}
