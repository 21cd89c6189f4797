//! Reading rows, moves and rules as people type them, and writing them for links.

use std::{fmt, str::FromStr};

use super::{Bounds, Move, Position, Rule};

/// Why some text or numbers are not a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowsError {
    /// There are no numbers.
    #[error("no rows")]
    NoRows,
    /// Every row is zero.
    #[error("no sticks")]
    NoSticks,
    /// A row is below zero.
    #[error("{0:?} is negative")]
    Negative(String),
    /// A row has a decimal point.
    #[error("{0:?} is not a whole number")]
    Fraction(String),
    /// A row is not written in digits.
    #[error("{0:?} is not a number")]
    NotANumber(String),
    /// Something like `1,000`, which may be one row or two.
    #[error("{0:?} may be one row or two")]
    Ambiguous(String),
    /// There are more rows than allowed.
    #[error("{found} rows are more than {most}")]
    TooManyRows {
        /// How many there are.
        found: usize,
        /// How many are allowed.
        most: usize,
    },
    /// A row is longer than allowed.
    #[error("row {row} holds more than {most}")]
    TooManySticks {
        /// The row, counted from 1.
        row: usize,
        /// The most that a row may hold.
        most: u64,
    },
}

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
    let (row, take) = text.strip_prefix("row")?.split_once("-take")?;
    Some(Move::new(usize::try_from(read_number(row)?).unwrap_or(usize::MAX), read_number(take)?))
}

/// Reads one whole number. One too big to hold becomes `u64::MAX`, which every bound refuses.
pub(crate) fn read_number(text: &str) -> Option<u64> {
    let text: String = text.chars().map(plain).collect();
    digits(text.trim())
}

pub(crate) fn read_rows(text: &str, bounds: Bounds) -> Result<Position, RowsError> {
    let text = text.chars().map(plain).collect::<String>().to_lowercase();
    let mut rows: Vec<u64> = Vec::new();
    let words = text.trim_end().trim_end_matches('.').split(is_separator);
    for word in words.filter(|word| !matches!(*word, "" | "and")) {
        // A dash between numbers separates them; one that only leads a number is a minus sign.
        if word.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        {
            return Err(RowsError::Negative(word.into()));
        }
        for part in word.split('-').filter(|part| !part.is_empty()) {
            let sticks = digits(part).ok_or_else(|| not_whole(part))?;
            // Nobody writes a row as 000 or 050, so this was probably a thousands separator.
            if let (Some(before), 3, true) = (rows.last(), part.len(), part.starts_with('0')) {
                return Err(RowsError::Ambiguous(format!("{before},{part}")));
            }
            rows.push(sticks);
        }
    }
    bounds.check(&rows)?;
    let position = Position::of(rows);
    if position.is_over() { Err(RowsError::NoSticks) } else { Ok(position) }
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

fn digits(text: &str) -> Option<u64> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u64::MAX))
}

fn not_whole(word: &str) -> RowsError {
    if word.contains('.') && word.parse::<f64>().is_ok() {
        RowsError::Fraction(word.into())
    } else {
        RowsError::NotANumber(word.into())
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;&|+[](){}\"'".contains(c)
}

/// Maps what other keyboards and word processors produce to ASCII.
/// Unicode's own compatibility mapping will not do: it turns `2²` into `22`.
fn plain(c: char) -> char {
    let shift = |from: char, to: u8| char::from(to + (c as u32 - from as u32) as u8);
    match c {
        '！'..='～' => shift('！', b'!'),
        '٠'..='٩' => shift('٠', b'0'),
        '۰'..='۹' => shift('۰', b'0'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' => '-',
        '、' | '،' | '؛' => ',',
        '‘' | '’' | '“' | '”' => '"',
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => ' ',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, RowsError> {
        read_rows(text, Bounds::BOARD).map(|position| position.to_string())
    }

    #[test]
    fn rows_are_read_as_people_type_them() {
        for text in [
            "3,5,7",
            "3 5 7",
            "3-5-7",
            "3, 5, 7,",
            "3;5;7",
            "[3, 5, 7]",
            "3, 5 and 7",
            "3, 5, AND 7.",
            "3–5–7",
            "3 — 5 — 7",
            "3\t5\t7",
            "3\r\n5\r\n7\r\n",
            "3\u{a0}5\u{2009}7",
            "３，５，７",
            "３、５、７",
            "(3,5,7)",
            "\u{feff}3,5,7",
            "“3,5,7”",
            "٣،٥،٧",
            "03,05,07",
            "3, 5 & 7",
        ] {
            assert_eq!(read(text).as_deref(), Ok("3,5,7"), "{text:?}");
        }
    }

    #[test]
    fn empty_rows_keep_their_place() {
        assert_eq!(read("1,0,5").as_deref(), Ok("1,0,5"));
    }

    #[test]
    fn each_fault_in_rows_is_named() {
        use RowsError::*;
        for (text, fault) in [
            ("", NoRows),
            (" , ", NoRows),
            ("0,0", NoSticks),
            ("3, -5", Negative("-5".into())),
            ("3,−5", Negative("-5".into())),
            ("-3", Negative("-3".into())),
            ("2.5", Fraction("2.5".into())),
            ("three", NotANumber("three".into())),
            ("2²", NotANumber("2²".into())),
            ("1e3", NotANumber("1e3".into())),
            ("1,000", Ambiguous("1,000".into())),
            ("1 000", Ambiguous("1,000".into())),
            ("1 1 1 1 1 1 1 1 1 1 1", TooManyRows { found: 11, most: 10 }),
            ("357", TooManySticks { row: 1, most: 31 }),
            ("1,99999999999999999999999", TooManySticks { row: 2, most: 31 }),
        ] {
            assert_eq!(read(text), Err(fault), "{text:?}");
        }
    }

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
