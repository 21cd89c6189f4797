//! Who sits on each side of a board, and what to call them in front of whoever is looking.

use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Person,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The first mover's, then the second's.
    seats: [Seat; 2],
    /// `None` when two people share the screen.
    pub viewer: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    You,
    Computer,
    PlayerOne,
    PlayerTwo,
}

impl View {
    pub fn against_computer(person: Side) -> Self {
        let seat = |side| if side == person { Seat::Person } else { Seat::Computer };
        Self { seats: [Side::First, Side::Second].map(seat), viewer: Some(person) }
    }

    pub fn between_people(viewer: Option<Side>) -> Self {
        Self { seats: [Seat::Person; 2], viewer }
    }

    pub fn seat(self, side: Side) -> Seat {
        self.seats[side as usize]
    }

    pub fn actor(self, side: Side) -> Actor {
        match (self.seat(side), side) {
            (Seat::Computer, _) => Actor::Computer,
            _ if self.viewer == Some(side) => Actor::You,
            (Seat::Person, Side::First) => Actor::PlayerOne,
            (Seat::Person, Side::Second) => Actor::PlayerTwo,
        }
    }
}
