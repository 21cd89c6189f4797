//! The boards of a run.
//!
//! Links name a run by its seed, so the order and meaning of every random draw here is part of the
//! interface. Tests pin it.

use std::{num::NonZeroU64, ops::RangeInclusive};

use crate::{
    game::{Bounds, Game, Position, Rule, Rules},
    solver::{self, rng::Rng},
};

/// Gives these boards different random numbers from a puzzle with the same seed.
const PURPOSE: u64 = 1_000;
const ONE_ROW_PURPOSE: u64 = 1_000_000;
/// The greatest limit of a run on one row. With more, too few boards would fit.
pub const LARGEST_LIMIT: u64 = 20;
/// Boards grow no further after this one.
const LARGEST: u64 = 26;

struct Recipe {
    rows: u64,
    longest: u64,
    sticks: RangeInclusive<u64>,
}

fn recipe(number: u64) -> Recipe {
    let (rows, longest, sticks) = match number.min(LARGEST) {
        0 | 1 => (2, 4, 4..=7),
        2 => (2, 7, 8..=10),
        3 => (3, 7, 10..=12),
        4 => (4, 7, 14..=18),
        5 => (3, 11, 20..=22),
        n => (((n + 10) / 4).min(6), (n + 5).min(Bounds::BOARD.sticks), 4 * n - 2..=4 * n + 2),
    };
    Recipe { rows, longest, sticks }
}

fn is_misere(number: u64) -> bool {
    number == 7 || number >= 10 && number.is_multiple_of(2)
}

/// Board `number` of a run on one row, where a move takes at most `limit`.
pub fn one_row_board(seed: u64, number: u64, limit: NonZeroU64) -> Game {
    let mut rng = Rng::new(seed, ONE_ROW_PURPOSE + number);
    let (step, is_misere) = (limit.get() + 1, is_misere(number));
    // The row is some whole steps, which alone would lose, and then a part of one if the starter
    // wins.
    let most_steps = (Bounds::BOARD.lone - step) / step;
    let steps =
        if number <= most_steps { number } else { rng.between(most_steps / 2 + 1, most_steps) };
    let part = if rng.between(0, 1) == 1 { rng.between(1, limit.get()) } else { 0 };
    let rule = if is_misere { Rule::Misere } else { Rule::Normal };
    Game::new(
        Position::of([steps * step + part + u64::from(is_misere)]),
        Rules::new(rule, Some(limit)),
    )
}

/// Board `number`, counted from 1, with nobody having moved.
pub fn board(seed: u64, number: u64) -> Game {
    let Recipe { rows, longest, sticks } = recipe(number);
    let rules = if is_misere(number) { Rules::MISERE } else { Rules::NORMAL };
    let mut rng = Rng::new(seed, PURPOSE + number);
    let first_wins = rng.between(0, 1) == 1;
    loop {
        let start = Position::of((0..rows).map(|_| rng.between(1, longest)).collect::<Vec<_>>());
        // Equal rows, or an odd total, would let a player choose who starts without the method.
        let is_plain = rows > 2
            && (start.total() % 2 == 1
                || start.sorted_rows().windows(2).any(|two| two[0] == two[1]));
        if sticks.contains(&start.total())
            && !is_plain
            && solver::mover_wins(&start, rules) == first_wins
        {
            return Game::new(start, rules);
        }
    }
}
