//! The order in which "Next puzzle" offers puzzles: every set of rows once, easier grades first.

use std::{collections::HashSet, ops::Range, sync::OnceLock};

use super::puzzle::{Grade, Puzzle};
use crate::game::Rule;

/// Stored progress is a place among these, so they cannot change. No date has ten digits.
const SEEDS: Range<u64> = 1_000_000_000..1_000_002_000;

/// Where "Next puzzle" begins under a limit or a set of amounts, which have no fixed sequence.
pub const FIRST_BOUNDED_SEED: u64 = 2_000_000_000;

/// The puzzles of one grade and rule, each with its rows in order of size.
pub fn sequence(grade: Grade, rule: Rule) -> &'static [(Puzzle, Vec<u64>)] {
    type Sequence = OnceLock<Vec<(Puzzle, Vec<u64>)>>;
    static SEQUENCES: [[Sequence; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
    SEQUENCES[grade as usize][rule as usize].get_or_init(|| {
        let mut seen = HashSet::new();
        let puzzles = SEEDS.map(|seed| Puzzle { seed, grade, rules: rule.into() });
        puzzles
            .map(|puzzle| (puzzle, puzzle.position().sorted_rows()))
            .filter(|(_, rows)| seen.insert(rows.clone()))
            .collect()
    })
}

/// Whether "Next puzzle" could have chosen this seed.
pub fn is_in_a_sequence(seed: u64) -> bool {
    SEEDS.contains(&seed) || seed / FIRST_BOUNDED_SEED == 1
}

/// Where `puzzle` comes in its sequence, if it is in it.
pub fn place(puzzle: Puzzle) -> Option<usize> {
    let sequence = (SEEDS.contains(&puzzle.seed) && puzzle.rules.greatest().is_none())
        .then(|| sequence(puzzle.grade, puzzle.rules.rule()))?;
    sequence.binary_search_by_key(&puzzle.seed, |(puzzle, _)| puzzle.seed).ok()
}

/// This kind of puzzle, then the harder grades, then all the rest.
pub fn kinds_from(puzzle: Puzzle) -> impl Iterator<Item = (Grade, Rule)> {
    let grades = Grade::ALL.iter().cycle().skip(puzzle.grade as usize).take(Grade::ALL.len());
    [puzzle.rules.rule(), puzzle.rules.rule().other()]
        .into_iter()
        .flat_map(move |rule| grades.clone().map(move |&grade| (grade, rule)))
}
