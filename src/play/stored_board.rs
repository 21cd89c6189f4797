//! A starting board as it is stored. Each record that holds one has these fields among its own.

use std::num::NonZeroU64;

use anyhow::{Context, ensure};

use crate::game::{
    AnyBoard, AnyGame, Bounds, Position, Rule, Rules, Side, Takes, notation::read_moves, sum::Sum,
};

pub struct BoardFields {
    /// Empty for a sum.
    pub rows: Vec<u64>,
    pub rule: Rule,
    pub limit: Option<NonZeroU64>,
    pub takes: Option<Vec<u64>>,
    pub goal: Option<u64>,
    pub sum: Option<Sum>,
}

impl BoardFields {
    pub fn of(board: &AnyBoard) -> Self {
        let rules = board.rules();
        let (rows, sum) = match board {
            AnyBoard::Nim(position, _) => (position.rows().to_vec(), None),
            AnyBoard::Sum(sum) => (Vec::new(), Some(sum.clone())),
        };
        Self {
            rows,
            rule: rules.rule(),
            limit: rules.limit().and_then(NonZeroU64::new),
            takes: rules.takes().map(Takes::amounts),
            goal: rules.goal(),
            sum,
        }
    }

    /// Fails unless a game could start from it.
    pub fn board(self) -> anyhow::Result<AnyBoard> {
        let Self { rows, rule, limit, takes, goal, sum } = self;
        let board = if let Some(sum) = sum {
            AnyBoard::Sum(sum)
        } else {
            Bounds::BOARD.check(&rows)?;
            // A class can take up a count part of the way through.
            let is_within =
                |goal| matches!(*rows, [left] if left <= goal && goal <= Bounds::BOARD.lone);
            ensure!(goal.is_none_or(is_within), "not the count of this row");
            let takes =
                takes.map(|it| Takes::new(&it).context("not a set of amounts")).transpose()?;
            AnyBoard::Nim(
                Position::new(rows)?,
                Rules::new(rule, limit).taking(takes).counting_to(goal),
            )
        };
        ensure!(!board.is_over(), "no move can be made");
        Ok(board)
    }
}

/// `first_resigned` says whether it was the first mover who resigned, if anyone did.
pub fn replay(
    start: AnyBoard,
    moves: &str,
    first_resigned: Option<bool>,
) -> anyhow::Result<AnyGame> {
    let mut game = AnyGame::replay(start, &read_moves(moves).context("not a list of moves")?)?;
    if let Some(is_first) = first_resigned {
        game.resign(if is_first { Side::First } else { Side::Second });
    }
    Ok(game)
}
