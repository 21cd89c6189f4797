//! Grundy values of single rows, from their definition.

use crate::game::Rules;

/// The value of one row, and the values that a move from it can reach.
#[derive(Debug)]
pub(crate) struct Grundy {
    pub sticks: u64,
    pub reachable: Vec<u64>,
    pub value: u64,
}

/// Rows of 0 to `longest` sticks. Each is worth the smallest value that no move reaches.
pub(crate) fn row_values(longest: u64, rules: Rules) -> Vec<Grundy> {
    let mut rows: Vec<Grundy> = Vec::new();
    for sticks in 0..=longest {
        let within_reach = rules.amounts(sticks).map(|take| &rows[(sticks - take) as usize]);
        let mut reachable: Vec<u64> = within_reach.map(|row| row.value).collect();
        reachable.sort_unstable();
        reachable.dedup();
        rows.push(Grundy { sticks, value: mex(&reachable), reachable });
    }
    rows
}

/// The smallest number, counting from 0, that is not among `values`.
pub(crate) fn mex(values: &[u64]) -> u64 {
    let mut is_there = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len() as u64) {
        is_there[value as usize] = true;
    }
    is_there.iter().take_while(|&&is_there| is_there).count() as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::Rule,
        solver::{formula, oracle::limited},
    };

    #[test]
    fn the_formula_counts_each_row_as_its_grundy_value() {
        for limit in 0..8 {
            let rules = limited(Rule::Normal, limit);
            for row in row_values(40, rules) {
                assert_eq!(row.value, formula::value(row.sticks, rules));
            }
        }
    }
}
