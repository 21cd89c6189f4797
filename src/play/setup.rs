//! The choices made before a game.

use strum::{IntoStaticStr, VariantArray};

use super::view::View;
use crate::{
    game::{Bounds, Position, Rules, Side},
    solver::{self, opponent::Level, rng::Rng},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rows: Position,
    /// Whether the rows were chosen at random, so that the next game gets new ones.
    pub is_random: bool,
    pub rules: Rules,
    pub opponent: Opponent,
    pub first: First,
    pub hints: Hints,
    /// Whether it came from a class link, so that the board offers no way to change it.
    pub is_assigned: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self::on(Position::of([1, 3, 5, 7]), Rules::NORMAL)
    }
}

impl Setup {
    /// These rows and rules, with the default for everything else.
    pub fn on(rows: Position, rules: Rules) -> Self {
        Self {
            rows,
            is_random: false,
            rules,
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
        solver::mover_wins(&self.rows, self.rules) == (self.first == First::Computer)
    }

    /// Whether no play at all can beat this opponent from this start.
    pub fn is_hopeless(&self) -> bool {
        self.opponent == Opponent::Computer(Level::Perfect) && self.is_lost()
    }

    /// Whether this is the game that ends the one-row lessons: a count to a random goal, against Perfect.
    pub fn is_one_row_final(&self) -> bool {
        self.is_random
            && self.rules.goal().is_some()
            && self.rules.limit() == Some(4)
            && self.opponent == Opponent::Computer(Level::Perfect)
    }

    pub fn allows_other_rule(&self) -> bool {
        !self.rules.with_other_rule().needs_one_row() || self.rows.lone_row().is_some()
    }

    /// The same kind of game on other rows, if there are any. One long row stays about as long.
    pub fn with_new_random_rows(self) -> Self {
        let deal = || Self::random_rows(self.rules, self.rows.lone_row(), rand::random());
        let other = std::iter::repeat_with(deal).take(20).find(|rows| *rows != self.rows);
        let rows = other.unwrap_or(self.rows);
        let rules = self.rules.counting_to(self.rules.goal().and(rows.lone_row()));
        Self { rows, rules, is_random: true, ..self }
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Hints {
    #[default]
    On,
    Off,
}
