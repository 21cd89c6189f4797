//! A game that is kept only to be looked at. It is read with every move of its player, so it is
//! small, and is replayed only when it is asked for.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::stored_board::{BoardFields, replay};
use crate::game::{AnyBoard, AnyGame, Rule, Side, notation::write_moves, sum::Sum};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<Sum>,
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
    Sum(Sum),
}

impl CompactBoard {
    pub fn new(board: AnyBoard) -> Self {
        match board {
            AnyBoard::Nim(..) => Self::Nim(CompactGame::new(&AnyGame::new(board))),
            AnyBoard::Sum(sum) => Self::Sum(sum),
        }
    }

    /// `None` if no game could have had it.
    pub fn read(&self) -> Option<AnyBoard> {
        match self {
            Self::Nim(game) => game.replay().map(|game| game.start().clone()),
            Self::Sum(sum) => Some(AnyBoard::Sum(sum.clone())),
        }
    }
}

impl CompactGame {
    pub fn new(game: &AnyGame) -> Self {
        let BoardFields { rows, rule, limit, takes, goal, sum } = BoardFields::of(game.start());
        Self {
            rows,
            misere: rule == Rule::Misere,
            limit,
            takes,
            goal,
            sum,
            moves: write_moves(game.moves().iter().copied()),
            resigned: game.resigned().map(|side| side == Side::First),
        }
    }

    /// `None` if it is not a game that could have been played.
    pub fn replay(&self) -> Option<AnyGame> {
        let Self { rows, misere, limit, takes, goal, sum, moves, resigned } = self.clone();
        let rule = if misere { Rule::Misere } else { Rule::Normal };
        let start = BoardFields { rows, rule, limit, takes, goal, sum }.board().ok()?;
        replay(start, &moves, resigned).ok()
    }
}
