//! Why a position stands as it does.

use crate::{
    game::{AnyBoard, Move, Position, Rule, Rules},
    solver::{self, formula},
};

#[derive(Debug)]
pub struct Analysis {
    pub position: Position,
    pub rules: Rules,
    /// What each row counts as: its sticks, their remainder under a limit, or their Grundy value.
    pub values: Vec<u64>,
    pub nim_sum: u64,
    pub mover_wins: bool,
    pub phase: Phase,
    pub winning: Vec<WinningMove>,
}

/// Which rule decides the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Xor,
    /// There is one row, so it is enough to know which numbers are safe to leave.
    OneRow,
    /// Misère, with one row of two or more: XOR still names the winner, but not the move.
    LastLongRow,
    /// Misère, with no row of two or more: only the number of singles matters.
    Singles,
}

#[derive(Clone, Copy, Debug)]
pub struct WinningMove {
    pub mv: Move,
    /// The row's sticks before the move.
    pub sticks: u64,
    pub value_before: u64,
    pub value_after: u64,
    /// How many singles it leaves, if it wins by the misère ending and not by XOR.
    pub singles_left: Option<u64>,
}

impl Analysis {
    pub fn new(position: &Position, rules: Rules) -> Self {
        let values = formula::values(position, rules);
        let phase = match (rules.rule(), formula::long_rows(&values)) {
            _ if position.lone_row().is_some() => Phase::OneRow,
            (Rule::Misere, 0) => Phase::Singles,
            (Rule::Misere, 1) => Phase::LastLongRow,
            _ => Phase::Xor,
        };
        let explain = |mv: Move| {
            let after = formula::values(&position.after_legal(mv), rules);
            WinningMove {
                mv,
                sticks: position.rows()[mv.row - 1],
                value_before: values[mv.row - 1],
                value_after: after[mv.row - 1],
                singles_left: (rules.rule() == Rule::Misere && formula::only_singles(&after))
                    .then(|| after.iter().sum()),
            }
        };
        Self {
            winning: solver::winning_moves(position, rules).into_iter().map(explain).collect(),
            position: position.clone(),
            rules,
            nim_sum: solver::nim_sum(position, rules),
            mover_wins: solver::mover_wins(position, rules),
            phase,
            values,
        }
    }

    pub fn board(&self) -> AnyBoard {
        AnyBoard::Nim(self.position.clone(), self.rules)
    }

    /// Whether splitting the sticks themselves into groups shows what to do.
    pub fn is_about_groups(&self) -> bool {
        self.phase == Phase::Xor && self.rules.greatest().is_none()
    }

    /// With one row, the numbers that are safe to leave in it, from its own size downwards.
    pub fn safe(&self) -> impl Iterator<Item = u64> {
        // Under a limit, or none, they are evenly spaced and may be far apart.
        let step = if self.rules.takes().is_some() {
            1
        } else {
            self.rules.limit().unwrap_or(u64::MAX).saturating_add(1)
        };
        let offset = u64::from(self.rules.rule() == Rule::Misere);
        let top = self
            .position
            .lone_row()
            .and_then(|sticks| Some(sticks - sticks.checked_sub(offset)? % step));
        std::iter::successors(top, move |sticks| sticks.checked_sub(step))
            .filter(|&sticks| !solver::mover_wins(&Position::of([sticks]), self.rules))
    }

    pub fn singles(&self) -> u64 {
        self.values.iter().filter(|&&value| value == 1).count() as u64
    }
}

/// The powers of two that add up to `number`, largest first.
pub fn groups(number: u64) -> Vec<u64> {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(|group| number & group != 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::oracle::{self, Oracle};

    #[test]
    fn the_safe_numbers_are_those_that_search_says_are_lost() {
        for rule in Rule::ALL {
            let sets = [&[1, 3, 4][..], &[2, 3], &[7]]
                .map(|amounts| Rules::from(rule).taking(crate::game::Takes::new(amounts)));
            for rules in
                [0, 1, 2, 4, 40].map(|limit| oracle::limited(rule, limit)).into_iter().chain(sets)
            {
                let mut oracle = Oracle::new(rules);
                for sticks in 0..45 {
                    let lost: Vec<u64> = (0..=sticks)
                        .rev()
                        .filter(|&left| !oracle.wins(&Position::of([left])))
                        .collect();
                    assert_eq!(
                        Analysis::new(&Position::of([sticks]), rules).safe().collect::<Vec<_>>(),
                        lost,
                        "{sticks} {rules:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn hints_agree_with_search_and_their_arithmetic_is_true() {
        let limits = [oracle::limited(Rule::Normal, 3), oracle::limited(Rule::Misere, 3)];
        for rules in [Rules::NORMAL, Rules::MISERE].into_iter().chain(limits) {
            let mut oracle = Oracle::new(rules);
            for position in oracle::positions(5, 8) {
                let analysis = Analysis::new(&position, rules);
                assert_eq!(analysis.mover_wins, oracle.wins(&position), "{position} {rules:?}");
                assert_eq!(
                    Vec::from_iter(analysis.winning.iter().map(|it| it.mv)),
                    oracle.winning_moves(&position),
                    "{position} {rules:?}"
                );
                for winning in &analysis.winning {
                    // Under a limit, a move can also make a second long row and win by XOR.
                    if rules.limit().is_none() {
                        assert_eq!(winning.singles_left.is_some(), analysis.phase != Phase::Xor);
                    }
                    match winning.singles_left {
                        Some(singles) => assert_eq!(singles % 2, 1),
                        None => {
                            assert_eq!(winning.value_before ^ analysis.nim_sum, winning.value_after)
                        }
                    }
                }
            }
        }
    }
}
