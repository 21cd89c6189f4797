//! Codes that people read out and type.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::notation::to_ascii;

/// No two of these look alike, and there is no vowel among them.
const ALPHABET: &[u8; 24] = b"3479BCDFGHJKMNPQRSTVWXYZ";
const BASE: u128 = ALPHABET.len() as u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Code<const LENGTH: u32>(u128);

pub(crate) type ClassCode = Code<5>;
/// A class's first code. Records name the class by it for good, whatever code it is given later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ClassId(pub ClassCode);
/// For `/continue`. It has 64 bits, so that it cannot be guessed.
pub(crate) type DeviceCode = Code<14>;
/// A class's id, followed by 68 random bits.
pub(crate) type TeacherKey = Code<20>;

impl TeacherKey {
    const SECRETS: u128 = BASE.pow(15);

    pub fn new(class: ClassId, random: u128) -> Self {
        Self(u128::from(class) * Self::SECRETS + random % Self::SECRETS)
    }

    /// Hides its secret from whoever lacks the `mask`. Masking it again gives it back.
    pub fn masked(self, mask: u128) -> Self {
        Self::new(self.class(), mask % Self::SECRETS + Self::SECRETS - self.0 % Self::SECRETS)
    }

    pub fn class(self) -> ClassId {
        ClassId(Code(self.0 / Self::SECRETS))
    }
}

/// The consonants of rude and hateful words in the site's languages.
const RUDE: &str = "BCH BJ BSRD BTC BTT CBRN CCK CJN CMS CNRD CNT CRP CZN DCK DMN DMW DPR FCK FDP FDS FGG \
    FGT FKN FKR FKS FKY FTZ FVC FVK FXK GFY GTF GYZ HDP HH HMS HRN HRS HTR JDR JW JZ KCK KK KNT KYS MFK MMD \
    MRD NGG NGR NSDP NTM NZ PDF PDJ PHK PNC PND PNS PQP PRN PRR PSS PTN PTS PVT QQ RPD RPS RSCH RTD SCHS SCK \
    SHT SKS SPZ SS STD STF SX TMR TNC TWT TTS VGN VSF VTF WCHS WHR WKR WNK WTF WXR XX";

impl ClassCode {
    /// Whether it is fit to put on a classroom wall. 3 and 4 are left out, since they pass for E
    /// and A. 7 and 9 pass for T and G, or are read past.
    pub fn is_inoffensive(self) -> bool {
        let text = self.to_string();
        let readings = [text.replace('7', "T").replace('9', "G"), text.replace(['7', '9'], "")];
        !text.contains(['3', '4'])
            && !RUDE.split(' ').any(|word| readings.iter().any(|reading| reading.contains(word)))
    }
}

impl From<ClassId> for u128 {
    fn from(id: ClassId) -> Self {
        id.0.into()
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
    fn rude_codes_are_unfit_and_millions_are_left() {
        for code in ["FCK4H", "KKK9S", "BF7CK", "SH7BB", "BS3XY", "BN99R", "W7FBB"] {
            assert!(!ClassCode::read(code).unwrap().is_inoffensive(), "{code}");
        }
        let fit = ClassCode::all().step_by(1009).filter(|code| code.is_inoffensive()).count();
        assert!(fit * 1009 > 4_000_000, "{fit}");
    }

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
