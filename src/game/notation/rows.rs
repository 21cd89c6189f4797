//! A list of rows, however it is typed or pasted.

use super::number::{THOUSANDS_MARKS, digits, in_thousands, to_ascii};
use crate::game::{Bounds, Position, RowsError, Takes};

pub(crate) fn read_rows(text: &str, bounds: Bounds) -> Result<Position, RowsError> {
    let text = normalise(text);
    let rows = read_numbers(&text)?;
    bounds.check(&rows)?;
    let position = Position::of(rows);
    if position.is_over() {
        return Err(RowsError::NoSticks);
    }
    match thousands(&text) {
        // With one kind of separator throughout, the list is the likelier meaning.
        Some((rows, first)) if rows.len() > 1 => Err(RowsError::Ambiguous(first.into())),
        _ => Ok(position),
    }
}

/// A list of small numbers, in any of the forms that rows take.
pub(crate) fn read_list(text: &str) -> Option<Vec<u64>> {
    read_numbers(&normalise(text)).ok().filter(|list| !list.is_empty())
}

/// The amounts in a list, where two numbers joined by a dash stand for a range. Three or more
/// joined by dashes are a plain list. `None` if that gives an amount that no move may take.
pub(crate) fn read_ranges(text: &str) -> Option<Takes> {
    let text = normalise(text).split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let mut amounts = Vec::new();
    for word in words(&text) {
        match read_list(word)?[..] {
            [low, high] if low < high && high <= Takes::LARGEST => amounts.extend(low..=high),
            ref list => amounts.extend(list),
        }
    }
    Takes::of_any_size(&amounts)
}

/// The other way to read `text`, if some of its separators could be marking thousands.
pub(crate) fn read_as_thousands(text: &str) -> Option<Position> {
    Position::new(thousands(&normalise(text))?.0).ok()
}

fn normalise(text: &str) -> String {
    let text = text.chars().map(to_ascii).collect::<String>().to_lowercase();
    let text = text.trim_end().trim_end_matches('.');
    without_labels(text).unwrap_or_else(|| text.into())
}

/// Takes every separator to end a number.
fn read_numbers(text: &str) -> Result<Vec<u64>, RowsError> {
    let mut rows: Vec<u64> = Vec::new();
    for word in words(text) {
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
    Ok(rows)
}

/// The rows, and the first that is written in thousands, if some mark groups digits by three
/// wherever it stands between them.
fn thousands(text: &str) -> Option<(Vec<u64>, &str)> {
    THOUSANDS_MARKS.iter().find_map(|&mark| {
        let runs = text.split(|c: char| c != mark && !c.is_ascii_digit());
        let numbers: Vec<&str> =
            runs.map(|run| run.trim_matches(mark)).filter(|run| !run.is_empty()).collect();
        let first = numbers.iter().find(|number| number.contains(mark))?;
        let rows = numbers.iter().map(|number| digits(number).or(in_thousands(number, mark)));
        Some((rows.collect::<Option<_>>()?, *first))
    })
}

/// `a = 3, b = 5` or `row 1: 3` with the names left out. `None` if more than a name would go.
fn without_labels(text: &str) -> Option<String> {
    let (labelled, last) = text.rsplit_once(['=', ':'])?;
    let mut rest = String::new();
    for (index, piece) in labelled.split(['=', ':']).enumerate() {
        let (numbers, label) = piece.split_at(piece.find(char::is_alphabetic)?);
        let is_name = words(label).count() <= 2 && !label.contains([',', ';', '\n']);
        // Every name but the first follows the number of the name before it.
        let is_in_place = match index {
            0 => words(numbers).next().is_none(),
            _ => words(numbers).next().is_some() && numbers.ends_with(is_separator),
        };
        if !(is_name && is_in_place) {
            return None;
        }
        rest.extend([numbers, ";"]);
    }
    Some(rest + last)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !matches!(*word, "" | "and"))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;&|+[](){}\"'".contains(c)
}

fn not_whole(word: &str) -> RowsError {
    if word.contains('.') && word.parse::<f64>().is_ok() {
        RowsError::Fraction(word.into())
    } else {
        RowsError::NotANumber(word.into())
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
            "३,५,७",
            "A = 3, B = 5, C = 7",
            "a=3 b=5 and c=7",
            "Row 1: 3\nRow 2: 5\nRow 3: 7",
            "{\"heap A\": 3, \"heap B\": 5, \"heap C\": 7}",
            "rows: 3, 5, 7",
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
            ("a = three, b = 5", NotANumber("a".into())),
            ("a = 3, five, b = 5", NotANumber("a".into())),
            ("3,5;rule=misere", NotANumber("rule=misere".into())),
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
    fn thousands_among_other_separators_are_a_question() {
        for (text, first, other) in [
            ("1,234 2,345", "1,234", "1234,2345"),
            ("1,234, 2,345", "1,234", "1234,2345"),
            ("7; 1 234 567", "1 234 567", "7,1234567"),
            ("1'234 and 5", "1'234", "1234,5"),
        ] {
            assert_eq!(read_rows(text, Bounds::ANY), Err(RowsError::Ambiguous(first.into())));
            assert_eq!(read_as_thousands(text).unwrap().to_string(), other);
        }
    }

    #[test]
    fn one_separator_throughout_makes_a_list() {
        let both = |text| {
            let other = read_as_thousands(text).map(|position| position.to_string());
            (read_rows(text, Bounds::ANY).unwrap().to_string(), other)
        };
        assert_eq!(both("1,234,567"), ("1,234,567".into(), Some("1234567".into())));
        for text in ["100, 200, 300", "100, 200 and 300", "100-200-300"] {
            assert_eq!(both(text), ("100,200,300".into(), None));
        }
        assert_eq!(both("1,23,456 7"), ("1,23,456,7".into(), None));
    }
}
