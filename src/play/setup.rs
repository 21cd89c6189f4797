//! The choices made before a game.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::view::View;
use crate::{
    game::{AnyBoard, Bounds, Position, Rules, Side},
    solver::{self, opponent::Level, rng::Rng},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Where the game starts.
    pub board: AnyBoard,
    /// Whether the rows were chosen at random, so that the next game gets new ones.
    pub is_random: bool,
    pub opponent: Opponent,
    pub first: First,
    pub hints: Hints,
    /// Whether it came from a class link, so that the board offers no way to change it.
    pub is_assigned: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self::on(AnyBoard::of_rows(Self::DEFAULT_ROWS))
    }
}

impl Setup {
    pub const DEFAULT_ROWS: [u64; 4] = [1, 3, 5, 7];

    /// This board, with the default for everything else.
    pub fn on(board: AnyBoard) -> Self {
        Self {
            board,
            is_random: false,
            opponent: Opponent::default(),
            first: First::default(),
            hints: Hints::default(),
            is_assigned: false,
        }
    }

    /// The side of whoever set the game up.
    pub fn own_side(&self) -> Side {
        match self.first {
            First::You => Side::First,
            First::Computer => Side::Second,
        }
    }

    pub fn view(&self) -> View {
        match self.opponent.level() {
            Some(_) => View::against_computer(self.own_side()),
            None => View::between_people(self.own_side(), None),
        }
    }

    /// Whether the opponent wins from this start, unless it slips.
    pub fn is_lost(&self) -> bool {
        self.board.mover_wins() == (self.first == First::Computer)
    }

    /// Whether no play at all can beat this opponent from this start.
    pub fn is_hopeless(&self) -> bool {
        self.opponent == Opponent::Computer(Level::Perfect) && self.is_lost()
    }

    /// Whether this is the game that ends the one-row lessons: a count to a random goal, against
    /// Perfect.
    pub fn is_one_row_final(&self) -> bool {
        self.is_random
            && self.board.rules().goal().is_some()
            && self.board.rules().limit() == Some(4)
            && self.opponent == Opponent::Computer(Level::Perfect)
    }

    /// Random rows are dealt anew for each game, so they are not compared.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let without_rows = |setup: &Self| {
            let rules = setup.board.rules();
            let board =
                AnyBoard::Nim(Position::of([1]), rules.counting_to(rules.goal().map(|_| 1)));
            Self { board, ..setup.clone() }
        };
        self == other || self.is_random && without_rows(self) == without_rows(other)
    }

    /// Random rows are dealt again.
    pub fn for_next_game(self) -> Self {
        if self.is_random { self.with_new_random_rows() } else { self }
    }

    /// The same game of Nim on other rows, if there are any. One long row stays about as long.
    pub fn with_new_random_rows(self) -> Self {
        let Some((rows, rules)) = self.board.nim() else { return self };
        let deal = || Self::random_rows(rules, rows.lone_row(), rand::random());
        let other = std::iter::repeat_with(deal).take(20).find(|other| other != rows);
        let rows = other.unwrap_or_else(|| rows.clone());
        let rules = rules.counting_to(rules.goal().and(rows.lone_row()));
        Self { board: AnyBoard::Nim(rows, rules), is_random: true, ..self }
    }

    /// Rows that the first mover can win: three to five that fit a phone without wrapping, or else
    /// one long one. `one_row` asks for one row, of about that length if it is long.
    pub fn random_rows(rules: Rules, one_row: Option<u64>, seed: u64) -> Position {
        let mut rng = Rng::new(seed, 0);
        let (least, longest) = (rules.least(), Bounds::BOARD.lone);
        let mut lengths = ((least + 9).min(longest), (2 * least + 30).min(longest));
        if let Some(length) = one_row.filter(|&length| length > lengths.1) {
            lengths = (length - length / 10, (length + length / 10).min(longest));
        }
        let mut deal = || {
            if one_row.is_some() || least > 4 {
                return Position::of([rng.between(lengths.0, lengths.1)]);
            }
            Position::of((0..rng.between(3, 5)).map(|_| rng.between(1, 7)).collect::<Vec<_>>())
        };
        let is_fit = |rows: &Position| rows.total() >= 10 && solver::mover_wins(rows, rules);
        // In misère with one large amount, no row that fits a board can be won.
        std::iter::repeat_with(&mut deal).take(500).find(is_fit).unwrap_or_else(deal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// At the same screen.
    Friend,
    /// A friend elsewhere. This starts a [`super::Match`], and never a [`super::LocalGame`].
    Remote,
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Level::Easy)
    }
}

impl Opponent {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Friend | Self::Remote => None,
        }
    }
}

/// Its names are stored.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum First {
    #[default]
    You,
    /// The opponent, who may be a friend.
    Computer,
}

impl First {
    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Computer,
            Self::Computer => Self::You,
        }
    }
}

/// Its names are stored.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Hints {
    #[default]
    On,
    Off,
}
