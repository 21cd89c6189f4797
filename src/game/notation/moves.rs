//! Moves, as buttons and links write them.

use std::fmt;

use super::number::read_number;
use crate::game::{
    Move,
    any_move::{AnyMove, Square},
};

/// Writes `7,5`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.across, self.up)
    }
}

/// Writes `row2-take3`.
// Lynx shows a button's value in place of its text, so this has to be readable.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row{}-take{}", self.row, self.take)
    }
}

/// Writes `pin6-take2`, `queen3-5` or `row1-take2`.
impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pins { first, count } => write!(f, "pin{first}-take{count}"),
            Self::Queen { to: Square { across, up } } => write!(f, "queen{across}-{up}"),
            Self::Row(mv) => write!(f, "{mv}"),
        }
    }
}

/// Reads a move as a button writes it, or as a list does.
pub(crate) fn read_move(text: &str) -> Option<AnyMove> {
    let text = text.to_ascii_lowercase();
    let (kind, numbers) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (first, second) = numbers.split_once('-')?;
    let (first, second) = (read_number(first)?, read_number(second.trim_start_matches("take"))?);
    match kind {
        "pin" | "p" => Some(AnyMove::Pins { first, count: second }),
        "queen" | "q" => Some(AnyMove::Queen { to: Square::new(first, second) }),
        "row" | "" => Some(AnyMove::Row(Move::new(first.try_into().unwrap_or(usize::MAX), second))),
        _ => None,
    }
}

/// Writes `p6-2.q3-5.1-2`, short enough for the longest game to fit in a link.
pub(crate) fn write_moves(moves: impl Iterator<Item = AnyMove>) -> String {
    let short = |mv: AnyMove| match mv {
        AnyMove::Pins { first, count } => format!("p{first}-{count}"),
        AnyMove::Queen { to } => format!("q{}-{}", to.across, to.up),
        AnyMove::Row(Move { row, take }) => format!("{row}-{take}"),
    };
    Vec::from_iter(moves.map(short)).join(".")
}

pub(crate) fn read_moves(text: &str) -> Option<Vec<AnyMove>> {
    text.split(['.', ' ']).filter(|mv| !mv.is_empty()).map(read_move).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOVES: [AnyMove; 3] = [
        AnyMove::Row(Move::new(2, 10)),
        AnyMove::Pins { first: 6, count: 2 },
        AnyMove::Queen { to: Square::new(3, 0) },
    ];

    #[test]
    fn a_move_is_read_as_it_is_written() {
        for mv in MOVES {
            assert_eq!(read_move(&mv.to_string()), Some(mv));
        }
        for text in ["", "abc", "row1-take-3", "row-take", "row1-take1.5", "king1-2"] {
            assert_eq!(read_move(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_list_of_moves_is_read_as_it_is_written() {
        assert_eq!(write_moves(MOVES.into_iter()), "2-10.p6-2.q3-0");
        assert_eq!(read_moves("2-10.p6-2.q3-0"), Some(MOVES.into()));
    }
}
