//! Numbers and lists as another language writes them.

use super::number::{in_thousands, read_number};

/// Unlike the comma that it resembles, it never separates a list.
const ARABIC_THOUSANDS: char = '٬';

#[derive(Clone, Copy)]
pub(crate) struct NumberFormat<'a> {
    pub thousands_mark: char,
    /// What stands between the numbers of a list, such as `y`, separated by spaces.
    pub list_words: &'a str,
}

impl NumberFormat<'_> {
    /// `3, 5 y 10.000` becomes `3, 5 and 10000`, which `read_rows` understands.
    pub fn normalise(self, text: &str) -> String {
        let chars: Vec<char> =
            text.chars().map(|c| if self.is_mark(c) { self.thousands_mark } else { c }).collect();
        let kind = |c: char| {
            (c.is_alphabetic(), c.is_numeric() || self.is_mark(c) || c == ARABIC_THOUSANDS)
        };
        let mut english = String::new();
        for run in chars.chunk_by(|&one, &next| kind(one) == kind(next)).map(String::from_iter) {
            // Arabic joins its word to the numbers, but the e of 1e3 is no word.
            let stands_apart = !run.is_ascii() || !english.ends_with(|c: char| c.is_ascii_digit());
            let number =
                in_thousands(run.trim_end_matches(self.thousands_mark), self.thousands_mark);
            let arabic = || read_number(&run).filter(|_| run.contains(ARABIC_THOUSANDS));
            match number.filter(|_| self.is_mark(self.thousands_mark)).or_else(arabic) {
                Some(number) => {
                    english += &format!(
                        "{number}{}",
                        if run.ends_with(self.thousands_mark) { " " } else { "" }
                    )
                }
                None if stands_apart
                    && self.list_words.split(' ').any(|word| word == run.to_lowercase()) =>
                {
                    english += " and "
                }
                None => english += &run,
            }
        }
        english
    }

    /// A comma or a plain space may as well be separating rows, so those are left to be asked
    /// about.
    fn is_mark(self, c: char) -> bool {
        let is_fixed_space = |c| matches!(c, '\u{a0}' | '\u{2009}' | '\u{202f}');
        !", ".contains(c) && c == self.thousands_mark
            || is_fixed_space(c) && is_fixed_space(self.thousands_mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Bounds, notation::read_rows};

    #[test]
    fn rows_are_read_as_each_language_writes_them() {
        for (thousands_mark, list_words, text, rows) in [
            ('.', "y e", "3, 5 Y 7.", Some("3,5,7")),
            ('.', "y e", "10.000 y 1.234.567.", Some("10000,1234567")),
            ('.', "y e", "1e3", None),
            ('.', "y e", "2.5", None),
            ('.', "y e", "3 yes 5", None),
            ('\u{202f}', "et", "1\u{202f}234, 5\u{a0}678 et\u{a0}9", Some("1234,5678,9")),
            ('\u{202f}', "et", "3\u{a0}5 100\u{a0}; 7", Some("3,5,100,7")),
            (',', "و", "٣، ٥ و٧", Some("3,5,7")),
            (',', "و", "3و5و7", Some("3,5,7")),
            (',', "و", "١٬٢٣٤، ١٠٬٠٠٠", Some("1234,10000")),
            (',', "and", "100,200", Some("100,200")),
        ] {
            let english = NumberFormat { thousands_mark, list_words }.normalise(text);
            let read = read_rows(&english, Bounds::ANY).map(|rows| rows.to_string());
            assert_eq!(read.ok().as_deref(), rows, "{text}");
        }
    }
}
