//! Chooses a pupil's partner so that as few pairs as possible have played each other before.
//!
//! Taking the first new partner who comes is not enough, because the last two pupils may then have
//! met.

use crate::solver::rng::Rng;

/// How many shuffles the search starts from, if it finds no pairing without a repeat.
const RESTARTS: usize = 30;

/// What it costs to pair two numbers: 0 if they have never met.
pub type Cost<'a> = &'a dyn Fn(u8, u8) -> u32;

/// The first of those who are `waiting` that `own` can take at no cost to the class. `None` if it
/// is better to wait for one of those who are `expected`.
pub fn choose_partner(own: u8, waiting: &[u8], expected: &[u8], cost: Cost) -> Option<u8> {
    let others = [waiting, expected].concat();
    let least = least_cost([&others[..], &[own]].concat(), cost);
    waiting.iter().copied().find(|&partner| {
        let rest = || others.iter().copied().filter(|&other| other != partner).collect();
        cost(own, partner) <= least && cost(own, partner) + least_cost(rest(), cost) <= least
    })
}

/// The cheapest way found to pair them all, but for an odd one. Neighbours in the list are pairs,
/// and two numbers swap places whenever that helps.
fn least_cost(mut numbers: Vec<u8>, cost: Cost) -> u32 {
    let pair_at = |numbers: &[u8], place: usize| {
        numbers.get(place ^ 1).map_or(0, |&partner| cost(numbers[place], partner))
    };
    let (mut least, mut rng, count) = (u32::MAX, Rng::new(0, 0), numbers.len());
    for _ in 0..RESTARTS {
        for one in 0..count {
            for other in 0..count {
                if pair_at(&numbers, one) == 0 {
                    break;
                }
                let before = pair_at(&numbers, one) + pair_at(&numbers, other);
                numbers.swap(one, other);
                if pair_at(&numbers, one) + pair_at(&numbers, other) >= before {
                    numbers.swap(one, other);
                }
            }
        }
        least = least.min((0..count).step_by(2).map(|place| pair_at(&numbers, place)).sum());
        if least == 0 {
            break;
        }
        (1..count).for_each(|place| numbers.swap(place, rng.between(0, place as u64) as usize));
    }
    least
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// By trying every way.
    fn fewest_repeats(numbers: &[u8], met: &HashSet<(u8, u8)>) -> usize {
        let [first, rest @ ..] = numbers else { return 0 };
        let paired = rest.iter().map(|partner| {
            let others: Vec<u8> = rest.iter().copied().filter(|it| it != partner).collect();
            usize::from(met.contains(&(*first, *partner))) + fewest_repeats(&others, met)
        });
        let left_out = (numbers.len() % 2 == 1).then(|| fewest_repeats(rest, met));
        paired.chain(left_out).min().unwrap()
    }

    #[test]
    fn each_round_has_no_more_repeats_than_it_must() {
        let mut rng = Rng::new(1, 0);
        for pupils in (2..=10).cycle().take(90) {
            let (all, mut met) = (Vec::from_iter(1..=pupils), HashSet::new());
            for _ in 0..pupils {
                let (mut expected, mut waiting, mut pairs) = (all.clone(), Vec::new(), Vec::new());
                let cost = |one, other| u32::from(met.contains(&(one, other)));
                while let Some(own) = rng.pick(&expected) {
                    expected.retain(|&other| other != own);
                    match choose_partner(own, &waiting, &expected, &cost) {
                        Some(partner) => {
                            waiting.retain(|&other| other != partner);
                            pairs.push((own, partner));
                        }
                        None => waiting.push(own),
                    }
                }
                assert_eq!(waiting.len(), all.len() % 2);
                let repeats = pairs.iter().filter(|&pair| met.contains(pair)).count();
                assert_eq!(repeats, fewest_repeats(&all, &met));
                met.extend(pairs.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]));
            }
        }
    }
}
