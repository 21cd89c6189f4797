//! Who wins a board of any kind, and how.

use super::{formula, sums};
use crate::game::{AnyBoard, AnyMove};

impl AnyBoard {
    pub fn mover_wins(&self) -> bool {
        match self {
            Self::Nim(position, rules) => formula::mover_wins(position, *rules),
            Self::Sum(sum) => sums::value(sum) != 0,
        }
    }

    pub fn winning_moves(&self) -> Vec<AnyMove> {
        match self {
            Self::Nim(position, rules) => {
                formula::winning_moves(position, *rules).into_iter().map(AnyMove::Row).collect()
            }
            Self::Sum(sum) => sums::winning_moves(sum).iter().map(|it| it.mv).collect(),
        }
    }

    /// The XOR of its rows' or its parts' values.
    pub fn nim_sum(&self) -> u64 {
        match self {
            Self::Nim(position, rules) => formula::nim_sum(position, *rules),
            Self::Sum(sum) => sums::value(sum),
        }
    }

    /// The game's length when the winner hurries and the loser stalls, where a formula gives it.
    pub fn moves_left(&self) -> Option<u64> {
        self.nim().and_then(|(position, rules)| formula::moves_left(position, rules))
    }

    /// False for a row that is too long for the values that are known of its set of amounts.
    pub fn can_be_solved(&self) -> bool {
        self.nim().is_none_or(|(position, rules)| formula::within_reach(position, rules))
    }
}
