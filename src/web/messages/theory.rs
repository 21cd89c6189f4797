//! The results of the theory page's searches.

use crate::{i18n::Messages, solver::Report};

impl Messages {
    pub fn report(&self, report: &Report) -> Vec<String> {
        vec![
            self.report_searched(self.range(report.rows, report.sticks), report.positions),
            self.report_losing(report.losing_normal, report.losing_misere),
            self.report_wrong(report.normal_rule_wrong, report.misere_rule_wrong),
            self.report_disagree(report.disagree, report.all_ones),
            self.same_sets(report.in_one_set_only),
        ]
    }

    pub fn share(&self, part: u64, whole: u64) -> String {
        let hundredths = (10_000.0 * part as f64 / whole as f64).round() as u64;
        self.percent(hundredths / 100, format!("{:02}", hundredths % 100))
    }

    pub fn values_within_reach(&self, values: &[u64]) -> String {
        match values {
            [] => self.grundy_reach_none().into(),
            [first, .., last] if values.len() > 3 && last - first + 1 == values.len() as u64 => {
                self.grundy_reach_run(first, last)
            }
            _ => self.all_of(values),
        }
    }
}
