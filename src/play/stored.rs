//! A game as format 1 stores it. Reading one replays its moves, so an impossible game never loads.

use std::{fmt::Write, num::NonZeroU64};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::{Bout, Setup, Standing};
use crate::game::{Bounds, Game, Move, Position, Rules, notation::Choice};

#[derive(Serialize, Deserialize)]
pub struct StoredBout {
    rows: Vec<u64>,
    rule: String,
    limit: Option<NonZeroU64>,
    opponent: String,
    first: String,
    hints: String,
    seed: u64,
    /// Both sides' moves as `row:take`, so a change to the computer's play cannot alter old games.
    moves: String,
    standing: Standing,
    undone: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reopened: bool,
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
            rule: setup.rules.rule().name().into(),
            limit: setup.rules.limit().and_then(NonZeroU64::new),
            opponent: setup.opponent.name().into(),
            first: setup.first.name().into(),
            hints: setup.hints.name().into(),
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
            rules: Rules::new(choice(&stored.rule)?, stored.limit),
            opponent: choice(&stored.opponent)?,
            first: choice(&stored.first)?,
            hints: choice(&stored.hints)?,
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

fn choice<T: Choice>(name: &str) -> anyhow::Result<T> {
    T::ALL.iter().copied().find(|choice| choice.name() == name).context("unknown setting")
}
