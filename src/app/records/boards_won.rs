//! The boards of the challenge that one sitting won. A run can go on in the next sitting, which may
//! be another pupil's, so each keeps only its own part.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardsWon {
    /// The first and the latest, which a sitting before or after this one may join on to.
    ends: Vec<Streak>,
    /// The length of the longest of the others.
    longest_other: u64,
}

/// Boards in a row of one run.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Streak {
    seed: u64,
    first: u64,
    last: u64,
}

impl Streak {
    fn length(self) -> u64 {
        (self.last + 1).saturating_sub(self.first)
    }
}

impl BoardsWon {
    /// For work of which only the best run is known.
    pub fn with_best(boards: u64) -> Self {
        Self { ends: Vec::new(), longest_other: boards }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn win(&mut self, seed: u64, board: u64) {
        self.push(Streak { seed, first: board, last: board });
    }

    pub fn append(&mut self, later: Self) {
        self.longest_other = self.longest_other.max(later.longest_other);
        later.ends.into_iter().for_each(|streak| self.push(streak));
    }

    pub fn best_run(&self) -> u64 {
        self.ends.iter().map(|it| it.length()).fold(self.longest_other, u64::max)
    }

    fn push(&mut self, next: Streak) {
        match self.ends.last_mut() {
            Some(it) if (it.seed, it.last + 1) == (next.seed, next.first) => it.last = next.last,
            _ => self.ends.push(next),
        }
        if self.ends.len() > 2 {
            self.longest_other = self.longest_other.max(self.ends.remove(1).length());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_run_is_the_same_wherever_one_sitting_ends_and_the_next_begins() {
        let runs = [(7, 1), (8, 2), (9, 4), (10, 3), (11, 1)];
        let wins = runs.into_iter().flat_map(|(seed, won)| (1..=won).map(move |it| (seed, it)));
        let wins = Vec::from_iter(wins);
        for split in 0..=wins.len() {
            let [mut earlier, later] = [&wins[..split], &wins[split..]].map(|wins| {
                let mut sitting = BoardsWon::default();
                wins.iter().for_each(|&(seed, board)| sitting.win(seed, board));
                sitting
            });
            earlier.append(later);
            assert_eq!(earlier.best_run(), 4, "split at {split}");
        }
    }
}
