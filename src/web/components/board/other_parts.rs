//! The parts of a sum that are not rows of sticks, as its board draws them.

use super::queen::QueenBoard;
use crate::{
    game::{
        notation::write_list,
        sum::{Sum, SumMove},
    },
    solver::sums,
};

pub struct OtherParts {
    pub sum: Sum,
    pub pins: Vec<Pin>,
    pub queen: Option<QueenBoard>,
    /// The moves that are starred.
    pub winning: Vec<SumMove>,
}

pub struct Pin {
    pub number: u64,
    /// The legal moves that knock down this pin, alone or with the next one.
    pub moves: Vec<SumMove>,
    /// Set if it has just been knocked down.
    pub ghost: Option<&'static str>,
}

impl OtherParts {
    /// The values of `#board`'s attributes: the pins, the queen, the rows and the value.
    pub fn data(&self) -> [String; 4] {
        let sum = &self.sum;
        [
            sum.pins.iter().map(|&stands| if stands { '1' } else { '0' }).collect(),
            sum.queen.map(|square| square.to_string()).unwrap_or_default(),
            write_list(&sum.rows),
            sums::value(sum).to_string(),
        ]
    }
}
