//! Every generated sentence, whole and with its plurals. Fixed prose is in the templates.

pub(super) mod fields;
pub mod hint;
pub mod lesson;
pub mod play;
pub mod problems;
pub mod puzzle;
pub mod review;
pub mod theory;

use std::fmt::{Display, Write};

use crate::game::Position;

/// `1,286`.
pub fn number(number: u64) -> String {
    let mut text = number.to_string();
    for comma in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// `1 stick`, `2 sticks`: for nouns that take an s.
pub fn count(how_many: u64, noun: &str) -> String {
    [number(how_many).as_str(), " ", noun, if how_many == 1 { "" } else { "s" }].concat()
}

/// `1, 3 and 5`.
pub fn list<T: Display>(items: &[T], last_joint: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        let _ = match index {
            0 => write!(text, "{item}"),
            _ if index + 1 == items.len() => write!(text, " {last_joint} {item}"),
            _ => write!(text, ", {item}"),
        };
    }
    text
}

/// Rows have no thousands separators, which would look like more rows.
pub fn rows(position: &Position) -> String {
    list(position.rows(), "and")
}

/// `3-5-7`.
pub fn dashed(position: &Position) -> String {
    position.to_string().replace(',', "-")
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_grouped() {
        let written = [0, 999, 1000, 13_805, 100_000, 30_045_014].map(super::number);
        assert_eq!(written, ["0", "999", "1,000", "13,805", "100,000", "30,045,014"]);
    }
}
