//! The values of one row under a set of amounts, and the period into which they fall.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;

use crate::game::{Position, Rule, Takes};

/// The longest row that is worked out in search of a period.
pub(crate) const SEARCHED: u64 = 100_000;
/// Up to here, working the values out afresh costs less than finding them.
const SHORT: u64 = 100;
const MOST_KEPT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    /// The first row from which the values repeat.
    pub start: u64,
    pub length: u64,
}

pub(crate) struct Sequence {
    values: Vec<u8>,
    pub period: Option<Period>,
}

impl Sequence {
    /// One that reaches every row of `position`, if any does.
    pub fn covering(position: &Position, takes: Takes, rule: Rule) -> Arc<Self> {
        match position.rows().iter().copied().max() {
            Some(longest @ ..=SHORT) => Arc::new(Self::new(takes, rule, longest)),
            _ => Self::whole(takes, rule),
        }
    }

    /// As far as its period, or else to [`SEARCHED`]. One page asks for it many times.
    pub fn whole(takes: Takes, rule: Rule) -> Arc<Self> {
        type Kept = VecDeque<((Takes, Rule), Arc<Sequence>)>;
        static KEPT: Mutex<Kept> = Mutex::new(VecDeque::new());
        let kept = || KEPT.lock();
        if let Some((_, known)) = kept().iter().find(|(of, _)| *of == (takes, rule)) {
            return known.clone();
        }
        let sequence = Arc::new(Self::new(takes, rule, SEARCHED));
        let mut kept = kept();
        kept.truncate(MOST_KEPT - 1);
        kept.push_front(((takes, rule), sequence.clone()));
        sequence
    }

    /// In misère a row with no move is worth 1, so that 0 still means lost. Those values do not
    /// add.
    fn new(takes: Takes, rule: Rule, longest: u64) -> Self {
        let amounts: Vec<usize> =
            takes.amounts().into_iter().map(|amount| amount as usize).collect();
        let (mut values, mut period) = (Vec::<u8>::new(), None);
        while period.is_none() && values.len() as u64 <= longest {
            let sticks = values.len();
            let within_reach = amounts.iter().filter_map(|&amount| sticks.checked_sub(amount));
            let reached = within_reach.fold(0_u128, |set, left| set | 1 << values[left]);
            values.push(if reached == 0 {
                u8::from(rule == Rule::Misere)
            } else {
                reached.trailing_ones() as u8
            });
            if sticks as u64 > SHORT && (sticks.is_power_of_two() || sticks as u64 == longest) {
                period = find_period(&values, takes.greatest() as usize);
            }
        }
        Self { values, period }
    }

    /// `None` for a row beyond the table, when there is no period.
    pub fn value(&self, sticks: u64) -> Option<u64> {
        let index = match self.period {
            Some(Period { start, length }) if sticks > start => start + (sticks - start) % length,
            _ => sticks,
        };
        self.values.get(usize::try_from(index).ok()?).copied().map(u64::from)
    }
}

/// Each value depends only on the `window` before it. So if the last window has occurred before,
/// everything after it repeats for ever, and the nearest such place gives the shortest period.
fn find_period(values: &[u8], window: usize) -> Option<Period> {
    let mut windows = values.windows(window).rev();
    let last = windows.next()?;
    let length = 1 + windows.position(|earlier| earlier == last)?;
    let start = (0..values.len() - length).rfind(|&index| values[index] != values[index + length]);
    Some(Period { start: start.map_or(0, |index| index as u64 + 1), length: length as u64 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::rng::Rng;

    fn sequence(amounts: &[u64]) -> Arc<Sequence> {
        Sequence::whole(Takes::new(amounts).unwrap(), Rule::Normal)
    }

    #[test]
    fn published_sequences_have_their_values_and_periods() {
        for (amounts, values, start, length) in [
            (&[1, 3, 4][..], "0101232", 0, 7),
            (&[1, 2, 4], "012", 0, 3),
            (&[2, 3], "00112", 0, 5),
            (&[2, 5, 7], "0011021322031001122332", 0, 22),
            (&[4, 9, 12], "000011110222133302", 18, 21),
        ] {
            let found = sequence(amounts);
            let written: String = (0..values.len() as u64)
                .map(|sticks| found.value(sticks).unwrap().to_string())
                .collect();
            assert_eq!(
                (written.as_str(), found.period),
                (values, Some(Period { start, length })),
                "{amounts:?}"
            );
        }
        assert_eq!(sequence(&[1, 8, 31, 38, 39]).period.unwrap().length, 11_757);
    }

    #[test]
    fn the_period_gives_what_the_definition_does_far_beyond_the_table() {
        let mut rng = Rng::new(13, 0);
        for _ in 0..40 {
            let amounts: Vec<u64> = (0..rng.between(1, 5)).map(|_| rng.between(1, 20)).collect();
            let (found, mut values) = (sequence(&amounts), Vec::new());
            for sticks in 0..5000_u64 {
                let reaches = |value| {
                    amounts
                        .iter()
                        .any(|&take| take <= sticks && values[(sticks - take) as usize] == value)
                };
                let mex = (0..20).find(|&value| !reaches(value)).unwrap();
                values.push(mex);
                assert_eq!(found.value(sticks), Some(mex), "{amounts:?} {sticks}");
            }
        }
    }
}
