//! The moves of a sum, as buttons and links write them.

use std::fmt;

use super::number::read_number;
use crate::game::{
    Move,
    sum::{Square, SumMove},
};

/// Writes `7,5`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.across, self.up)
    }
}

/// Writes `pin6-take2`, `queen3-5` or `row1-take2`.
impl fmt::Display for SumMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pins { first, count } => write!(f, "pin{first}-take{count}"),
            Self::Queen(Square { across, up }) => write!(f, "queen{across}-{up}"),
            Self::Row(mv) => write!(f, "{mv}"),
        }
    }
}

/// Writes `1,11`.
pub(crate) fn write_list(numbers: &[u64]) -> String {
    Vec::from_iter(numbers.iter().map(u64::to_string)).join(",")
}

/// Reads a move as a button writes it, or as a list does.
pub(crate) fn read_sum_move(text: &str) -> Option<SumMove> {
    let text = text.to_ascii_lowercase();
    let (kind, numbers) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (first, second) = numbers.split_once('-')?;
    let (first, second) = (read_number(first)?, read_number(second.trim_start_matches("take"))?);
    match kind {
        "pin" | "p" => Some(SumMove::Pins { first, count: second }),
        "queen" | "q" => Some(SumMove::Queen(Square::new(first, second))),
        "row" | "" => Some(SumMove::Row(Move::new(first.try_into().ok()?, second))),
        _ => None,
    }
}

/// Writes `p6-2.q3-5.1-2`, short enough for the longest game to fit in a link.
pub(crate) fn write_sum_moves(moves: &[SumMove]) -> String {
    let short = |mv: &SumMove| match *mv {
        SumMove::Pins { first, count } => format!("p{first}-{count}"),
        SumMove::Queen(Square { across, up }) => format!("q{across}-{up}"),
        SumMove::Row(Move { row, take }) => format!("{row}-{take}"),
    };
    Vec::from_iter(moves.iter().map(short)).join(".")
}

pub(crate) fn read_sum_moves(text: &str) -> Option<Vec<SumMove>> {
    text.split(['.', ' ']).filter(|mv| !mv.is_empty()).map(read_sum_move).collect()
}
