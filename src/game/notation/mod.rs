//! Reading rows, moves and rules as people type them, and writing them for links.

mod number;
mod rows;

use std::{fmt, str::FromStr};

use self::number::plain;
pub use self::rows::RowsError;
pub(crate) use self::{
    number::read_number,
    rows::{read_as_thousands, read_rows},
};
use super::{Bounds, Move, Position, Rule};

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

/// A setting with a few fixed values, each with the name that forms and links use.
pub(crate) trait Choice: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// Ignores case, surrounding space and the accent in "misère".
    fn read(text: &str) -> Option<Self> {
        let text: String = text.chars().map(plain).collect();
        let text =
            text.trim().to_lowercase().replace(['è', 'é'], "e").replace(['\u{300}', '\u{301}'], "");
        Self::ALL.iter().copied().find(|choice| choice.name() == text)
    }
}

impl Choice for Rule {
    const ALL: &'static [Self] = &[Self::Normal, Self::Misere];

    fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Misere => "misere",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn misere_is_read_with_or_without_its_accent() {
        for text in ["Misère", "misère", "MISERE", "MISÈRE", " mise\u{300}re "] {
            assert_eq!(Rule::read(text), Some(Rule::Misere), "{text:?}");
        }
        assert_eq!(Rule::read("misery"), None);
    }

    #[test]
    fn a_move_is_read_as_it_is_written() {
        let mv = Move::new(2, 3);
        assert_eq!(read_move(&mv.to_string()), Some(mv));
        for text in ["", "abc", "row1-take-3", "row-take", "row1-take1.5"] {
            assert_eq!(read_move(text), None, "{text:?}");
        }
    }
}
