//! A game that is kept only to be looked at. It is read with every move of its player, so it is small,
//! and is replayed only when it is asked for.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::stored;
use crate::{
    coach::chances::AnyBoard,
    game::{
        Bounds, Game, Rule, Side, Takes,
        notation::write_moves,
        sum::{MOST_PINS, MOST_STEPS, Square, Sum},
    },
};

/// This is stored: a field may be added with a default, but none may change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CompactGame {
    rows: Vec<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    misere: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<NonZeroU64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    takes: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<u64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    moves: String,
    /// Whether it was the first mover who resigned, if anyone did.
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<bool>,
}

/// A position that is kept only to be looked at. This is stored too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CompactBoard {
    Nim(CompactGame),
    Sum { pins: Vec<u64>, queen: Option<(u64, u64)>, rows: Vec<u64> },
}

impl CompactBoard {
    pub fn new(board: AnyBoard) -> Self {
        match board {
            AnyBoard::Nim(position, rules) => {
                Self::Nim(CompactGame::new(&Game::new(position, rules)))
            }
            AnyBoard::Sum(sum) => Self::Sum {
                pins: sum.runs(),
                queen: sum.queen.map(|it| (it.across, it.up)),
                rows: sum.rows,
            },
        }
    }

    /// `None` if no game could have had it.
    pub fn read(&self) -> Option<AnyBoard> {
        match self {
            Self::Nim(game) => {
                game.replay().map(|game| AnyBoard::Nim(game.start().clone(), game.rules()))
            }
            Self::Sum { pins, queen, rows } => {
                let fits = pins.iter().all(|&count| count <= MOST_PINS)
                    && queen.is_none_or(|(across, up)| across.max(up) <= MOST_STEPS)
                    && rows.iter().all(|&sticks| sticks <= Bounds::BOARD.lone);
                let queen = queen.map(|(across, up)| Square::new(across, up));
                fits.then(|| AnyBoard::Sum(Sum::new(pins, queen, rows)))
            }
        }
    }
}

impl CompactGame {
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        Self {
            rows: game.start().rows().to_vec(),
            misere: rules.rule() == Rule::Misere,
            limit: rules.limit().and_then(NonZeroU64::new),
            takes: rules.takes().map(Takes::amounts),
            goal: rules.goal(),
            moves: write_moves(game.moves().iter().copied()),
            resigned: game.resigned().map(|side| side == Side::First),
        }
    }

    /// `None` if it is not a game that could have been played.
    pub fn replay(&self) -> Option<Game> {
        let rule = if self.misere { Rule::Misere } else { Rule::Normal };
        let rules = stored::rules(rule, self.limit, self.takes.as_deref(), self.goal).ok()?;
        let start = stored::start(&self.rows, rules).ok()?;
        let mut game = stored::replay(start, rules, &self.moves).ok()?;
        if let Some(is_first) = self.resigned {
            game.resign(if is_first { Side::First } else { Side::Second });
        }
        Some(game)
    }
}
