//! Who sits on each side of a board, and what to call them in front of whoever is looking.

use crate::game::{Game, Move, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Computer,
    PlayerOne,
    PlayerTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The first mover's, then the second's.
    seats: [Seat; 2],
    /// `None` for someone who watches, and for two people at one screen.
    pub viewer: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    You,
    Computer,
    /// The viewer's opponent, on another screen.
    Friend,
    PlayerOne,
    PlayerTwo,
}

/// A move that has been played, with its player named as the viewer sees them.
#[derive(Clone, Copy, Debug)]
pub struct PlayedMove {
    pub actor: Actor,
    pub mv: Move,
    /// The sticks left in its row afterwards.
    pub left: u64,
}

impl View {
    pub fn moves(self, game: &Game) -> Vec<PlayedMove> {
        let mut rows = game.start().rows().to_vec();
        let made = |(index, &mv): (usize, &Move)| {
            rows[mv.row - 1] -= mv.take;
            PlayedMove { actor: self.actor(Side::after(index)), mv, left: rows[mv.row - 1] }
        };
        game.moves().iter().enumerate().map(made).collect()
    }

    pub fn against_computer(person: Side) -> Self {
        let seat = |side| if side == person { Seat::PlayerOne } else { Seat::Computer };
        Self { seats: [Side::First, Side::Second].map(seat), viewer: Some(person) }
    }

    pub fn between_people(player_one: Side, viewer: Option<Side>) -> Self {
        let seat = |side| if side == player_one { Seat::PlayerOne } else { Seat::PlayerTwo };
        Self { seats: [Side::First, Side::Second].map(seat), viewer }
    }

    /// The same people, in a game that the other side started.
    pub fn swapped(self) -> Self {
        Self { seats: [self.seats[1], self.seats[0]], viewer: self.viewer.map(Side::other) }
    }

    /// As someone else sees the game. They are told of two players, and not of a computer.
    pub fn for_anyone(self) -> Self {
        let player_one = if self.seats[0] == Seat::PlayerTwo { Side::Second } else { Side::First };
        Self::between_people(player_one, None)
    }

    pub fn seat(self, side: Side) -> Seat {
        self.seats[side as usize]
    }

    pub fn has_computer(self) -> bool {
        self.seats.contains(&Seat::Computer)
    }

    pub fn actor(self, side: Side) -> Actor {
        match (self.seat(side), self.viewer) {
            (Seat::Computer, _) => Actor::Computer,
            (_, Some(viewer)) if viewer == side => Actor::You,
            (_, Some(_)) => Actor::Friend,
            (Seat::PlayerOne, None) => Actor::PlayerOne,
            (Seat::PlayerTwo, None) => Actor::PlayerTwo,
        }
    }
}
