//! The values of Kayles, the queen and rows of sticks, all from one definition: a position's value
//! is the smallest number that no move reaches, and parts side by side have the XOR of their
//! values.

use std::sync::LazyLock;

use super::grundy::mex;
use crate::game::{
    AnyMove, Bounds, Square,
    sum::{Part, Sum},
};

/// The value of every part that may be analysed, at its [`index`]. Smaller parts come first, so
/// each is worked out from values that are already known.
static VALUES: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let Bounds { pins, steps, .. } = Bounds::ANY;
    let runs = (0..=pins).map(|count| Part::Pins { first: 1, count });
    let rows = (0..=Bounds::BOARD.lone).map(|sticks| Part::Row { number: 1, sticks });
    let squares = (0..=steps)
        .flat_map(|across| (0..=steps).map(move |up| Part::Queen(Square::new(across, up))));
    let mut values: Vec<u64> = Vec::new();
    for part in rows.chain(runs).chain(squares) {
        let left = part.moves().into_iter().map(|(_, left)| left.map(|it| values[index(it)]));
        values.push(mex(&Vec::from_iter(left.map(|[one, other]| one ^ other))));
    }
    values
});

/// The same wherever in a sum the part lies.
fn index(part: Part) -> usize {
    let (rows, runs) = (Bounds::BOARD.lone + 1, Bounds::ANY.pins + 1);
    let index = match part {
        Part::Row { sticks, .. } => sticks,
        Part::Pins { count, .. } => rows + count,
        Part::Queen(Square { across, up }) => rows + runs + across * (Bounds::ANY.steps + 1) + up,
    };
    index as usize
}

/// A move, and the value of what it leaves of its part.
#[derive(Clone, Copy, Debug)]
pub struct ValuedMove {
    pub mv: AnyMove,
    pub part: Part,
    pub left: [Part; 2],
    pub value_after: u64,
}

impl ValuedMove {
    /// How much smaller it makes its part.
    pub fn size(&self) -> u64 {
        self.part.size() - self.left[0].size() - self.left[1].size()
    }
}

/// The part must be within the limits of an analysis.
pub fn value_of(part: Part) -> u64 {
    VALUES[index(part)]
}

/// It is 0 just when the mover loses.
pub fn value(sum: &Sum) -> u64 {
    sum.parts().into_iter().fold(0, |total, part| total ^ value_of(part))
}

pub fn valued_moves(part: Part) -> impl Iterator<Item = ValuedMove> {
    let valued = move |(mv, left): (AnyMove, [Part; 2])| ValuedMove {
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

/// The winning move that leaves least, and so is the easiest to see through.
pub fn simplest_win(sum: &Sum) -> Option<AnyMove> {
    winning_moves(sum).into_iter().max_by_key(ValuedMove::size).map(|it| it.mv)
}

/// The moves that take least, and so leave the most room for a mistake.
pub fn smallest_moves(sum: &Sum) -> Vec<AnyMove> {
    let moves = sum.parts().into_iter().flat_map(valued_moves);
    moves.filter(|it| it.size() == 1).map(|it| it.mv).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::game::Move;

    /// Knows only wins and losses, and finds the moves by trying every one that can be written.
    #[derive(Default)]
    struct Search(HashMap<Sum, bool>);

    impl Search {
        fn winning_moves(&mut self, sum: &Sum) -> Vec<AnyMove> {
            let pairs = (0..9).flat_map(|one| (0..9).map(move |other| (one, other)));
            let written = pairs.flat_map(|(one, other)| {
                [
                    AnyMove::Pins { first: one, count: other },
                    AnyMove::Queen { to: Square::new(one, other) },
                    AnyMove::Row(Move::new(one as usize, other)),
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
    fn search_agrees_on_every_square_that_can_be_analysed() {
        // A queen beside a row is lost for just one length of that row, which is then her value.
        let side = Bounds::ANY.steps as usize + 1;
        let mut losing_rows = vec![vec![0; side]; side];
        for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
            let queen_can_win = |sticks| {
                (0..x).any(|to| losing_rows[to][y] == sticks)
                    || (0..y).any(|to| losing_rows[x][to] == sticks)
                    || (1..=x.min(y)).any(|by| losing_rows[x - by][y - by] == sticks)
            };
            // From any longer row, taking sticks wins.
            losing_rows[x][y] = (0..).find(|&sticks| !queen_can_win(sticks)).unwrap();
            assert_eq!(value_of(Part::Queen(Square::new(x as u64, y as u64))), losing_rows[x][y]);
        }
        let far = Sum::new(&[], Some(Square::new(100, 50)), &[]);
        let to = Square::new(81, 50);
        assert!(winning_moves(&far).iter().any(|it| it.mv == AnyMove::Queen { to }));
    }

    #[test]
    fn long_runs_have_the_published_period() {
        // Guy and Smith, 1956: from 71 pins on, the values repeat every 12.
        const PERIOD: [u64; 12] = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7];
        for count in 71..=Bounds::ANY.pins {
            assert_eq!(value_of(Part::Pins { first: 1, count }), PERIOD[count as usize % 12]);
        }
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
