//! Puzzles drawn from a seed.
//!
//! Links and printed sheets name a puzzle by its seed, grade and rule, so the order and meaning of
//! every random draw here is part of the interface. Tests pin it. A different recipe needs a new
//! grade.

use std::{collections::HashSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    game::{Bounds, Move, Position, Rule, Rules},
    solver::{self, formula, rng::Rng},
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Easy,
    #[default]
    Medium,
    Hard,
}

struct Recipe {
    rows: (u64, u64),
    longest: u64,
    /// Where a move wins, there are this many legal moves for each one that does.
    moves_per_win: RangeInclusive<u64>,
    /// How many in 100 winnable misère puzzles are made to be endings. The rules differ only
    /// there, and chance alone would seldom produce one.
    endings: u64,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe { rows: (2, 3), longest: 6, moves_per_win: 1..=7, endings: 30 },
            Self::Medium => Recipe { rows: (3, 4), longest: 7, moves_per_win: 9..=16, endings: 12 },
            Self::Hard => Recipe { rows: (4, 5), longest: 15, moves_per_win: 24..=75, endings: 0 },
        }
    }
}

/// The most puzzles on a sheet. Every grade has more different ones than this.
pub const MOST_ON_A_SHEET: u64 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub seed: u64,
    pub grade: Grade,
    pub rules: Rules,
}

/// A move, or `None` for "there is no winning move".
pub type Answer = Option<Move>;

impl Puzzle {
    pub fn position(self) -> Position {
        self.draw(&mut self.rng())
    }

    /// This puzzle and those that follow from the same seed, with no set of rows twice while others
    /// remain.
    pub fn sheet(self, count: u64) -> Vec<Position> {
        let mut rng = self.rng();
        let mut seen = HashSet::new();
        let (mut misses, mut last) = (0, None);
        let is_new = |position: &Position| {
            let is_new = seen.insert(position.sorted_rows());
            misses = if is_new { 0 } else { misses + 1 };
            if is_new {
                last = Some(position.sorted_rows());
            }
            // One short row has only so many sizes. They come round again, but not twice running.
            if misses > 0
                && misses % 200 == 0
                && self.rules.greatest().or(self.rules.goal()).is_some()
            {
                seen.clear();
                seen.extend(last.take());
            }
            is_new
        };
        let count = count.min(MOST_ON_A_SHEET) as usize;
        std::iter::repeat_with(|| self.draw(&mut rng)).filter(is_new).take(count).collect()
    }

    pub fn is_solved_by(self, answer: Answer) -> bool {
        let winning = solver::winning_moves(&self.position(), self.rules);
        answer.map_or(winning.is_empty(), |mv| winning.contains(&mv))
    }

    /// Whether the seed could be a date, as the puzzle of the day's is.
    pub fn is_dated(self) -> bool {
        (10_000_000..100_000_000).contains(&self.seed)
    }

    fn rng(self) -> Rng {
        let grade = match self.grade {
            Grade::Easy => 10,
            Grade::Medium => 20,
            Grade::Hard => 30,
        };
        Rng::new(self.seed, grade + u64::from(self.rules.rule() == Rule::Misere))
    }

    fn draw(self, rng: &mut Rng) -> Position {
        if let Some(goal) = self.rules.goal() {
            return Position::of([rng.between(self.rules.least(), goal)]);
        }
        if let Some(most) = self.rules.greatest() {
            return self.draw_bounded(most, rng);
        }
        let Recipe { rows, longest, moves_per_win, endings } = self.grade.recipe();
        let unwinnable = rng.between(1, 5) == 1;
        let ending =
            self.rules.rule() == Rule::Misere && !unwinnable && rng.between(1, 100) <= endings;
        loop {
            let count = rng.between(rows.0, rows.1);
            let position =
                Position::of((0..count).map(|_| rng.between(1, longest)).collect::<Vec<_>>());
            let wins = solver::winning_moves(&position, self.rules).len() as u64;
            let fits = match wins {
                0 => unwinnable,
                _ => !unwinnable && moves_per_win.contains(&position.total().div_ceil(wins)),
            };
            if fits && (!ending || formula::long_rows(position.rows()) == 1) {
                return position;
            }
        }
    }

    /// For a game in which a move takes at most `most`: one row, or for the hardest grade two.
    fn draw_bounded(self, most: u64, rng: &mut Rng) -> Position {
        let (least, most) = (self.rules.least(), most.min(Bounds::BOARD.lone));
        let longest = match self.grade {
            Grade::Hard if least <= 10 && !self.rules.needs_one_row() => {
                return Position::of([rng.between(least, 20), rng.between(least, 20)]);
            }
            Grade::Easy => 12 + most,
            Grade::Medium => 25 + 3 * most,
            Grade::Hard => Bounds::BOARD.lone,
        };
        let longest = longest.min(Bounds::BOARD.lone);
        Position::of([rng.between(most.min(longest / 2).max(least), longest)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::oracle::Oracle;

    #[test]
    fn harder_grades_have_a_smaller_share_of_winning_moves() {
        for rule in Rule::ALL {
            let mut oracle = Oracle::new(rule.into());
            for (grade, allowed) in [
                (Grade::Easy, 1.0 / 7.0..=1.0),
                (Grade::Medium, 1.0 / 16.0..=1.0 / 8.0),
                (Grade::Hard, 0.0..=1.0 / 23.0),
            ] {
                let positions =
                    (0..300).map(|seed| Puzzle { seed, grade, rules: rule.into() }.position());
                let shares = positions.map(|position| {
                    oracle.winning_moves(&position).len() as f64 / position.total() as f64
                });
                let shares: Vec<_> = shares.filter(|&share| share > 0.0).collect();
                println!(
                    "{grade:?} {rule:?}: mean share {:.3}",
                    shares.iter().sum::<f64>() / shares.len() as f64
                );
                assert!(
                    (215..=265).contains(&shares.len()),
                    "about one in five has no winning move"
                );
                assert!(shares.iter().all(|share| allowed.contains(share)), "{grade:?} {rule:?}");
            }
        }
    }

    #[test]
    fn every_grade_fills_the_largest_sheet_with_different_puzzles_of_that_grade() {
        for rule in Rule::ALL {
            let mut oracle = Oracle::new(rule.into());
            for (grade, rows, longest) in
                [(Grade::Easy, 2..=3, 6), (Grade::Medium, 3..=4, 7), (Grade::Hard, 4..=5, 15)]
            {
                let first = Puzzle { seed: 1, grade, rules: rule.into() };
                let sheet = first.sheet(MOST_ON_A_SHEET);
                let different: HashSet<_> = sheet.iter().map(Position::sorted_rows).collect();
                assert_eq!((sheet.len(), different.len()), (36, 36), "{grade:?} {rule:?}");
                assert_eq!(sheet[0], first.position());
                for sizes in different {
                    assert!(rows.contains(&sizes.len()) && sizes[sizes.len() - 1] <= longest);
                }
                let lost = sheet.iter().filter(|position| !oracle.wins(position)).count();
                assert!((1..18).contains(&lost), "{grade:?} {rule:?}: {lost} have no winning move");
            }
        }
    }
}
