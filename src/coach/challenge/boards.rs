//! The boards of a run.
//!
//! Links name a run by its seed, so the order and meaning of every random draw here is part of the
//! interface. Tests pin it.

use std::ops::RangeInclusive;

use crate::{
    game::{Bounds, Game, Position, Rules},
    solver::{self, rng::Rng},
};

/// Gives these boards different random numbers from a puzzle with the same seed.
const PURPOSE: u64 = 1_000;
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

/// Board `number`, counted from 1, with nobody having moved.
pub fn board(seed: u64, number: u64) -> Game {
    let Recipe { rows, longest, sticks } = recipe(number);
    let is_misere = number == 7 || number >= 10 && number.is_multiple_of(2);
    let rules = if is_misere { Rules::MISERE } else { Rules::NORMAL };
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
