//! The parts of a sum that are not rows of sticks, as its board draws them.

use std::collections::BTreeMap;

use super::{move_state::MoveState, queen::QueenBoard};
use crate::{
    game::{AnyMove, notation::write_list, sum::Sum},
    i18n::Messages,
    solver::sums,
};

pub struct OtherParts {
    pub sum: Sum,
    pub queen: Option<QueenBoard>,
    pin_moves: BTreeMap<AnyMove, MoveState>,
    /// The numbers of the pins that have just been knocked down, each with the class of that move's
    /// ghosts.
    fallen: BTreeMap<u64, &'static str>,
}

/// What is drawn of the pins, from the left. Each run has a tray, so that it is one run even if it
/// wraps.
pub enum Pins {
    Run(Vec<u64>),
    JustFallen(u64, &'static str),
}

impl OtherParts {
    pub fn new(t: &'static Messages, sum: &Sum) -> Self {
        let pin_moves = sum.moves().into_iter().filter(|mv| matches!(mv, AnyMove::Pins { .. }));
        let is_alone = sum.parts().len() == 1;
        Self {
            sum: sum.clone(),
            queen: sum.queen.map(|square| QueenBoard::with_queen(t, square, is_alone)),
            pin_moves: pin_moves.map(|mv| (mv, MoveState::default())).collect(),
            fallen: BTreeMap::new(),
        }
    }

    /// Marks the pins that a move knocked down, or the square on which it put the queen.
    pub fn add_ghost(&mut self, mv: AnyMove, class: &'static str) {
        match (mv, &mut self.queen) {
            (AnyMove::Pins { first, count }, _) => {
                self.fallen.extend((first..first + count).map(|pin| (pin, class)));
            }
            (AnyMove::Queen { to }, Some(queen)) => queen.landings.push((to, class)),
            _ => {}
        }
    }

    pub fn moves(&mut self) -> impl Iterator<Item = (AnyMove, &mut MoveState)> {
        let squares = self.queen.iter_mut().flat_map(|queen| &mut queen.moves);
        squares.chain(&mut self.pin_moves).map(|(&mv, state)| (mv, state))
    }

    pub fn pins(&self) -> Vec<Pins> {
        let stands = |&pin: &u64| self.sum.pins[pin as usize - 1];
        let places = Vec::from_iter(1..=self.sum.pins.len() as u64);
        let drawn = |pins: &[u64]| match self.fallen.get(&pins[0]) {
            Some(class) => Some(Pins::JustFallen(pins[0], class)),
            None => stands(&pins[0]).then(|| Pins::Run(pins.into())),
        };
        places.chunk_by(|pin, next| stands(pin) && stands(next)).filter_map(drawn).collect()
    }

    /// The move that knocks down `count` pins from this one on, if it is legal.
    pub fn knock(&self, &first: &u64, count: u64) -> Option<(&AnyMove, &MoveState)> {
        self.pin_moves.get_key_value(&AnyMove::Pins { first, count })
    }

    /// Whether the move that is being looked at knocks this pin down.
    pub fn is_picked(&self, &pin: &u64) -> bool {
        let moves = [(pin, 1), (pin, 2), (pin - 1, 2)].into_iter();
        moves.filter_map(|(first, count)| self.knock(&first, count)).any(|(_, it)| it.is_picked)
    }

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
