//! Reading rows, numbers and moves as people type them, and writing them for links.

mod format;
mod moves;
mod number;
mod rows;

use std::{fmt, str::FromStr};

use super::{Bounds, Position, RowsError, takes::Takes};

pub(crate) use self::{
    format::NumberFormat,
    moves::{read_move, read_moves, write_moves},
    number::{read_number, to_ascii},
    rows::{read_as_thousands, read_list, read_ranges, read_rows},
};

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
        f.write_str(&write_list(self.rows()))
    }
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_list(&self.amounts()))
    }
}

/// Writes `1,11`.
pub(crate) fn write_list(numbers: &[u64]) -> String {
    let mut text = String::new();
    for &number in numbers {
        text.push_str(if text.is_empty() { "" } else { "," });
        text.push_str(itoa::Buffer::new().format(number));
    }
    text
}
