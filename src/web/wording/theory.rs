//! Reporting on searches.

use super::{count, list, number};
use crate::solver::Report;

pub fn range(rows: u64, sticks: u64) -> String {
    format!("up to {} of {}", count(rows, "row"), number(sticks))
}

pub fn report(report: &Report) -> Vec<String> {
    let positions = |how_many| count(how_many, "position");
    vec![
        format!("Searched {}: {}.", range(report.rows, report.sticks), positions(report.positions)),
        format!(
            "The mover loses {} if the last stick wins, and {} in misère.",
            positions(report.losing_normal),
            number(report.losing_misere)
        ),
        format!(
            "The XOR rule is wrong on {}, and the misère rule on {}.",
            number(report.normal_rule_wrong),
            number(report.misere_rule_wrong)
        ),
        format!(
            "The games disagree on {}, and every row is a single stick in {}.",
            positions(report.disagree),
            positions(report.all_ones)
        ),
        same_sets(report.in_one_set_only),
    ]
}

pub fn same_sets(in_one_set_only: u64) -> String {
    match in_one_set_only {
        0 => "Compared position by position, those two sets are exactly the same.".into(),
        others => format!("Those two sets differ in {}.", count(others, "position")),
    }
}

pub fn percent(part: u64, whole: u64) -> String {
    format!("{:.2}%", 100.0 * part as f64 / whole as f64)
}

pub fn outcome(mover_wins: bool) -> &'static str {
    if mover_wins { "a win" } else { "a loss" }
}

pub fn all_or(part: u64, whole: u64) -> String {
    if part == whole { "All".into() } else { number(part) }
}

pub fn values(values: &[u64]) -> String {
    match values {
        [] => "none".into(),
        [first, .., last] if values.len() > 3 && last - first + 1 == values.len() as u64 => {
            format!("{first} to {last}")
        }
        _ => list(values, "and"),
    }
}

pub fn lost_group(rows: usize, positions: usize) -> String {
    format!("{}: {}", count(rows as u64, "row"), count(positions as u64, "lost position"))
}
