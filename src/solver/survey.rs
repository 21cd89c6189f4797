//! What the search shows about whole ranges, for the reading pages.

use std::collections::HashMap;

use super::{
    formula::{self, winning_moves},
    range::Range,
    search::search,
    verify::{Report, check},
};
use crate::game::{Position, Rule, Rules};

const RANGES: [Range; 5] =
    [Range::of(4, 6), Range::of(5, 8), Range::of(6, 9), Range::of(4, 15), Range::of(7, 7)];

/// Five overlapping ranges, one by one and taken together.
#[derive(Debug)]
pub(crate) struct Survey {
    pub reports: Vec<Report>,
    pub distinct: u64,
    pub distinct_disagree: u64,
    /// Misère positions in which "leave a nim-sum of 0 while some row holds two or more" loses.
    pub advice_fails: u64,
    /// Those of them with exactly one row of two or more.
    pub advice_fails_on_one_long_row: u64,
}

impl Survey {
    pub fn compute() -> Self {
        let mut outcomes = HashMap::new();
        for range in RANGES {
            search(range, |rows, outcome| {
                outcomes.insert(rows.to_vec(), outcome);
            });
        }
        let wins_misere = |position: &Position| {
            let mut rows: Vec<u64> =
                position.rows().iter().copied().filter(|&sticks| sticks > 0).collect();
            rows.sort_unstable();
            // Only the empty board is missing, and there the opponent took the last stick.
            outcomes.get(&rows).is_none_or(|outcome| outcome.mover_wins(Rule::Misere))
        };
        let failures: Vec<Position> = outcomes
            .keys()
            .map(|rows| Position::of(rows.as_slice()))
            .filter(|position| formula::long_rows(position.rows()) > 0 && wins_misere(position))
            .filter(|position| {
                let advised = winning_moves(position, Rules::NORMAL);
                advised.into_iter().any(|mv| wins_misere(&position.after_legal(mv)))
            })
            .collect();
        let disagree = outcomes
            .values()
            .filter(|outcome| outcome.mover_wins(Rule::Normal) != outcome.mover_wins(Rule::Misere));
        Self {
            reports: RANGES.map(|range| check(range, formula::wins, |_| ())).into(),
            distinct: outcomes.len() as u64,
            distinct_disagree: disagree.count() as u64,
            advice_fails: failures.len() as u64,
            advice_fails_on_one_long_row: failures
                .iter()
                .filter(|position| formula::long_rows(position.rows()) == 1)
                .count() as u64,
        }
    }
}

/// The positions that the mover loses, those with fewest rows first, then in dictionary order.
pub(crate) fn lost_positions(range: Range, rules: Rules) -> Vec<Position> {
    let mut lost = Vec::new();
    search(range, |rows, outcome| {
        // The search knows only the game in which a move may take any number.
        let wins = match rules.greatest() {
            None => outcome.mover_wins(rules.rule()),
            Some(_) => formula::mover_wins(&Position::of(rows), rules),
        };
        if !wins {
            lost.push(rows.to_vec());
        }
    });
    lost.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    lost.into_iter().map(Position::of).collect()
}
