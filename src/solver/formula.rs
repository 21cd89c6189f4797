//! Bouton's rule, and under a set of amounts its extension by Sprague and Grundy.

use super::sequence::Sequence;
use crate::game::{Move, Position, Rule, Rules, Takes};

/// What a row counts as: its sticks, or their remainder when a move is limited.
pub(crate) fn value(sticks: u64, rules: Rules) -> u64 {
    match rules.limit() {
        Some(limit) if sticks > limit => sticks % (limit + 1),
        _ => sticks,
    }
}

/// Under a set of amounts these are Grundy values, and the rows must be [`within_reach`].
pub(crate) fn values(position: &Position, rules: Rules) -> Vec<u64> {
    match rules.takes() {
        Some(takes) => tabled(position, &Sequence::covering(position, takes, Rule::Normal)),
        None => position.rows().iter().map(|&sticks| value(sticks, rules)).collect(),
    }
}

/// False if a set of amounts has no known period, and some row is beyond its table.
pub(crate) fn within_reach(position: &Position, rules: Rules) -> bool {
    rules.takes().is_none_or(|takes| {
        [Rule::Normal, rules.rule()].into_iter().all(|rule| {
            let sequence = Sequence::covering(position, takes, rule);
            position.rows().iter().all(|&sticks| sequence.value(sticks).is_some())
        })
    })
}

fn tabled(position: &Position, sequence: &Sequence) -> Vec<u64> {
    let value = |&sticks| {
        sequence.value(sticks).expect("rows beyond the table are refused when they are read")
    };
    position.rows().iter().map(value).collect()
}

/// A row may have several.
fn winning_takes(position: &Position, takes: Takes, rules: Rules) -> Vec<Move> {
    let sequence = Sequence::covering(position, takes, rules.rule());
    let values = tabled(position, &sequence);
    let sum = xor(&values);
    let wins = |mv: &Move| {
        sequence.value(position.rows()[mv.row - 1] - mv.take) == Some(sum ^ values[mv.row - 1])
    };
    position.moves(rules).filter(wins).collect()
}

/// The XOR of the rows. Under a limit of k, each row counts as its remainder by k + 1.
pub fn nim_sum(position: &Position, rules: Rules) -> u64 {
    xor(&values(position, rules))
}

/// Whether the player to move wins against any defence.
pub fn mover_wins(position: &Position, rules: Rules) -> bool {
    match rules.takes() {
        Some(takes) => {
            xor(&tabled(position, &Sequence::covering(position, takes, rules.rule()))) != 0
        }
        None => wins(&values(position, rules), rules.rule()),
    }
}

/// The verdict on rows that count as `values`.
pub(crate) fn wins(values: &[u64], rule: Rule) -> bool {
    let reversed = rule == Rule::Misere && only_singles(values);
    (xor(values) != 0) != reversed
}

pub(crate) fn only_singles(values: &[u64]) -> bool {
    long_rows(values) == 0
}

/// How many rows count as two or more. Misère turns on it.
pub(crate) fn long_rows(values: &[u64]) -> usize {
    values.iter().filter(|&&value| value > 1).count()
}

fn xor(values: &[u64]) -> u64 {
    values.iter().fold(0, |sum, value| sum ^ value)
}

/// Every move that leaves the opponent lost, in order of row. A row has at most one.
pub fn winning_moves(position: &Position, rules: Rules) -> Vec<Move> {
    if let Some(takes) = rules.takes() {
        return winning_takes(position, takes, rules);
    }
    let values = values(position, rules);
    let sum = xor(&values);
    let long_rows = long_rows(&values);
    let rows = position.rows().iter().zip(&values).zip(1..);
    rows.filter_map(|((&sticks, &value), row)| {
        let others_are_singles = long_rows == usize::from(value > 1);
        let target = sum ^ value ^ u64::from(rules.rule() == Rule::Misere && others_are_singles);
        let take = match rules.limit() {
            _ if target <= value => value - target,
            // Taking more than the remainder wraps it round to a greater one.
            Some(limit) if target <= limit => limit - (target - value) + 1,
            _ => return None,
        };
        (1..=sticks).contains(&take).then_some(Move::new(row, take))
    })
    .collect()
}

/// How many moves remain when the winner hurries and the loser stalls.
/// `None` under a limit, for which there is no formula here.
pub fn moves_left(position: &Position, rules: Rules) -> Option<u64> {
    // The loser can hold both sides to one stick a move, until a misère ending skips one.
    let when_lost = |position: &Position| {
        position.total() - u64::from(rules.rule() == Rule::Misere && !only_singles(position.rows()))
    };
    rules.greatest().is_none().then(|| {
        let lengths = winning_moves(position, rules)
            .into_iter()
            .map(|mv| 1 + when_lost(&position.after_legal(mv)));
        lengths.min().unwrap_or_else(|| when_lost(position))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::oracle::{self, Oracle};

    fn agrees_with_search(positions: &[Position], rules: Rules) {
        let mut oracle = Oracle::new(rules);
        for position in positions {
            assert_eq!(mover_wins(position, rules), oracle.wins(position), "{position} {rules:?}");
            assert_eq!(
                winning_moves(position, rules),
                oracle.winning_moves(position),
                "{position} {rules:?}"
            );
            let length = rules.greatest().is_none().then(|| oracle.length(position));
            assert_eq!(moves_left(position, rules), length, "{position} {rules:?}");
        }
    }

    #[test]
    fn verdicts_moves_and_lengths_agree_with_search() {
        for rules in [Rules::NORMAL, Rules::MISERE] {
            agrees_with_search(&oracle::positions(5, 8), rules);
        }
    }

    #[test]
    fn limited_games_agree_with_search() {
        for limit in [1, 2, 3, 4, 5, 6, 7, 12, u64::MAX] {
            for rule in [Rule::Normal, Rule::Misere] {
                agrees_with_search(&oracle::positions(4, 11), oracle::limited(rule, limit));
            }
        }
    }

    #[test]
    fn random_sets_of_amounts_agree_with_search() {
        let mut rng = crate::solver::rng::Rng::new(13, 1);
        for _ in 0..40 {
            let amounts: Vec<u64> = (0..rng.between(1, 5)).map(|_| rng.between(1, 9)).collect();
            let takes = Takes::new(&amounts);
            agrees_with_search(&oracle::positions(3, 11), Rules::NORMAL.taking(takes));
            for rules in [Rules::NORMAL, Rules::MISERE] {
                agrees_with_search(&oracle::positions(1, 300), rules.taking(takes));
            }
        }
    }

    #[test]
    fn known_positions_have_their_known_moves() {
        let (normal, misere) = (Rules::NORMAL, Rules::MISERE);
        for (rows, rules, expected) in [
            ("1,1,2", misere, vec![(3, 1)]),
            ("2,1,1,1,1,1", misere, vec![(1, 2)]),
            ("2,1,1,1,1,1", normal, vec![(1, 1)]),
            ("1,1", misere, vec![(1, 1), (2, 1)]),
            ("1,1", normal, vec![]),
            ("1,3,4", normal, vec![(3, 2)]),
            ("100", normal, vec![(1, 100)]),
            ("100", misere, vec![(1, 99)]),
            ("15", oracle::limited(Rule::Normal, 3), vec![(1, 3)]),
            ("15", oracle::limited(Rule::Misere, 3), vec![(1, 2)]),
            ("21", oracle::limited(Rule::Misere, 3), vec![]),
        ] {
            let found = winning_moves(&rows.parse().unwrap(), rules);
            let found: Vec<_> = found.iter().map(|mv| (mv.row, mv.take)).collect();
            assert_eq!(found, expected, "{rows} {rules:?}");
        }
    }

    #[test]
    fn famous_games_last_their_known_lengths() {
        for (rows, normal, misere) in [("1,3,5,7", 16, 15), ("3,4,5", 11, 10)] {
            let position = rows.parse().unwrap();
            assert_eq!(moves_left(&position, Rules::NORMAL), Some(normal));
            assert_eq!(moves_left(&position, Rules::MISERE), Some(misere));
        }
    }
}
