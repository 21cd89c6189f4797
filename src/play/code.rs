//! Codes that people read out and type.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::notation::to_ascii;

/// No two of these look alike, and with no vowel among them they spell no words.
const ALPHABET: &[u8; 24] = b"3479BCDFGHJKMNPQRSTVWXYZ";
const BASE: u128 = ALPHABET.len() as u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Code<const LENGTH: u32>(u128);

pub(crate) type ClassCode = Code<5>;
/// For `/continue`. It has 64 bits, so that it cannot be guessed.
pub(crate) type DeviceCode = Code<14>;
/// A class's code, followed by 68 random bits.
pub(crate) type TeacherKey = Code<20>;

impl TeacherKey {
    const SECRETS: u128 = BASE.pow(15);

    pub fn new(class: ClassCode, random: u128) -> Self {
        Self(class.0 * Self::SECRETS + random % Self::SECRETS)
    }

    pub fn class(self) -> ClassCode {
        Code(self.0 / Self::SECRETS)
    }
}

impl<const LENGTH: u32> Code<LENGTH> {
    pub fn from_random(number: u128) -> Self {
        Self(number % BASE.pow(LENGTH))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..BASE.pow(LENGTH)).map(Self)
    }

    /// Reads it in any case, and with any spaces or dashes.
    pub fn read(text: &str) -> Option<Self> {
        let digit =
            |c: char| ALPHABET.iter().position(|&own| char::from(own) == c.to_ascii_uppercase());
        let typed = text.chars().map(to_ascii).filter(|c| c.is_alphanumeric());
        let digits: Vec<usize> = typed.map(digit).collect::<Option<_>>()?;
        (digits.len() == LENGTH as usize)
            .then(|| Self(digits.iter().fold(0, |sum, &digit| sum * BASE + digit as u128)))
    }

    /// In groups of five, for typing.
    pub fn spaced(self) -> String {
        let letters: Vec<char> = self.to_string().chars().collect();
        letters.chunks(5).map(String::from_iter).collect::<Vec<_>>().join(" ")
    }
}

impl<const LENGTH: u32> From<Code<LENGTH>> for u128 {
    fn from(code: Code<LENGTH>) -> Self {
        code.0
    }
}

impl<const LENGTH: u32> fmt::Display for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |place| char::from(ALPHABET[(self.0 / BASE.pow(place) % BASE) as usize]);
        f.write_str(&(0..LENGTH).rev().map(letter).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        let code = ClassCode::read("K7M4P").unwrap();
        assert_eq!(code.to_string(), "K7M4P");
        for typed in ["k7m4p", " K7 M4P ", "k7-m4p.", "Ｋ７Ｍ４Ｐ"] {
            assert_eq!(ClassCode::read(typed), Some(code), "{typed}");
        }
        assert_eq!(["K7M4", "K7M4PP", "K7M4O", ""].map(ClassCode::read), [None; 4]);
    }
}
