//! Who plays on each side of a board, and what to call them in front of whoever is looking.

use crate::game::{AnyGame, AnyMove, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participant {
    Computer,
    PlayerOne,
    PlayerTwo,
    Class,
    Teacher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The first mover's, then the second's.
    participants: [Participant; 2],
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
    Class,
    Teacher,
}

/// A move that has been played, with its player named as the viewer sees them.
#[derive(Clone, Copy, Debug)]
pub struct PlayedMove {
    pub actor: Actor,
    pub mv: AnyMove,
    /// In a game that counts up, the total that it reached.
    pub total: Option<u64>,
    pub has_one_row: bool,
}

impl View {
    pub fn moves(self, game: &AnyGame) -> Vec<PlayedMove> {
        let mut board = game.start().clone();
        let made = |(index, &mv): (usize, &AnyMove)| {
            board.play(mv).expect("a game's moves are legal");
            PlayedMove {
                actor: self.actor(Side::after(index)),
                mv,
                total: board.total(),
                has_one_row: board.lone_row().is_some(),
            }
        };
        game.moves().iter().enumerate().map(made).collect()
    }

    pub fn against_computer(person: Side) -> Self {
        let participant =
            |side| if side == person { Participant::PlayerOne } else { Participant::Computer };
        Self { participants: [Side::First, Side::Second].map(participant), viewer: Some(person) }
    }

    pub fn between_people(player_one: Side, viewer: Option<Side>) -> Self {
        let participant =
            |side| if side == player_one { Participant::PlayerOne } else { Participant::PlayerTwo };
        Self { participants: [Side::First, Side::Second].map(participant), viewer }
    }

    pub fn of_class(class: Side, is_against_computer: bool) -> Self {
        let other = if is_against_computer { Participant::Computer } else { Participant::Teacher };
        let participant = |side| if side == class { Participant::Class } else { other };
        Self { participants: [Side::First, Side::Second].map(participant), viewer: None }
    }

    /// The same people, in a game that the other side started.
    pub fn swapped(self) -> Self {
        Self {
            participants: [self.participants[1], self.participants[0]],
            viewer: self.viewer.map(Side::other),
        }
    }

    /// As someone else sees the game. They are told of two players, and not of a computer.
    pub fn for_anyone(self) -> Self {
        let player_one =
            if self.participants[0] == Participant::PlayerTwo { Side::Second } else { Side::First };
        Self::between_people(player_one, None)
    }

    pub fn participant(self, side: Side) -> Participant {
        self.participants[side as usize]
    }

    pub fn has_computer(self) -> bool {
        self.participants.contains(&Participant::Computer)
    }

    pub fn actor(self, side: Side) -> Actor {
        match (self.participant(side), self.viewer) {
            (Participant::Computer, _) => Actor::Computer,
            (Participant::Class, _) => Actor::Class,
            (Participant::Teacher, _) => Actor::Teacher,
            (_, Some(viewer)) if viewer == side => Actor::You,
            (_, Some(_)) => Actor::Friend,
            (Participant::PlayerOne, None) => Actor::PlayerOne,
            (Participant::PlayerTwo, None) => Actor::PlayerTwo,
        }
    }
}
