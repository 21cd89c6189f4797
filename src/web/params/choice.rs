//! Settings with a few fixed values, and the names that forms and links give them.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    game::{Rule, Side, notation::to_ascii},
    play::Opponent,
    solver::opponent::Level,
};

/// Any enum that derives strum's `VariantArray` and `IntoStaticStr` is one.
pub trait Choice: Copy + PartialEq + 'static {
    /// In the order in which a form offers them.
    const ALL: &[Self];

    fn name(self) -> &'static str;

    /// Ignores case, surrounding space and the accent in "misère".
    fn read(text: &str) -> Option<Self> {
        let text: String = text.chars().map(to_ascii).collect();
        let text =
            text.trim().to_lowercase().replace(['è', 'é'], "e").replace(['\u{300}', '\u{301}'], "");
        Self::ALL.iter().copied().find(|choice| choice.name() == text)
    }
}

impl<T: VariantArray + Into<&'static str> + Copy + PartialEq> Choice for T {
    const ALL: &[Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

// `Rule` and `Side` are public, so they do not implement strum's traits.
impl Choice for Rule {
    const ALL: &[Self] = &[Self::Normal, Self::Misere];

    fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Misere => "misere",
        }
    }
}

impl Choice for Side {
    const ALL: &[Self] = &[Self::First, Self::Second];

    fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }
}

impl Choice for Opponent {
    const ALL: &[Self] = &[
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Perfect),
        Self::Friend,
        Self::Remote,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Friend => "friend",
            Self::Remote => "remote",
        }
    }
}

/// Whether one row is shown as sticks that go, or as a count that rises.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    #[default]
    Down,
    Up,
}

/// The `hint` parameter: how much of a hint to show.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum HintStep {
    /// One move, with a reason that needs no binary.
    Why,
    /// The arithmetic, and every winning move.
    Moves,
}

/// The `done` parameter, by which a redirect tells a page what has just happened.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Done {
    /// The score has been reset.
    Reset,
    /// This browser has become another's player.
    Joined,
    /// This browser has been signed out.
    Left,
    /// The player's other browsers have been signed out.
    Alone,
    /// This browser has given back its number in a class.
    Returned,
    /// The class has another activity.
    Changed,
    Round,
    Renamed,
    /// The class has another code.
    Recoded,
    Freed,
    Cleared,
    /// A sitting has been moved to this number.
    Moved,
    /// A browser has been removed as a teacher.
    Removed,
    Deleted,
    /// A pupil's game in a pair has been cancelled.
    Cancelled,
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
}
