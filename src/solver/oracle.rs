//! The tests' oracle: plain minimax, sharing nothing with the formula or the fast search.

use std::{collections::HashMap, num::NonZeroU64};

use crate::game::{Move, Position, Rule, Rules};

pub struct Oracle {
    rules: Rules,
    known: HashMap<Vec<u64>, (bool, u64)>,
}

impl Oracle {
    pub fn new(rules: Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    pub fn wins(&mut self, position: &Position) -> bool {
        self.solve(position).0
    }

    /// Moves to the end, when the winner hurries and the loser stalls.
    pub fn length(&mut self, position: &Position) -> u64 {
        self.solve(position).1
    }

    pub fn winning_moves(&mut self, position: &Position) -> Vec<Move> {
        position.moves(self.rules).filter(|&mv| !self.wins(&position.after_legal(mv))).collect()
    }

    fn solve(&mut self, position: &Position) -> (bool, u64) {
        let mut key = position.rows().to_vec();
        key.sort_unstable();
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let replies: Vec<_> =
            position.moves(self.rules).map(|mv| self.solve(&position.after_legal(mv))).collect();
        let fastest_win = replies.iter().filter(|reply| !reply.0).map(|reply| reply.1).min();
        let slowest_loss = replies.iter().map(|reply| reply.1).max();
        let result = match (fastest_win, slowest_loss) {
            (Some(moves), _) => (true, moves + 1),
            (None, Some(moves)) => (false, moves + 1),
            (None, None) => (self.rules.rule() == Rule::Misere, 0),
        };
        self.known.insert(key, result);
        result
    }
}

/// Every position of up to `rows` rows of up to `sticks`, in one order of its rows.
pub fn positions(rows: usize, sticks: u64) -> Vec<Position> {
    let mut all: Vec<Vec<u64>> = vec![vec![]];
    for _ in 0..rows {
        let longer = |rows: &Vec<u64>| -> Vec<Vec<u64>> {
            (rows.last().copied().unwrap_or(0)..=sticks)
                .map(|next| [rows.as_slice(), &[next]].concat())
                .collect()
        };
        all = all.iter().flat_map(longer).collect();
    }
    all.into_iter().map(Position::of).filter(|position| !position.is_over()).collect()
}

pub fn limited(rule: Rule, limit: u64) -> Rules {
    Rules::new(rule, NonZeroU64::new(limit))
}
