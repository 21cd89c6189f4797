//! Two people on different screens, playing one game after another.

use serde::{Deserialize, Serialize};

use super::{Setup, View, stored::StoredMatch};
use crate::game::{Game, IllegalMove, Move, Side};

/// Shows that a player holds a seat. It is different in each match, so it links no two of them.
pub type Badge = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chair {
    Host,
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occupant {
    Awaited,
    Holder(Badge),
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredMatch", try_from = "StoredMatch")]
pub struct Match {
    pub(super) occupants: [Occupant; 2],
    pub(super) starter: Chair,
    pub(super) game: Game,
    /// The game before this one, which the other player started.
    pub(super) previous: Option<Game>,
    /// In the games before this one.
    pub(super) wins: [u64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Invitation,
    CalledOff,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    SeatTaken,
    NotYourTurn,
    NoRematch,
    Illegal(IllegalMove),
}

impl Chair {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

impl Match {
    pub fn new(setup: &Setup, host: Badge) -> Self {
        Self {
            occupants: [Occupant::Holder(host), Occupant::Awaited],
            starter: if setup.own_side() == Side::First { Chair::Host } else { Chair::Guest },
            game: Game::new(setup.rows.clone(), setup.rules),
            previous: None,
            wins: [0; 2],
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn previous(&self) -> Option<&Game> {
        self.previous.as_ref()
    }

    pub fn stage(&self) -> Stage {
        match self.occupants {
            [Occupant::Gone, Occupant::Awaited] => Stage::CalledOff,
            [_, Occupant::Awaited] => Stage::Invitation,
            _ if self.game.is_over() => Stage::Over,
            _ => Stage::Playing,
        }
    }

    /// Counts the games, from 0. A form carries it, so that it cannot act on a later game.
    pub fn round(&self) -> u64 {
        self.wins.iter().sum()
    }

    pub fn chair_of(&self, badge: Badge) -> Option<Chair> {
        [Chair::Host, Chair::Guest]
            .into_iter()
            .find(|&chair| self.occupants[chair as usize] == Occupant::Holder(badge))
    }

    pub fn side_of(&self, chair: Chair) -> Side {
        if chair == self.starter { Side::First } else { Side::Second }
    }

    /// To those who watch, the host is Player 1.
    pub fn view(&self, viewer: Option<Chair>) -> View {
        View::between_people(self.side_of(Chair::Host), viewer.map(|chair| self.side_of(chair)))
    }

    /// This game included, once it is over.
    pub fn wins(&self, chair: Chair) -> u64 {
        self.wins[chair as usize] + u64::from(self.game.winner() == Some(self.side_of(chair)))
    }

    pub fn awaits(&self, chair: Chair) -> bool {
        self.stage() == Stage::Playing && self.game.mover() == self.side_of(chair)
    }

    pub fn is_deserted(&self) -> bool {
        self.occupants.contains(&Occupant::Gone)
    }

    /// Someone who has a seat already keeps it.
    pub fn join(&mut self, badge: Badge) -> Result<(), Denied> {
        match self.chair_of(badge) {
            Some(_) => {}
            None if self.stage() == Stage::Invitation => {
                self.occupants[1] = Occupant::Holder(badge)
            }
            None => return Err(Denied::SeatTaken),
        }
        Ok(())
    }

    pub fn play(&mut self, chair: Chair, mv: Move) -> Result<(), Denied> {
        if !self.awaits(chair) {
            return Err(Denied::NotYourTurn);
        }
        self.game.play(mv).map_err(Denied::Illegal)
    }

    /// Before anyone has joined, this calls the match off.
    pub fn resign(&mut self, chair: Chair) {
        match self.stage() {
            Stage::Invitation => self.occupants[chair as usize] = Occupant::Gone,
            _ => self.game.resign(self.side_of(chair)),
        }
    }

    pub fn leave(&mut self, chair: Chair) {
        self.resign(chair);
        self.occupants[chair as usize] = Occupant::Gone;
    }

    pub fn rematch(&mut self) -> Result<(), Denied> {
        if self.stage() != Stage::Over || self.is_deserted() {
            return Err(Denied::NoRematch);
        }
        self.wins = [Chair::Host, Chair::Guest].map(|chair| self.wins(chair));
        self.starter = self.starter.other();
        let fresh = Game::new(self.game.start().clone(), self.game.rules());
        self.previous = Some(std::mem::replace(&mut self.game, fresh));
        Ok(())
    }
}
