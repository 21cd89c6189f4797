//! Reading rows, numbers and moves as people type them, and writing them for links.

mod format;
mod number;
mod rows;
mod sum;

use std::{fmt, str::FromStr};

pub(crate) use self::{
    format::NumberFormat,
    number::{read_number, to_ascii},
    rows::{read_as_thousands, read_list, read_ranges, read_rows},
    sum::{read_sum_move, read_sum_moves, write_list, write_sum_moves},
};
use super::{Bounds, Move, Position, RowsError};

/// Reads `3,5,7`, `3 5 7`, `3-5-7`, `[3, 5 and 7]` and the like.
impl FromStr for Position {
    type Err = RowsError;

    fn from_str(text: &str) -> Result<Self, RowsError> {
        read_rows(text, Bounds::ANY)
    }
}

/// Writes `3,5,7`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, sticks) in self.rows().iter().enumerate() {
            write!(f, "{}{sticks}", if index == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}

/// Writes `row2-take3`.
// Lynx shows a button's value in place of its text, so this has to be readable.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row{}-take{}", self.row, self.take)
    }
}

pub(crate) fn read_move(text: &str) -> Option<Move> {
    let text = text.to_ascii_lowercase();
    let (row, take) = text.strip_prefix("row")?.split_once("-take")?;
    Some(Move::new(usize::try_from(read_number(row)?).unwrap_or(usize::MAX), read_number(take)?))
}

/// Writes `2-3.1-1`, short enough for the longest game to fit in a link.
pub(crate) fn write_moves(moves: impl Iterator<Item = Move>) -> String {
    moves.map(|mv| format!("{}-{}", mv.row, mv.take)).collect::<Vec<_>>().join(".")
}

/// Reads `2-3.1-1`.
pub(crate) fn read_moves(text: &str) -> Option<Vec<Move>> {
    let read = |text: &str| {
        let (row, take) = text.split_once('-')?;
        Some(Move::new(read_number(row)?.try_into().ok()?, read_number(take)?))
    };
    text.split(['.', ' ']).filter(|mv| !mv.is_empty()).map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_read_as_it_is_written() {
        let mv = Move::new(2, 3);
        assert_eq!(read_move(&mv.to_string()), Some(mv));
        for text in ["", "abc", "row1-take-3", "row-take", "row1-take1.5"] {
            assert_eq!(read_move(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_list_of_moves_is_read_as_it_is_written() {
        let moves = vec![Move::new(2, 3), Move::new(1, 10)];
        assert_eq!(write_moves(moves.iter().copied()), "2-3.1-10");
        assert_eq!(read_moves("2-3.1-10"), Some(moves));
    }
}
