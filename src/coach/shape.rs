//! What a winning move leaves, which decides how it is explained.

use crate::{
    game::{AnyBoard, AnyMove, Rule, Rules},
    solver::sums,
};

/// Kinds of lost position, from the easiest to see through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    NoMoveLeft,
    /// In misère: an odd number of rows of one stick.
    Singles,
    /// Every row has a twin, so copying wins.
    Pairs,
    OneTwoThree,
    Other,
}

impl Shape {
    /// The board must be one that its mover loses.
    pub fn of(left: &AnyBoard) -> Self {
        if left.is_over() {
            return Self::NoMoveLeft;
        }
        let Some((position, rules)) = left.nim() else { return Self::Other };
        let mut rows = position.sorted_rows();
        rows.retain(|&sticks| sticks > 0);
        let are_twins = rows.chunks(2).all(|pair| matches!(pair, [a, b] if a == b));
        match rows[..] {
            [.., 1] if rules == Rules::MISERE => Self::Singles,
            // Copying to the end would lose.
            _ if rules.rule() == Rule::Misere => Self::Other,
            _ if are_twins => Self::Pairs,
            [1, 2, 3] if rules == Rules::NORMAL => Self::OneTwoThree,
            _ => Self::Other,
        }
    }
}

impl AnyBoard {
    /// The winning move that is easiest to explain.
    pub fn simplest_win(&self) -> Option<AnyMove> {
        match self {
            Self::Nim(..) => {
                self.winning_moves().into_iter().min_by_key(|&mv| Shape::of(&self.after_legal(mv)))
            }
            Self::Sum(sum) => sums::simplest_win(sum),
        }
    }
}
