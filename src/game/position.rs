use serde::{Deserialize, Serialize};

use super::rules::Rules;

/// Taking some sticks from one row. Whether it is legal depends on the [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move {
    /// The row, counted from 1.
    pub row: usize,
    /// How many sticks go.
    pub take: u64,
}

impl Move {
    /// Takes `take` sticks from `row`, counted from 1.
    pub const fn new(row: usize, take: u64) -> Self {
        Self { row, take }
    }
}

/// Why a [`Move`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board is empty.
    #[error("the game is over")]
    GameOver,
    /// The move names a row that the board lacks.
    #[error("there are only {rows} rows")]
    NoSuchRow {
        /// How many rows there are.
        rows: usize,
    },
    /// The move takes no sticks.
    #[error("a move takes at least one stick")]
    TakesNothing,
    /// The move takes more than the row holds.
    #[error("row {row} holds only {holds}")]
    TooFew {
        /// The row, counted from 1.
        row: usize,
        /// What it holds, which may be nothing.
        holds: u64,
    },
    /// The move takes more than the rules allow.
    #[error("a move takes at most {limit}")]
    OverLimit {
        /// The most that a move may take.
        limit: u64,
    },
    /// The rules allow only certain amounts, and this is not one.
    #[error("a move may not take that many")]
    NotAllowed,

    // The rest arise only in the site's other games, which are not part of the public API.
    #[doc(hidden)]
    #[error("the game has no part of that kind")]
    NoSuchPart,
    #[doc(hidden)]
    #[error("pin {pin} is not standing")]
    NotStanding { pin: u64 },
    #[doc(hidden)]
    #[error("a move knocks down one pin, or two that touch")]
    NotTouching,
    /// With the square that the queen is on.
    #[doc(hidden)]
    #[error("the queen cannot get there from {across},{up}")]
    OutOfReach { across: u64, up: u64 },
}

/// Why some text or numbers are not a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RowsError {
    /// There are no numbers.
    #[error("no rows")]
    NoRows,
    /// Every row is zero.
    #[error("no sticks")]
    NoSticks,
    /// A row is below zero.
    #[error("{0:?} is negative")]
    Negative(String),
    /// A row has a decimal point.
    #[error("{0:?} is not a whole number")]
    Fraction(String),
    /// A row is not written in digits.
    #[error("{0:?} is not a number")]
    NotANumber(String),
    /// Something like `1,000` or `1,234 5`, where a separator may mark thousands.
    #[error("{0:?} may be one row or two")]
    Ambiguous(String),
    /// There are more rows than allowed.
    #[error("{found} rows are more than {most}")]
    TooManyRows {
        /// How many there are.
        found: usize,
        /// How many are allowed.
        most: usize,
    },
    /// A row is longer than allowed.
    #[error("row {row} holds more than {most}")]
    TooManySticks {
        /// The row, counted from 1.
        row: usize,
        /// The most that a row may hold.
        most: u64,
    },
}

/// The largest board that some use allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub rows: usize,
    pub sticks: u64,
    /// The most in a row that is alone.
    pub lone: u64,
    /// The most pins in all.
    pub pins: u64,
    /// How far the queen may be from the corner, each way.
    pub steps: u64,
}

impl Bounds {
    /// What can be drawn and played.
    pub const BOARD: Self = Self { rows: 10, sticks: 31, lone: 100, pins: 30, steps: 20 };
    /// What can be analysed. The total stays exact in a JSON number.
    pub const ANY: Self = Self {
        rows: 64,
        sticks: 1_000_000_000_000,
        lone: 1_000_000_000_000,
        pins: 300,
        steps: 100,
    };

    pub fn check(self, rows: &[u64]) -> Result<(), RowsError> {
        if rows.is_empty() {
            return Err(RowsError::NoRows);
        }
        if rows.len() > self.rows {
            return Err(RowsError::TooManyRows { found: rows.len(), most: self.rows });
        }
        let most = if rows.len() == 1 { self.lone } else { self.sticks };
        match rows.iter().position(|&sticks| sticks > most) {
            Some(index) => Err(RowsError::TooManySticks { row: index + 1, most: self.sticks }),
            None => Ok(()),
        }
    }
}

/// The sticks in each row. A row keeps its place when it is emptied.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Vec<u64>);

impl Position {
    /// A position of 1 to 64 rows, each of at most 10¹² sticks.
    pub fn new(rows: impl Into<Vec<u64>>) -> Result<Self, RowsError> {
        let rows = rows.into();
        Bounds::ANY.check(&rows)?;
        Ok(Self(rows))
    }

    /// For rows that the program itself chose, and so knows to be within bounds.
    pub(crate) fn of(rows: impl Into<Vec<u64>>) -> Self {
        let rows = rows.into();
        debug_assert!(Bounds::ANY.check(&rows).is_ok());
        Self(rows)
    }

    /// The sticks in each row, first row first.
    pub fn rows(&self) -> &[u64] {
        &self.0
    }

    /// Whether every stick has been taken.
    pub fn is_over(&self) -> bool {
        self.0.iter().all(|&sticks| sticks == 0)
    }

    /// Every legal move, by row and then by the number taken.
    pub fn moves(&self, rules: Rules) -> impl Iterator<Item = Move> + '_ {
        self.0.iter().zip(1..).flat_map(move |(&sticks, row)| {
            rules.amounts(sticks).map(move |take| Move::new(row, take))
        })
    }

    /// The position that `mv` leaves.
    pub fn after(&self, mv: Move, rules: Rules) -> Result<Self, IllegalMove> {
        self.check(mv, rules)?;
        Ok(self.after_legal(mv))
    }

    /// As [`Self::after`], for a move already known to be legal.
    pub(crate) fn after_legal(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.0[mv.row - 1] -= mv.take;
        next
    }

    /// Whether no move is left, which under a set of amounts can happen with sticks still there.
    pub(crate) fn is_stuck(&self, rules: Rules) -> bool {
        self.0.iter().all(|&sticks| sticks < rules.least())
    }

    /// Its sticks, if there is just one row.
    pub(crate) fn lone_row(&self) -> Option<u64> {
        self.0.first().copied().filter(|_| self.0.len() == 1)
    }

    /// The same for every order of the same rows.
    pub(crate) fn sorted_rows(&self) -> Vec<u64> {
        let mut rows = self.0.clone();
        rows.sort_unstable();
        rows
    }

    pub(crate) fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    pub(crate) fn fits_board(&self) -> bool {
        Bounds::BOARD.check(&self.0).is_ok()
    }

    /// An illegal move changes nothing.
    pub(super) fn play(&mut self, mv: Move, rules: Rules) -> Result<(), IllegalMove> {
        self.check(mv, rules).map(|()| self.0[mv.row - 1] -= mv.take)
    }

    pub(super) fn check(&self, mv: Move, rules: Rules) -> Result<(), IllegalMove> {
        if self.is_stuck(rules) {
            return Err(IllegalMove::GameOver);
        }
        let Some(&holds) = mv.row.checked_sub(1).and_then(|index| self.0.get(index)) else {
            return Err(IllegalMove::NoSuchRow { rows: self.0.len() });
        };
        match rules.limit() {
            _ if mv.take == 0 => Err(IllegalMove::TakesNothing),
            _ if mv.take > holds => Err(IllegalMove::TooFew { row: mv.row, holds }),
            Some(limit) if mv.take > limit => Err(IllegalMove::OverLimit { limit }),
            _ if !rules.allows(mv.take) => Err(IllegalMove::NotAllowed),
            _ => Ok(()),
        }
    }
}
