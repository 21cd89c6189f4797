//! The values of Kayles, the queen and rows of sticks, all from one definition: a position's value is the
//! smallest number that no move reaches, and parts side by side have the XOR of their values.

use std::{collections::HashMap, sync::LazyLock};

use super::grundy::mex;
use crate::game::{
    Bounds,
    sum::{MOST_PINS, MOST_STEPS, Part, Square, Sum, SumMove},
};

/// Every part that a game may have. Each is reached from one of the three largest.
static VALUES: LazyLock<HashMap<Part, u64>> = LazyLock::new(|| {
    let mut known = HashMap::new();
    for largest in [
        Part::Pins { first: 1, count: MOST_PINS },
        Part::Queen(Square::new(MOST_STEPS, MOST_STEPS)),
        Part::Row { number: 1, sticks: Bounds::BOARD.lone },
    ] {
        work_out(largest, &mut known);
    }
    known
});

fn work_out(part: Part, known: &mut HashMap<Part, u64>) -> u64 {
    if let Some(&value) = known.get(&part.alone()) {
        return value;
    }
    let left = part.moves().into_iter().map(|(_, left)| left);
    let reachable: Vec<u64> =
        left.map(|[one, other]| work_out(one, known) ^ work_out(other, known)).collect();
    *known.entry(part.alone()).or_insert(mex(&reachable))
}

/// A move, and the value of what it leaves of its part.
#[derive(Clone, Copy, Debug)]
pub struct ValuedMove {
    pub mv: SumMove,
    pub part: Part,
    pub left: [Part; 2],
    pub value_after: u64,
}

/// The part must be within the limits of a game.
pub fn value_of(part: Part) -> u64 {
    VALUES[&part.alone()]
}

/// It is 0 just when the mover loses.
pub fn value(sum: &Sum) -> u64 {
    sum.parts().into_iter().fold(0, |total, part| total ^ value_of(part))
}

pub fn valued_moves(part: Part) -> impl Iterator<Item = ValuedMove> {
    let valued = move |(mv, left): (SumMove, [Part; 2])| ValuedMove {
        mv,
        part,
        left,
        value_after: value_of(left[0]) ^ value_of(left[1]),
    };
    part.moves().into_iter().map(valued)
}

/// The values that a move can give the whole sum, smallest first.
pub fn reachable_values(sum: &Sum) -> Vec<u64> {
    let (total, moves) = (value(sum), sum.parts().into_iter().flat_map(valued_moves));
    let mut values: Vec<u64> = moves.map(|it| total ^ value_of(it.part) ^ it.value_after).collect();
    values.sort_unstable();
    values.dedup();
    values
}

/// The moves after which the whole sum has this value.
pub fn moves_to(sum: &Sum, wanted: u64) -> Vec<ValuedMove> {
    let (change, moves) = (value(sum) ^ wanted, sum.parts().into_iter().flat_map(valued_moves));
    moves.filter(|it| value_of(it.part) ^ it.value_after == change).collect()
}

pub fn winning_moves(sum: &Sum) -> Vec<ValuedMove> {
    moves_to(sum, 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Move;

    /// Knows only wins and losses, and finds the moves by trying every one that can be written.
    #[derive(Default)]
    struct Search(HashMap<Sum, bool>);

    impl Search {
        fn winning_moves(&mut self, sum: &Sum) -> Vec<SumMove> {
            let pairs = (0..9).flat_map(|one| (0..9).map(move |other| (one, other)));
            let written = pairs.flat_map(|(one, other)| {
                [
                    SumMove::Pins { first: one, count: other },
                    SumMove::Queen(Square::new(one, other)),
                    SumMove::Row(Move::new(one as usize, other)),
                ]
            });
            written.filter(|&mv| sum.after(mv).is_ok_and(|after| !self.wins(&after))).collect()
        }

        fn wins(&mut self, sum: &Sum) -> bool {
            if !self.0.contains_key(sum) {
                let wins = !self.winning_moves(sum).is_empty();
                self.0.insert(sum.clone(), wins);
            }
            self.0[sum]
        }
    }

    #[test]
    fn search_agrees_on_every_small_sum() {
        let (mut search, mut checked) = (Search::default(), 0);
        let larger = [Sum::new(&[8], None, &[8]), Sum::new(&[], Some(Square::new(8, 8)), &[8])];
        for start in larger.into_iter().chain([Sum::new(&[5], Some(Square::new(3, 3)), &[3, 1])]) {
            search.wins(&start);
        }
        for sum in Vec::from_iter(search.0.keys().cloned()) {
            let (found, expected) = (winning_moves(&sum), search.winning_moves(&sum));
            assert!(
                found.len() == expected.len() && found.iter().all(|it| expected.contains(&it.mv)),
                "{sum:?}"
            );
            assert_eq!(value(&sum), mex(&reachable_values(&sum)), "{sum:?}");
            checked += 1;
        }
        assert_eq!(checked, 256 * 9 + 81 * 9 + 32 * 16 * 8);
    }

    #[test]
    fn the_known_answers_hold() {
        let kayles = (0..=20).map(|count| value_of(Part::Pins { first: 1, count }));
        assert!(
            kayles.eq([0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1]),
            "OEIS A002186"
        );
        let queen = |across, up| value_of(Part::Queen(Square::new(across, up)));
        let squares = (0..=10).flat_map(|across| (across..=10).map(move |up| (across, up)));
        let safe: Vec<_> = squares
            .filter(|&(across, up)| queen(across, up) == 0 && queen(up, across) == 0)
            .collect();
        assert_eq!(safe, [(0, 0), (1, 2), (3, 5), (4, 7), (6, 10)]);
        assert!((0..8).map(|across| queen(across, 2)).eq([2, 0, 1, 5, 3, 4, 8, 6]));

        let wins =
            |sum: Sum| Vec::from_iter(winning_moves(&sum).iter().map(|it| it.mv.to_string()));
        assert_eq!(wins(Sum::new(&[1, 11], None, &[])), ["pin6-take1", "pin10-take1"]);
        assert_eq!(
            wins(Sum::new(&[], Some(Square::new(7, 5)), &[])),
            ["queen3-5", "queen5-3", "queen7-4"]
        );
        let sum = Sum::new(&[5], Some(Square::new(4, 3)), &[6]);
        assert!(sum.parts().into_iter().map(value_of).eq([4, 2, 6]) && wins(sum).is_empty());
    }
}
