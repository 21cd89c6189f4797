//! The lessons' positions, first lesson first. Their words are in `locales/*/lessons.ftl`.
//!
//! Stored progress and links use each lesson's name and each exercise's place, so add exercises at
//! the end of a lesson and never rename one.

use crate::game::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    OneRow,
    TwoRows,
    Pairs,
    ThreeRows,
    Groups,
    Balance,
    Binary,
    Misere,
    Marienbad,
}

#[derive(Debug)]
pub struct Lesson {
    pub topic: Topic,
    pub name: &'static str,
    pub lens: Lens,
    pub exercises: &'static [Exercise],
}

/// How much theory a lesson may use in its drawings and reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lens {
    Sticks,
    /// Rows are drawn in groups.
    Groups,
    /// Unpaired groups are marked too.
    Balance,
    /// And there is the table.
    Binary,
}

#[derive(Debug)]
pub struct Exercise {
    pub rows: &'static [u64],
    pub rule: Rule,
    pub computer_starts: bool,
}

impl Exercise {
    const fn first(rows: &'static [u64]) -> Self {
        Self { rows, rule: Rule::Normal, computer_starts: false }
    }

    const fn second(rows: &'static [u64]) -> Self {
        Self { computer_starts: true, ..Self::first(rows) }
    }

    const fn misere(self) -> Self {
        Self { rule: Rule::Misere, ..self }
    }
}

pub const LADDER: &[Lesson] = &[
    Lesson {
        topic: Topic::OneRow,
        name: "one-row",
        lens: Lens::Sticks,
        exercises: &[Exercise::first(&[5]), Exercise::first(&[1, 2])],
    },
    Lesson {
        topic: Topic::TwoRows,
        name: "two-rows",
        lens: Lens::Sticks,
        exercises: &[Exercise::second(&[2, 2]), Exercise::first(&[3, 5])],
    },
    Lesson {
        topic: Topic::Pairs,
        name: "pairs",
        lens: Lens::Sticks,
        exercises: &[Exercise::first(&[2, 5, 2]), Exercise::first(&[1, 2, 1, 4])],
    },
    Lesson {
        topic: Topic::ThreeRows,
        name: "three-rows",
        lens: Lens::Sticks,
        exercises: &[Exercise::second(&[1, 2, 3]), Exercise::first(&[1, 6, 3])],
    },
    Lesson {
        topic: Topic::Groups,
        name: "groups",
        lens: Lens::Groups,
        exercises: &[Exercise::first(&[1, 2, 7]), Exercise::first(&[3, 4, 5])],
    },
    Lesson {
        topic: Topic::Balance,
        name: "balance",
        lens: Lens::Balance,
        exercises: &[Exercise::first(&[1, 3, 4]), Exercise::first(&[2, 6, 5, 3])],
    },
    Lesson {
        topic: Topic::Binary,
        name: "binary",
        lens: Lens::Binary,
        exercises: &[Exercise::first(&[2, 3, 6]), Exercise::first(&[7, 4, 1])],
    },
    Lesson {
        topic: Topic::Misere,
        name: "misere",
        lens: Lens::Balance,
        exercises: &[Exercise::first(&[1, 1, 2]).misere(), Exercise::first(&[2, 3, 4]).misere()],
    },
    Lesson {
        topic: Topic::Marienbad,
        name: "marienbad",
        lens: Lens::Sticks,
        exercises: &[Exercise::second(&[1, 3, 5, 7]), Exercise::second(&[1, 3, 5, 7]).misere()],
    },
];
