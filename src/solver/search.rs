//! Solves every position in a range from the definition of the game, with no use of the formula.
//!
//! A position is won if some move leads to a lost one. Positions are numbered so that every move
//! leads to a lower number, and visited in that order. One that nothing has marked as won by then
//! is lost, and marks all that can move to it. Lost positions are rare, so this follows far fewer
//! moves than looking ahead from every position would.

use super::range::Range;
use crate::game::Rule;

/// Under which rules the player to move wins, as one bit for each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome(u8);

const NORMAL: u8 = 0b01;
const MISERE: u8 = 0b10;
const BOTH: u8 = NORMAL | MISERE;

impl Outcome {
    pub fn mover_wins(self, rule: Rule) -> bool {
        match rule {
            Rule::Normal => self.0 & NORMAL != 0,
            Rule::Misere => self.0 & MISERE != 0,
        }
    }
}

/// Calls `visit` once for each position in `range`, with its non-empty rows from shortest to
/// longest.
pub(crate) fn search(range: Range, mut visit: impl FnMut(&[u64], Outcome)) {
    let mut table = Table::new(range);
    let mut rows = vec![0; range.rows()];
    // On the empty board the opponent has just taken the last stick.
    table.mark_parents(&rows, 0, NORMAL);
    for number in 1..=range.positions() as usize {
        advance(&mut rows);
        let won = table.get(number);
        if won != BOTH {
            table.mark_parents(&rows, number, BOTH - won);
        }
        visit(&rows[rows.partition_point(|&sticks| sticks == 0)..], Outcome(won));
    }
}

/// Steps sorted rows to the position with the next number.
fn advance(rows: &mut [u64]) {
    let mut index = 0;
    while index + 1 < rows.len() && rows[index] == rows[index + 1] {
        rows[index] = 0;
        index += 1;
    }
    rows[index] += 1;
}

struct Table {
    /// Two bits for each position.
    won: Vec<u8>,
    /// The combinatorial number system: a position's number is the sum of
    /// `weights[place][sticks]` over its sorted rows.
    weights: Vec<Vec<usize>>,
}

impl Table {
    fn new(range: Range) -> Self {
        let mut weights = vec![(0..=range.sticks() as usize).collect::<Vec<_>>()];
        for place in 1..range.rows() {
            let sums = weights[place - 1].iter().scan(0, |sum, weight| {
                *sum += weight;
                Some(*sum)
            });
            weights.push(sums.collect());
        }
        Self { won: vec![0; range.positions() as usize / 4 + 1], weights }
    }

    fn get(&self, number: usize) -> u8 {
        self.won[number / 4] >> (number % 4 * 2) & BOTH
    }

    /// Marks as won, under `rules`, every position that is `rows` with one row longer.
    fn mark_parents(&mut self, rows: &[u64], number: usize, rules: u8) {
        let longest = self.weights[0].len() - 1;
        for (grown, &sticks) in rows.iter().enumerate() {
            // Equal rows have the same parents, so only the last of them grows.
            if rows.get(grown + 1) == Some(&sticks) {
                continue;
            }
            let mut others = number - self.weights[grown][sticks as usize];
            for place in grown..rows.len() {
                // The growing row holds this place until it passes the next, which then moves down.
                let next = rows.get(place + 1).map_or(longest, |&sticks| sticks as usize);
                for weight in &self.weights[place][rows[place] as usize + 1..next + 1] {
                    let parent = others + weight;
                    self.won[parent / 4] |= rules << (parent % 4 * 2);
                }
                if let Some(above) = self.weights.get(place + 1) {
                    others = others + self.weights[place][next] - above[next];
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        game::Position,
        solver::oracle::{self, Oracle},
    };

    #[test]
    fn every_position_is_visited_once_with_the_verdict_of_minimax() {
        for (rows, sticks) in [(1, 1), (1, 40), (9, 1), (2, 17), (5, 8), (7, 3)] {
            for rule in [Rule::Normal, Rule::Misere] {
                let mut oracle = Oracle::new(rule.into());
                let mut seen = HashSet::new();
                search(Range::of(rows, sticks), |rows, outcome| {
                    assert_eq!(
                        outcome.mover_wins(rule),
                        oracle.wins(&Position::of(rows)),
                        "{rows:?}"
                    );
                    assert!(seen.insert(rows.to_vec()));
                });
                assert_eq!(seen.len(), oracle::positions(rows, sticks).len());
            }
        }
    }
}
