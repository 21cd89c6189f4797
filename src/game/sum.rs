//! Games beyond Nim: Kayles, Wythoff's queen, and any sum of them with rows of sticks. A move is made in
//! one part, and the last move wins.

use serde::{Deserialize, Serialize};

use super::{
    history::Side,
    position::{IllegalMove, Move, Position},
    rules::Rules,
};

pub const MOST_PINS: u64 = 30;
/// How far the queen may be from the corner, each way.
pub const MOST_STEPS: u64 = 20;

/// So many steps from the corner, which is at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Square {
    pub across: u64,
    pub up: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Sum {
    /// True where a pin stands.
    pub pins: Vec<bool>,
    pub queen: Option<Square>,
    pub rows: Vec<u64>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SumMove {
    Pins {
        first: u64,
        count: u64,
    },
    /// To this square.
    Queen(Square),
    Row(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum IllegalSumMove {
    GameOver,
    /// The game has no part of that kind.
    NoSuchPart,
    NotStanding(u64),
    /// It is neither one pin nor two that touch.
    NotTouching,
    OutOfReach {
        from: Square,
    },
    Row(IllegalMove),
}

/// A sum, and the legal moves made in it so far.
#[derive(Clone, Debug)]
pub struct SumGame {
    start: Sum,
    position: Sum,
    moves: Vec<SumMove>,
}

impl Square {
    pub const fn new(across: u64, up: u64) -> Self {
        Self { across, up }
    }

    /// Where a queen can go from here: left, diagonally and down.
    pub fn reach(self) -> impl Iterator<Item = Self> {
        let Self { across, up } = self;
        let left = (1..=across).map(move |steps| Self::new(across - steps, up));
        let diagonal = (1..=across.min(up)).map(move |steps| Self::new(across - steps, up - steps));
        left.chain(diagonal).chain((1..=up).map(move |steps| Self::new(across, up - steps)))
    }
}

impl Part {
    /// Stands for the second piece, after a move that leaves only one.
    const NOTHING: Self = Self::Row { number: 1, sticks: 0 };

    /// Each move, with the pieces that it leaves of this part.
    pub fn moves(self) -> Vec<(SumMove, [Self; 2])> {
        match self {
            Self::Pins { first, count: all } => {
                let places = (0..all).flat_map(|left| [(left, 1), (left, 2)]);
                let knock = |(left, count)| {
                    let before = Self::Pins { first, count: left };
                    let after =
                        Self::Pins { first: first + left + count, count: all - left - count };
                    (SumMove::Pins { first: first + left, count }, [before, after])
                };
                places.filter(|(left, count)| left + count <= all).map(knock).collect()
            }
            Self::Queen(from) => from
                .reach()
                .map(|to| (SumMove::Queen(to), [Self::Queen(to), Self::NOTHING]))
                .collect(),
            Self::Row { number, sticks } => {
                let take = |take| {
                    let left = Self::Row { number, sticks: sticks - take };
                    (SumMove::Row(Move::new(number, take)), [left, Self::NOTHING])
                };
                (1..=sticks).map(take).collect()
            }
        }
    }

    /// The same part, wherever in a sum it lies.
    pub fn alone(self) -> Self {
        match self {
            Self::Pins { count, .. } => Self::Pins { first: 1, count },
            Self::Queen(_) => self,
            Self::Row { sticks, .. } => Self::Row { number: 1, sticks },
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

    pub fn moves(&self) -> Vec<SumMove> {
        self.parts().into_iter().flat_map(Part::moves).map(|(mv, _)| mv).collect()
    }

    pub fn is_over(&self) -> bool {
        self.parts().is_empty()
    }

    pub fn after(&self, mv: SumMove) -> Result<Self, IllegalSumMove> {
        let mut after = self.clone();
        match mv {
            _ if self.is_over() => return Err(IllegalSumMove::GameOver),
            SumMove::Pins { .. } if self.pins.is_empty() => return Err(IllegalSumMove::NoSuchPart),
            SumMove::Pins { first, count: count @ (1 | 2) } => {
                for pin in first..=first.saturating_add(count - 1) {
                    let place = usize::try_from(pin)
                        .ok()
                        .and_then(|pin| after.pins.get_mut(pin.checked_sub(1)?));
                    *place.filter(|stands| **stands).ok_or(IllegalSumMove::NotStanding(pin))? =
                        false;
                }
            }
            SumMove::Pins { .. } => return Err(IllegalSumMove::NotTouching),
            SumMove::Queen(to) => {
                let from = self.queen.ok_or(IllegalSumMove::NoSuchPart)?;
                after.queen = Some(
                    from.reach().find(|&it| it == to).ok_or(IllegalSumMove::OutOfReach { from })?,
                );
            }
            SumMove::Row(_) if self.rows.iter().all(|&sticks| sticks == 0) => {
                return Err(IllegalSumMove::NoSuchPart);
            }
            SumMove::Row(mv) => {
                Position::of(&self.rows[..])
                    .check(mv, Rules::NORMAL)
                    .map_err(IllegalSumMove::Row)?;
                after.rows[mv.row - 1] -= mv.take;
            }
        }
        Ok(after)
    }
}

impl SumGame {
    pub fn new(start: Sum) -> Self {
        Self { position: start.clone(), start, moves: Vec::new() }
    }

    /// An illegal move changes nothing.
    pub fn play(&mut self, mv: SumMove) -> Result<(), IllegalSumMove> {
        self.position = self.position.after(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    pub fn start(&self) -> &Sum {
        &self.start
    }

    pub fn position(&self) -> &Sum {
        &self.position
    }

    pub fn moves(&self) -> &[SumMove] {
        &self.moves
    }

    pub fn mover(&self) -> Side {
        Side::after(self.moves.len())
    }

    pub fn winner(&self) -> Option<Side> {
        self.position.is_over().then(|| self.mover().other())
    }
}
