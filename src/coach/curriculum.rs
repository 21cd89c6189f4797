//! The lessons' positions, first lesson first. Their words are in `locales/*/lessons.ftl`.
//!
//! Stored progress and links use each lesson's name and each exercise's place, so neither may
//! change. New exercises go in a new lesson, or one that was done would be done no longer.

use super::exercise::{
    Aid, Exercise,
    ExplanationStyle::{Balance, Binary, Groups, Row, Safe, Sticks},
};
use crate::game::{AnyBoard, AnyMove, Square};

/// In the order of the tracks and their lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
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
    pub exercises: &'static [Exercise],
}

/// In the order of [`TRACKS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Track {
    SeveralRows,
    OneRow,
    EveryGame,
}

impl Lesson {
    pub fn track(&self) -> Track {
        match self.topic {
            topic if topic < Topic::Trap => Track::SeveralRows,
            topic if topic < Topic::Queen => Track::OneRow,
            _ => Track::EveryGame,
        }
    }
}

impl Track {
    /// Its section of `/learn`.
    pub fn id(self) -> &'static str {
        ["several-rows", "school", "every-game"][self as usize]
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

/// The track that teaches the game on this board.
pub fn track_for(board: &AnyBoard) -> &'static [Lesson] {
    match board {
        AnyBoard::Nim(rows, _) if rows.lone_row().is_some() => ONE_ROW,
        AnyBoard::Nim(..) => SEVERAL_ROWS,
        AnyBoard::Sum(_) => EVERY_GAME,
    }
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
        exercises: &[Exercise::nim(Sticks, &[5]), Exercise::nim(Sticks, &[1, 2])],
    },
    Lesson {
        topic: Topic::TwoRows,
        name: "two-rows",
        exercises: &[Exercise::nim(Sticks, &[2, 2]).second(), Exercise::nim(Sticks, &[3, 5])],
    },
    Lesson {
        topic: Topic::Pairs,
        name: "pairs",
        exercises: &[Exercise::nim(Sticks, &[2, 5, 2]), Exercise::nim(Sticks, &[1, 2, 1, 4])],
    },
    Lesson {
        topic: Topic::ThreeRows,
        name: "three-rows",
        exercises: &[Exercise::nim(Sticks, &[1, 2, 3]).second(), Exercise::nim(Sticks, &[1, 6, 3])],
    },
    Lesson {
        topic: Topic::Groups,
        name: "groups",
        exercises: &[Exercise::nim(Groups, &[1, 2, 7]), Exercise::nim(Groups, &[3, 4, 5])],
    },
    Lesson {
        topic: Topic::Balance,
        name: "balance",
        exercises: &[Exercise::nim(Balance, &[1, 3, 4]), Exercise::nim(Balance, &[2, 6, 5, 3])],
    },
    Lesson {
        topic: Topic::Cover,
        name: "cover",
        exercises: &[Exercise::nim(Balance, &[2, 5, 4]), Exercise::nim(Balance, &[4, 5, 6])],
    },
    Lesson {
        topic: Topic::Eights,
        name: "eights",
        exercises: &[Exercise::nim(Groups, &[3, 5, 8]), Exercise::nim(Groups, &[2, 9, 12])],
    },
    Lesson {
        topic: Topic::Binary,
        name: "binary",
        exercises: &[Exercise::nim(Binary, &[2, 3, 6]), Exercise::nim(Binary, &[7, 4, 1])],
    },
    Lesson {
        topic: Topic::FirstOrSecond,
        name: "first-or-second",
        exercises: &[
            Exercise::nim(Groups, &[2, 5, 7]).asked(),
            Exercise::nim(Groups, &[3, 4, 9]).asked(),
            Exercise::nim(Groups, &[1, 8, 9]).asked(),
        ],
    },
    Lesson {
        topic: Topic::Misere,
        name: "misere",
        exercises: &[
            Exercise::nim(Balance, &[1, 1, 2]).misere(),
            Exercise::nim(Balance, &[2, 3, 4]).misere(),
        ],
    },
    Lesson {
        topic: Topic::Marienbad,
        name: "marienbad",
        exercises: &[
            Exercise::nim(Sticks, &[1, 3, 5, 7]).second(),
            Exercise::nim(Sticks, &[1, 3, 5, 7]).second().misere(),
        ],
    },
];

/// One row with a limit, for children of about eight.
pub const ONE_ROW: &[Lesson] = &[
    Lesson {
        topic: Topic::Trap,
        name: "trap",
        exercises: &[
            Exercise::nim(Row, &[2]).up_to(2),
            Exercise::nim(Row, &[3]).second().up_to(2),
            Exercise::nim(Row, &[5]).up_to(2),
        ],
    },
    Lesson {
        topic: Topic::Backwards,
        name: "backwards",
        exercises: &[Exercise::nim(Row, &[7]).up_to(2), Exercise::nim(Row, &[11]).up_to(2)],
    },
    Lesson {
        topic: Topic::WhoStarts,
        name: "who-starts",
        exercises: &[
            Exercise::nim(Safe, &[9]).asked().up_to(2),
            Exercise::nim(Safe, &[13]).asked().up_to(2),
        ],
    },
    Lesson {
        topic: Topic::NewLimit,
        name: "new-limit",
        exercises: &[
            Exercise::nim(Row, &[6]).up_to(3),
            Exercise::nim(Row, &[12]).asked().up_to(3),
            Exercise::nim(Row, &[13]).asked().up_to(4),
        ],
    },
    Lesson {
        topic: Topic::LastLoses,
        name: "last-loses",
        exercises: &[
            Exercise::nim(Row, &[3]).up_to(3).misere(),
            Exercise::nim(Row, &[7]).up_to(3).misere(),
            Exercise::nim(Row, &[21]).asked().up_to(3).misere(),
        ],
    },
    Lesson {
        topic: Topic::Race,
        name: "race-to-100",
        exercises: &[
            Exercise::nim(Row, &[23]).up_to(4).counted(),
            Exercise::nim(Row, &[100]).up_to(10).counted(),
        ],
    },
];

/// From the queen's safe squares to the Sprague–Grundy theorem, for 14 years and up.
pub const EVERY_GAME: &[Lesson] = &[
    Lesson {
        topic: Topic::Queen,
        name: "queen",
        exercises: &[
            Exercise::sum(Aid::SafeUpTo(None)).queen(3, 3),
            Exercise::sum(Aid::SafeUpTo(None)).second().queen(2, 1),
            Exercise::sum(Aid::SafeUpTo(Some(0))).queen(5, 1),
        ],
    },
    Lesson {
        topic: Topic::SafeSquares,
        name: "safe-squares",
        exercises: &[
            Exercise::sum(Aid::SafeUpTo(Some(2))).queen(3, 6),
            Exercise::sum(Aid::SafeUpTo(Some(5))).queen(4, 8),
            Exercise::sum(Aid::SafeUpTo(Some(2))).asked().queen(5, 3),
        ],
    },
    Lesson {
        topic: Topic::Values,
        name: "values",
        exercises: &[
            Exercise::value().queen(1, 1),
            Exercise::value().queen(2, 1),
            Exercise::value().queen(2, 2),
            Exercise::value().queen(4, 2),
            Exercise::value().rows(&[3]),
        ],
    },
    Lesson {
        topic: Topic::LikeARow,
        name: "like-a-row",
        exercises: &[
            Exercise::sum(Aid::Values)
                .after(AnyMove::Queen { to: Square::new(2, 2) })
                .queen(4, 2)
                .rows(&[3]),
            Exercise::sum(Aid::Values)
                .after(AnyMove::Queen { to: Square::new(3, 2) })
                .queen(4, 2)
                .rows(&[3]),
            Exercise::sum(Aid::Table).queen(4, 2).rows(&[1, 6]),
        ],
    },
    Lesson {
        topic: Topic::Pins,
        name: "pins",
        exercises: &[
            Exercise::value().pins(&[2]),
            Exercise::sum(Aid::Table).pins(&[3]),
            Exercise::value().pins(&[4]),
            Exercise::sum(Aid::Table).pins(&[2, 5]),
        ],
    },
    Lesson {
        topic: Topic::Sums,
        name: "sums",
        exercises: &[
            Exercise::sum(Aid::Values).asked().pins(&[6]).queen(3, 1),
            Exercise::sum(Aid::Values).asked().pins(&[5]).queen(4, 3).rows(&[6]),
            Exercise::sum(Aid::Values).asked().pins(&[4, 7]).queen(5, 2).rows(&[2]),
        ],
    },
];
