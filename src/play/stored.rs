//! A game as it is stored. Reading one replays its moves, so an impossible game never loads.
//!
//! The names here are the format's own, and stay whatever forms and links come to call things.

use std::{fmt::Write, num::NonZeroU64};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::{Bout, First, Hints, Opponent, Setup, Standing};
use crate::{
    game::{Bounds, Game, Move, Position, Rule, Rules},
    solver::opponent::Level,
};

#[derive(Serialize, Deserialize)]
pub struct StoredBout {
    rows: Vec<u64>,
    #[serde(with = "StoredRule")]
    rule: Rule,
    limit: Option<NonZeroU64>,
    #[serde(with = "StoredOpponent")]
    opponent: Opponent,
    #[serde(with = "StoredFirst")]
    first: First,
    #[serde(with = "StoredHints")]
    hints: Hints,
    seed: u64,
    /// Both sides' moves as `row:take`, so a change to the computer's play cannot alter old games.
    moves: String,
    standing: Standing,
    undone: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reopened: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rule", rename_all = "lowercase")]
enum StoredRule {
    Normal,
    Misere,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Opponent", rename_all = "lowercase")]
enum StoredOpponent {
    Friend,
    #[serde(untagged)]
    Computer(#[serde(with = "StoredLevel")] Level),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level", rename_all = "lowercase")]
enum StoredLevel {
    Easy,
    Medium,
    Perfect,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "First", rename_all = "lowercase")]
enum StoredFirst {
    You,
    Computer,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hints", rename_all = "lowercase")]
enum StoredHints {
    On,
    Off,
}

impl From<Bout> for StoredBout {
    fn from(Bout { setup, seed, game, standing, undone, reopened }: Bout) -> Self {
        let mut moves = String::with_capacity(6 * game.moves().len());
        for mv in game.moves() {
            let _ = write!(moves, "{}:{} ", mv.row, mv.take);
        }
        moves.pop();
        Self {
            rows: setup.rows.rows().to_vec(),
            rule: setup.rules.rule(),
            limit: setup.rules.limit().and_then(NonZeroU64::new),
            opponent: setup.opponent,
            first: setup.first,
            hints: setup.hints,
            seed,
            moves,
            standing,
            undone,
            reopened,
        }
    }
}

impl TryFrom<StoredBout> for Bout {
    type Error = anyhow::Error;

    fn try_from(stored: StoredBout) -> anyhow::Result<Self> {
        Bounds::BOARD.check(&stored.rows)?;
        let setup = Setup {
            rows: Position::new(stored.rows)?,
            rules: Rules::new(stored.rule, stored.limit),
            opponent: stored.opponent,
            first: stored.first,
            hints: stored.hints,
        };
        anyhow::ensure!(!setup.rows.is_over(), "no sticks");
        let mut game = Game::new(setup.rows.clone(), setup.rules);
        for mv in stored.moves.split_ascii_whitespace() {
            let (row, take) = mv.split_once(':').context("not a move")?;
            game.play(Move::new(row.parse()?, take.parse()?))?;
        }
        Ok(Self {
            setup,
            seed: stored.seed,
            game,
            standing: stored.standing,
            undone: stored.undone,
            reopened: stored.reopened,
        })
    }
}
