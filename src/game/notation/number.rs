//! Whole numbers, in the digits of any script.

use icu_properties::{CodePointMapData, props::GeneralCategory};

/// What people write between thousands. A full stop is not here: `1.000` may be one.
pub(super) const THOUSANDS_MARKS: [char; 3] = [',', ' ', '\''];

/// Reads one whole number. One too big to hold becomes `u64::MAX`, which every bound refuses.
pub(crate) fn read_number(text: &str) -> Option<u64> {
    digits(text).or_else(|| {
        let text: String = text.chars().map(to_ascii).collect();
        let text = text.trim();
        digits(text).or_else(|| THOUSANDS_MARKS.iter().find_map(|&mark| in_thousands(text, mark)))
    })
}

pub(super) fn digits(text: &str) -> Option<u64> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u64::MAX))
}

/// `1,234,567`, where `mark` is the comma.
pub(super) fn in_thousands(text: &str, mark: char) -> Option<u64> {
    let (first, rest) = text.split_once(mark)?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3);
    digits(&text.replace(mark, "")).filter(|_| is_grouped)
}

/// Maps what other keyboards and word processors produce to ASCII.
/// Unicode's own compatibility mapping will not do: it turns `2²` into `22`.
pub(crate) fn to_ascii(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '、' | '،' | '؛' | '٬' => ',',
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => ' ',
        '\u{2066}'..='\u{2069}' | '\u{61c}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => decimal_digit(c).unwrap_or(c),
    }
}

/// Unicode keeps each script's digits together, from 0 to 9, and promises that it always will.
fn decimal_digit(c: char) -> Option<char> {
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |&code: &u32| categories.get32(code) == GeneralCategory::DecimalNumber;
    // Some sets of ten follow one another with no gap.
    let place = (0..=u32::from(c)).rev().take_while(is_digit).count().checked_sub(1)?;
    char::from_digit(place as u32 % 10, 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_of_any_script_are_read() {
        for text in ["३०९", "৩০৯", "๓๐๙", "၃၀၉", "٣٠٩", "۳۰۹", "３０９", "𝟑𝟎𝟗", "𝟹𝟶𝟿", "𞥓𞥐𞥙"]
        {
            assert_eq!(read_number(text), Some(309), "{text}");
        }
        for text in ["2²", "½", "Ⅲ", "③", "三"] {
            assert_eq!(read_number(text), None, "{text}");
        }
    }

    #[test]
    fn one_number_may_be_written_in_thousands() {
        for text in ["1,000", "1 000", "1\u{202f}000", "1'000", "1’000", "١٬٠٠٠"] {
            assert_eq!(read_number(text), Some(1000), "{text}");
        }
        for text in ["1,00", "1,0000", "1000,000", "0,100", ",000", "1,000 000", "1.000", "3,5"] {
            assert_eq!(read_number(text), None, "{text}");
        }
    }
}
