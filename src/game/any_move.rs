//! A move in any game.

use serde::{Deserialize, Serialize};

use super::position::Move;

/// Its JSON is stored in votes and given by the analysis, so it must not change:
/// `{"pin":6,"take":1}`, `{"queen":[3,5]}` or `{"row":1,"take":2}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum AnyMove {
    /// Knocks down `count` pins, from pin number `first` on.
    Pins {
        #[serde(rename = "pin")]
        first: u64,
        #[serde(rename = "take")]
        count: u64,
    },
    Queen {
        #[serde(rename = "queen")]
        to: Square,
    },
    Row(Move),
}

/// So many steps from the corner, which is at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[u64; 2]", into = "[u64; 2]")]
pub struct Square {
    pub across: u64,
    pub up: u64,
}

impl AnyMove {
    /// `None` unless it takes sticks.
    pub fn in_row(self) -> Option<Move> {
        if let Self::Row(mv) = self { Some(mv) } else { None }
    }
}

impl From<Move> for AnyMove {
    fn from(mv: Move) -> Self {
        Self::Row(mv)
    }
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

impl From<[u64; 2]> for Square {
    fn from([across, up]: [u64; 2]) -> Self {
        Self { across, up }
    }
}

impl From<Square> for [u64; 2] {
    fn from(Square { across, up }: Square) -> Self {
        [across, up]
    }
}
