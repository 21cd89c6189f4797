//! The choices made before a game.

use super::seats::View;
use crate::{
    game::{Position, Rules, Side},
    solver::{self, dice::Dice, opponent::Level},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rows: Position,
    pub rules: Rules,
    pub opponent: Opponent,
    pub first: First,
    pub hints: Hints,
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
            rules,
            opponent: Opponent::default(),
            first: First::default(),
            hints: Hints::default(),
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

    /// Whether no play at all can beat this opponent from this start.
    pub fn is_hopeless(&self) -> bool {
        self.opponent == Opponent::Computer(Level::Perfect)
            && solver::mover_wins(&self.rows, self.rules) == (self.first == First::Computer)
    }

    /// Three to five rows that the first mover can win. They fit a phone without wrapping.
    pub fn random_rows(rules: Rules, seed: u64) -> Position {
        let mut dice = Dice::new(seed, 0);
        loop {
            let count = dice.roll(3, 5);
            let rows = Position::of((0..count).map(|_| dice.roll(1, 7)).collect::<Vec<_>>());
            if rows.total() >= 10 && solver::mover_wins(&rows, rules) {
                return rows;
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// At the same screen.
    Friend,
    /// A friend elsewhere. This starts a [`super::Match`], and never a [`super::Bout`].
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hints {
    #[default]
    On,
    Off,
}
