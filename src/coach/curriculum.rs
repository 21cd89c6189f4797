//! The lessons' positions, first lesson first. Their words are in `locales/*/lessons.ftl`.
//!
//! Stored progress and links use each lesson's name and each exercise's place, so neither may change.
//! New exercises go in a new lesson, or one that was done would be done no longer.

use std::num::NonZeroU64;

use super::sum_exercise::{Aid, SumExercise};
use crate::game::{
    Rule, Rules,
    sum::{Square, SumMove},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    OneRow,
    TwoRows,
    Pairs,
    ThreeRows,
    Groups,
    Balance,
    Cover,
    Eights,
    Binary,
    FirstOrSecond,
    Misere,
    Marienbad,
    Trap,
    Backwards,
    WhoStarts,
    NewLimit,
    LastLoses,
    Race,
    Queen,
    SafeSquares,
    Values,
    LikeARow,
    Pins,
    Sums,
}

#[derive(Debug)]
pub struct Lesson {
    pub topic: Topic,
    pub name: &'static str,
    pub exercises: Exercises,
}

#[derive(Clone, Copy, Debug)]
pub enum Exercises {
    Nim(ExplanationStyle, &'static [Exercise]),
    Sums(&'static [SumExercise]),
}

impl Exercises {
    pub fn len(self) -> usize {
        match self {
            Self::Nim(_, exercises) => exercises.len(),
            Self::Sums(exercises) => exercises.len(),
        }
    }
}

/// How much theory a lesson may use in its drawings and reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExplanationStyle {
    Sticks,
    /// Rows are drawn in groups.
    Groups,
    /// Unpaired groups are marked too.
    Balance,
    /// As `Balance`, with the binary table too.
    Binary,
    /// One row, with nothing drawn on it.
    Row,
    /// One row, with its safe numbers marked.
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Learner,
    Computer,
    /// The learner must say which of the two should start.
    Asked,
}

#[derive(Debug)]
pub struct Exercise {
    pub rows: &'static [u64],
    rule: Rule,
    limit: u64,
    counts_up: bool,
    pub starter: Starter,
}

impl Exercise {
    const fn first(rows: &'static [u64]) -> Self {
        Self { rows, rule: Rule::Normal, limit: 0, counts_up: false, starter: Starter::Learner }
    }

    const fn second(rows: &'static [u64]) -> Self {
        Self { starter: Starter::Computer, ..Self::first(rows) }
    }

    const fn asked(rows: &'static [u64]) -> Self {
        Self { starter: Starter::Asked, ..Self::first(rows) }
    }

    const fn up_to(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    const fn counted(self) -> Self {
        Self { counts_up: true, ..self }
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.rule, NonZeroU64::new(self.limit))
            .counting_to(self.counts_up.then(|| self.rows[0]))
    }

    const fn misere(self) -> Self {
        Self { rule: Rule::Misere, ..self }
    }
}

/// The rows on which balancing is worked out in pictures.
pub const WORKED: [u64; 3] = [1, 4, 6];

/// Each is a course of its own.
pub const TRACKS: [&[Lesson]; 3] = [SEVERAL_ROWS, ONE_ROW, EVERY_GAME];

/// The names by which a teacher sets each of [`TRACKS`].
pub const TRACK_NAMES: [&str; TRACKS.len()] =
    ["track-several-rows", "track-one-row", "track-every-game"];

/// The track or the one lesson that has this name.
pub fn lessons_named(name: &str) -> Option<&'static [Lesson]> {
    let track = TRACK_NAMES.iter().position(|&own| own == name).map(|index| TRACKS[index]);
    track.or_else(|| place_of(name).map(|(track, index)| &track[index..=index]))
}

/// The track of the lesson that has this name, and the lesson's index there.
pub fn place_of(name: &str) -> Option<(&'static [Lesson], usize)> {
    TRACKS.into_iter().find_map(|track| Some((track, track.iter().position(|it| it.name == name)?)))
}

/// Several rows, from the first idea to binary.
pub const SEVERAL_ROWS: &[Lesson] = &[
    Lesson {
        topic: Topic::OneRow,
        name: "one-row",
        exercises: Exercises::Nim(
            ExplanationStyle::Sticks,
            &[Exercise::first(&[5]), Exercise::first(&[1, 2])],
        ),
    },
    Lesson {
        topic: Topic::TwoRows,
        name: "two-rows",
        exercises: Exercises::Nim(
            ExplanationStyle::Sticks,
            &[Exercise::second(&[2, 2]), Exercise::first(&[3, 5])],
        ),
    },
    Lesson {
        topic: Topic::Pairs,
        name: "pairs",
        exercises: Exercises::Nim(
            ExplanationStyle::Sticks,
            &[Exercise::first(&[2, 5, 2]), Exercise::first(&[1, 2, 1, 4])],
        ),
    },
    Lesson {
        topic: Topic::ThreeRows,
        name: "three-rows",
        exercises: Exercises::Nim(
            ExplanationStyle::Sticks,
            &[Exercise::second(&[1, 2, 3]), Exercise::first(&[1, 6, 3])],
        ),
    },
    Lesson {
        topic: Topic::Groups,
        name: "groups",
        exercises: Exercises::Nim(
            ExplanationStyle::Groups,
            &[Exercise::first(&[1, 2, 7]), Exercise::first(&[3, 4, 5])],
        ),
    },
    Lesson {
        topic: Topic::Balance,
        name: "balance",
        exercises: Exercises::Nim(
            ExplanationStyle::Balance,
            &[Exercise::first(&[1, 3, 4]), Exercise::first(&[2, 6, 5, 3])],
        ),
    },
    Lesson {
        topic: Topic::Cover,
        name: "cover",
        exercises: Exercises::Nim(
            ExplanationStyle::Balance,
            &[Exercise::first(&[2, 5, 4]), Exercise::first(&[4, 5, 6])],
        ),
    },
    Lesson {
        topic: Topic::Eights,
        name: "eights",
        exercises: Exercises::Nim(
            ExplanationStyle::Groups,
            &[Exercise::first(&[3, 5, 8]), Exercise::first(&[2, 9, 12])],
        ),
    },
    Lesson {
        topic: Topic::Binary,
        name: "binary",
        exercises: Exercises::Nim(
            ExplanationStyle::Binary,
            &[Exercise::first(&[2, 3, 6]), Exercise::first(&[7, 4, 1])],
        ),
    },
    Lesson {
        topic: Topic::FirstOrSecond,
        name: "first-or-second",
        exercises: Exercises::Nim(
            ExplanationStyle::Groups,
            &[
                Exercise::asked(&[2, 5, 7]),
                Exercise::asked(&[3, 4, 9]),
                Exercise::asked(&[1, 8, 9]),
            ],
        ),
    },
    Lesson {
        topic: Topic::Misere,
        name: "misere",
        exercises: Exercises::Nim(
            ExplanationStyle::Balance,
            &[Exercise::first(&[1, 1, 2]).misere(), Exercise::first(&[2, 3, 4]).misere()],
        ),
    },
    Lesson {
        topic: Topic::Marienbad,
        name: "marienbad",
        exercises: Exercises::Nim(
            ExplanationStyle::Sticks,
            &[Exercise::second(&[1, 3, 5, 7]), Exercise::second(&[1, 3, 5, 7]).misere()],
        ),
    },
];

/// One row with a limit, for children of about eight.
pub const ONE_ROW: &[Lesson] = &[
    Lesson {
        topic: Topic::Trap,
        name: "trap",
        exercises: Exercises::Nim(
            ExplanationStyle::Row,
            &[
                Exercise::first(&[2]).up_to(2),
                Exercise::second(&[3]).up_to(2),
                Exercise::first(&[5]).up_to(2),
            ],
        ),
    },
    Lesson {
        topic: Topic::Backwards,
        name: "backwards",
        exercises: Exercises::Nim(
            ExplanationStyle::Row,
            &[Exercise::first(&[7]).up_to(2), Exercise::first(&[11]).up_to(2)],
        ),
    },
    Lesson {
        topic: Topic::WhoStarts,
        name: "who-starts",
        exercises: Exercises::Nim(
            ExplanationStyle::Safe,
            &[Exercise::asked(&[9]).up_to(2), Exercise::asked(&[13]).up_to(2)],
        ),
    },
    Lesson {
        topic: Topic::NewLimit,
        name: "new-limit",
        exercises: Exercises::Nim(
            ExplanationStyle::Row,
            &[
                Exercise::first(&[6]).up_to(3),
                Exercise::asked(&[12]).up_to(3),
                Exercise::asked(&[13]).up_to(4),
            ],
        ),
    },
    Lesson {
        topic: Topic::LastLoses,
        name: "last-loses",
        exercises: Exercises::Nim(
            ExplanationStyle::Row,
            &[
                Exercise::first(&[3]).up_to(3).misere(),
                Exercise::first(&[7]).up_to(3).misere(),
                Exercise::asked(&[21]).up_to(3).misere(),
            ],
        ),
    },
    Lesson {
        topic: Topic::Race,
        name: "race-to-100",
        exercises: Exercises::Nim(
            ExplanationStyle::Row,
            &[
                Exercise::first(&[23]).up_to(4).counted(),
                Exercise::first(&[100]).up_to(10).counted(),
            ],
        ),
    },
];

/// From the queen's safe squares to the Sprague–Grundy theorem, for 14 years and up.
pub const EVERY_GAME: &[Lesson] = &[
    Lesson {
        topic: Topic::Queen,
        name: "queen",
        exercises: Exercises::Sums(&[
            SumExercise::first(Aid::SafeUpTo(None)).queen(3, 3),
            SumExercise::second(Aid::SafeUpTo(None)).queen(2, 1),
            SumExercise::first(Aid::SafeUpTo(Some(0))).queen(5, 1),
        ]),
    },
    Lesson {
        topic: Topic::SafeSquares,
        name: "safe-squares",
        exercises: Exercises::Sums(&[
            SumExercise::first(Aid::SafeUpTo(Some(2))).queen(3, 6),
            SumExercise::first(Aid::SafeUpTo(Some(5))).queen(4, 8),
            SumExercise::asked(Aid::SafeUpTo(Some(2))).queen(5, 3),
        ]),
    },
    Lesson {
        topic: Topic::Values,
        name: "values",
        exercises: Exercises::Sums(&[
            SumExercise::value().queen(1, 1),
            SumExercise::value().queen(2, 1),
            SumExercise::value().queen(2, 2),
            SumExercise::value().queen(4, 2),
            SumExercise::value().rows(&[3]),
        ]),
    },
    Lesson {
        topic: Topic::LikeARow,
        name: "like-a-row",
        exercises: Exercises::Sums(&[
            SumExercise::after(SumMove::Queen(Square::new(2, 2)), Aid::Table)
                .queen(4, 2)
                .rows(&[3]),
            SumExercise::after(SumMove::Queen(Square::new(3, 2)), Aid::Table)
                .queen(4, 2)
                .rows(&[3]),
            SumExercise::first(Aid::Table).queen(4, 2).rows(&[1, 6]),
        ]),
    },
    Lesson {
        topic: Topic::Pins,
        name: "pins",
        exercises: Exercises::Sums(&[
            SumExercise::value().pins(&[2]),
            SumExercise::first(Aid::Table).pins(&[3]),
            SumExercise::value().pins(&[4]),
            SumExercise::first(Aid::Table).pins(&[2, 5]),
        ]),
    },
    Lesson {
        topic: Topic::Sums,
        name: "sums",
        exercises: Exercises::Sums(&[
            SumExercise::asked(Aid::Values).pins(&[6]).queen(3, 1),
            SumExercise::asked(Aid::Values).pins(&[5]).queen(4, 3).rows(&[6]),
            SumExercise::asked(Aid::Values).pins(&[4, 7]).queen(5, 2).rows(&[2]),
        ]),
    },
];
