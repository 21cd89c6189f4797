//! Brute force from the rules of the game, to judge what the site says.

use std::collections::HashMap;

pub struct Search {
    misere: bool,
    allows: Box<dyn Fn(u64) -> bool>,
    known: HashMap<Vec<u64>, bool>,
}

impl Search {
    pub fn new(rule: &str, limit: Option<u64>) -> Self {
        Self::allowing(rule, move |take| limit.is_none_or(|limit| take <= limit))
    }

    pub fn taking(rule: &str, amounts: &[u64]) -> Self {
        let amounts = amounts.to_vec();
        Self::allowing(rule, move |take| amounts.contains(&take))
    }

    fn allowing(rule: &str, allows: impl Fn(u64) -> bool + 'static) -> Self {
        Self { misere: rule == "misere", allows: Box::new(allows), known: HashMap::new() }
    }

    /// Each as its row, counted from 1, and the number taken.
    pub fn moves(&self, rows: &[u64]) -> Vec<(usize, u64)> {
        rows.iter()
            .zip(1..)
            .flat_map(|(&sticks, row)| (1..=sticks).map(move |take| (row, take)))
            .filter(|&(_, take)| (self.allows)(take))
            .collect()
    }

    pub fn winning_moves(&mut self, rows: &[u64]) -> Vec<(usize, u64)> {
        let mut moves = self.moves(rows);
        moves.retain(|&(row, take)| {
            let mut after = rows.to_vec();
            after[row - 1] -= take;
            after.sort_unstable();
            !self.wins(after)
        });
        moves
    }

    pub fn wins(&mut self, rows: Vec<u64>) -> bool {
        if self.moves(&rows).is_empty() {
            return self.misere;
        }
        if let Some(&known) = self.known.get(&rows) {
            return known;
        }
        let wins = !self.winning_moves(&rows).is_empty();
        self.known.insert(rows, wins);
        wins
    }
}
