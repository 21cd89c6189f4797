//! Compares the winning rules with the search.

use serde::Serialize;

use super::{
    formula,
    range::{Range, RangeError, RangeLimits},
    search::search,
};
use crate::game::Rule;

/// What a search of one range found. A position is a non-empty multiset of non-empty rows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The most rows in a position.
    pub rows: u64,
    /// The most sticks in a row.
    pub sticks: u64,
    /// How many positions were solved.
    pub positions: u64,
    /// Those that the mover loses when the last stick wins.
    pub losing_normal: u64,
    /// Those that the mover loses when the last stick loses.
    pub losing_misere: u64,
    /// Those on which the XOR rule contradicts the search.
    pub normal_rule_wrong: u64,
    /// Those on which the misère rule contradicts the search.
    pub misere_rule_wrong: u64,
    /// Those whose winner depends on the rule.
    pub disagree: u64,
    /// Those in which every row is a single stick.
    pub all_ones: u64,
    /// Those in just one of the last two sets, so zero when the sets are the same.
    #[serde(skip)]
    pub(crate) in_one_set_only: u64,
}

impl Report {
    pub(crate) fn rules_hold(&self) -> bool {
        self.normal_rule_wrong == 0 && self.misere_rule_wrong == 0
    }
}

/// Solves every position of up to `rows` rows of up to `sticks` by search, and counts where the
/// winning rules differ from it. Takes up to 64 rows, 100,000 sticks and 10⁹ positions.
///
/// ```
/// let report = nimsum::solver::verify(4, 6)?;
/// assert_eq!((report.positions, report.normal_rule_wrong), (209, 0));
/// # Ok::<(), nimsum::solver::RangeError>(())
/// ```
pub fn verify(rows: u64, sticks: u64) -> Result<Report, RangeError> {
    let range = Range::new(rows, sticks, RangeLimits::COMMAND_LINE)?.affordable()?;
    Ok(check(range, formula::wins, |_| ()))
}

/// Tests `claim`, a rule for whether the mover wins. `progress` hears how many positions are done.
pub(crate) fn check(
    range: Range,
    claim: impl Fn(&[u64], Rule) -> bool,
    mut progress: impl FnMut(u64),
) -> Report {
    let mut report =
        Report { rows: range.rows() as u64, sticks: range.sticks(), ..Report::default() };
    search(range, |rows, outcome| {
        let normal = outcome.mover_wins(Rule::Normal);
        let misere = outcome.mover_wins(Rule::Misere);
        let all_ones = rows.last() == Some(&1);
        report.positions += 1;
        report.losing_normal += u64::from(!normal);
        report.losing_misere += u64::from(!misere);
        report.normal_rule_wrong += u64::from(claim(rows, Rule::Normal) != normal);
        report.misere_rule_wrong += u64::from(claim(rows, Rule::Misere) != misere);
        report.disagree += u64::from(normal != misere);
        report.all_ones += u64::from(all_ones);
        report.in_one_set_only += u64::from((normal != misere) != all_ones);
        if report.positions.is_multiple_of(1 << 18) {
            progress(report.positions);
        }
    });
    report
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_that_ignores_the_misere_ending_is_caught() {
        let report = check(Range::of(4, 6), |rows, _| formula::wins(rows, Rule::Normal), |_| ());
        assert_eq!((report.normal_rule_wrong, report.misere_rule_wrong), (0, 4));
        assert!(!report.rules_hold());
    }

    #[test]
    fn a_rule_wrong_on_one_position_is_caught() {
        let report = check(
            Range::of(4, 6),
            |rows, rule| formula::wins(rows, rule) || rows == [2, 4, 6],
            |_| (),
        );
        assert_eq!((report.normal_rule_wrong, report.misere_rule_wrong), (1, 1));
    }
}
