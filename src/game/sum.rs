//! Games beyond Nim: Kayles, Wythoff's queen, and any sum of them with rows of sticks. A move is
//! made in one part, and the last move wins.

use serde::{Deserialize, Serialize};

use super::{
    any_move::{AnyMove, Square},
    position::{Bounds, IllegalMove, Move, Position},
    rules::Rules,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "StoredSum", into = "StoredSum")]
pub struct Sum {
    /// True where a pin stands.
    pub pins: Vec<bool>,
    pub queen: Option<Square>,
    pub rows: Vec<u64>,
}

/// This is stored: a field may be added with a default, but none may change.
#[derive(Serialize, Deserialize)]
struct StoredSum {
    /// The length of each run.
    pins: Vec<u64>,
    queen: Option<Square>,
    rows: Vec<u64>,
}

/// A piece of a sum that no move in another piece can change. Pins and rows are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// A run of pins that touch.
    Pins {
        first: u64,
        count: u64,
    },
    Queen(Square),
    Row {
        number: usize,
        sticks: u64,
    },
}

impl Part {
    /// Stands for the second piece, after a move that leaves only one.
    const NOTHING: Self = Self::Row { number: 1, sticks: 0 };

    /// Each move, with the pieces that it leaves of this part.
    pub fn moves(self) -> Vec<(AnyMove, [Self; 2])> {
        match self {
            Self::Pins { first, count: all } => {
                let places = (0..all).flat_map(|left| [(left, 1), (left, 2)]);
                let knock = |(left, count)| {
                    let before = Self::Pins { first, count: left };
                    let after =
                        Self::Pins { first: first + left + count, count: all - left - count };
                    (AnyMove::Pins { first: first + left, count }, [before, after])
                };
                places.filter(|(left, count)| left + count <= all).map(knock).collect()
            }
            Self::Queen(from) => from
                .reach()
                .map(|to| (AnyMove::Queen { to }, [Self::Queen(to), Self::NOTHING]))
                .collect(),
            Self::Row { number, sticks } => {
                let take = |take| {
                    let left = Self::Row { number, sticks: sticks - take };
                    (AnyMove::Row(Move::new(number, take)), [left, Self::NOTHING])
                };
                (1..=sticks).map(take).collect()
            }
        }
    }

    /// The most moves that it can last.
    pub fn size(self) -> u64 {
        match self {
            Self::Pins { count: size, .. } | Self::Row { sticks: size, .. } => size,
            Self::Queen(Square { across, up }) => across + up,
        }
    }
}

impl Sum {
    /// `runs` of pins stand with one gap between each and the next.
    pub fn new(runs: &[u64], queen: Option<Square>, rows: &[u64]) -> Self {
        let runs: Vec<_> = runs.iter().map(|&count| vec![true; count as usize]).collect();
        Self { pins: runs.join(&false), queen, rows: rows.to_vec() }
    }

    /// As [`Self::new`] takes them. Two gaps in a row have a run of 0 between them.
    pub fn runs(&self) -> Vec<u64> {
        let runs = self.pins.split(|&stands| !stands).filter(|_| !self.pins.is_empty());
        runs.map(|run| run.len() as u64).collect()
    }

    /// Those that still have a move.
    pub fn parts(&self) -> Vec<Part> {
        let mut next = 1;
        let pins = self.runs().into_iter().map(|count| {
            let first = next;
            next += count + 1;
            Part::Pins { first, count }
        });
        let rows = self.rows.iter().zip(1..).map(|(&sticks, number)| Part::Row { number, sticks });
        pins.chain(self.queen.map(Part::Queen)).chain(rows).filter(|part| part.size() > 0).collect()
    }

    pub fn moves(&self) -> Vec<AnyMove> {
        self.parts().into_iter().flat_map(Part::moves).map(|(mv, _)| mv).collect()
    }

    pub fn is_over(&self) -> bool {
        self.parts().is_empty()
    }

    /// Its rows always keep to the limits of a board.
    pub fn is_within(&self, bounds: Bounds) -> bool {
        are_within(&self.runs(), bounds)
            && self.queen.is_none_or(|it| it.across.max(it.up) <= bounds.steps)
            && (self.rows.is_empty() || Bounds::BOARD.check(&self.rows).is_ok())
    }

    pub fn after(&self, mv: AnyMove) -> Result<Self, IllegalMove> {
        let mut after = self.clone();
        match mv {
            _ if self.is_over() => return Err(IllegalMove::GameOver),
            AnyMove::Pins { .. } if self.pins.is_empty() => return Err(IllegalMove::NoSuchPart),
            AnyMove::Pins { first, count: count @ (1 | 2) } => {
                for pin in first..=first.saturating_add(count - 1) {
                    let place = usize::try_from(pin)
                        .ok()
                        .and_then(|pin| after.pins.get_mut(pin.checked_sub(1)?));
                    *place.filter(|stands| **stands).ok_or(IllegalMove::NotStanding { pin })? =
                        false;
                }
            }
            AnyMove::Pins { .. } => return Err(IllegalMove::NotTouching),
            AnyMove::Queen { to } => {
                let from = self.queen.ok_or(IllegalMove::NoSuchPart)?;
                let out_of_reach = IllegalMove::OutOfReach { across: from.across, up: from.up };
                after.queen = Some(from.reach().find(|&it| it == to).ok_or(out_of_reach)?);
            }
            AnyMove::Row(_) if self.rows.iter().all(|&sticks| sticks == 0) => {
                return Err(IllegalMove::NoSuchPart);
            }
            AnyMove::Row(mv) => {
                Position::of(&self.rows[..]).check(mv, Rules::NORMAL)?;
                after.rows[mv.row - 1] -= mv.take;
            }
        }
        Ok(after)
    }
}

/// Whether these runs of pins are few enough. A game under way has a run of 0 for each pin that has
/// fallen beside a gap, so there may be nearly twice as many places as pins.
pub fn are_within(runs: &[u64], bounds: Bounds) -> bool {
    let pins = runs.iter().fold(0, |pins: u64, &run| pins.saturating_add(run));
    pins <= bounds.pins && pins + runs.len() as u64 <= 2 * bounds.pins
}

impl From<Sum> for StoredSum {
    fn from(sum: Sum) -> Self {
        Self { pins: sum.runs(), queen: sum.queen, rows: sum.rows }
    }
}

impl TryFrom<StoredSum> for Sum {
    type Error = &'static str;

    fn try_from(StoredSum { pins, queen, rows }: StoredSum) -> Result<Self, Self::Error> {
        let sum = are_within(&pins, Bounds::BOARD).then(|| Self::new(&pins, queen, &rows));
        sum.filter(|sum| sum.is_within(Bounds::BOARD)).ok_or("too large for a board")
    }
}
