//! Settings with a few fixed values, and the names that forms and links give them.

use crate::{
    coach::puzzle::Grade,
    game::{Rule, Side, notation::to_ascii},
    play::{First, Hints, Opponent},
    solver::opponent::Level,
};

pub trait Choice: Copy + PartialEq + 'static {
    /// In the order in which a form offers them.
    const NAMES: &'static [(Self, &'static str)];

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(choice, _)| choice)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(choice, _)| *choice == self).map_or("", |(_, name)| name)
    }

    /// Ignores case, surrounding space and the accent in "misère".
    fn read(text: &str) -> Option<Self> {
        let text: String = text.chars().map(to_ascii).collect();
        let text =
            text.trim().to_lowercase().replace(['è', 'é'], "e").replace(['\u{300}', '\u{301}'], "");
        Self::NAMES.iter().find(|(_, name)| *name == text).map(|&(choice, _)| choice)
    }
}

impl Choice for Rule {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::Normal, "normal"), (Self::Misere, "misere")];
}

impl Choice for Opponent {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Computer(Level::Easy), "easy"),
        (Self::Computer(Level::Medium), "medium"),
        (Self::Computer(Level::Perfect), "perfect"),
        (Self::Friend, "friend"),
        (Self::Remote, "remote"),
    ];
}

impl Choice for Level {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Perfect, "perfect")];
}

impl Choice for First {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::You, "you"), (Self::Computer, "computer")];
}

impl Choice for Hints {
    const NAMES: &'static [(Self, &'static str)] = &[(Self::On, "on"), (Self::Off, "off")];
}

impl Choice for Grade {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];
}

impl Choice for Side {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::First, "first"), (Self::Second, "second")];
}

/// Whether one row is shown as sticks that go, or as a count that rises.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Down,
    Up,
}

impl Choice for Direction {
    const NAMES: &'static [(Self, &'static str)] = &[(Self::Down, "down"), (Self::Up, "up")];
}

/// What a redirect has to tell the board that it leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    Stale,
    Reset,
    SeatTaken,
}

impl Choice for Notice {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::Stale, "stale"), (Self::Reset, "reset"), (Self::SeatTaken, "taken")];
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
