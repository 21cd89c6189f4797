//! A game that is kept only to be looked at. It is read with every move of its player, so it is small,
//! and is replayed only when it is asked for.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::stored;
use crate::game::{Game, Rule, Side, Takes, notation::write_moves};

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
