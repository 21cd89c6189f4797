//! Two people on different screens, playing one game after another.

use serde::{Deserialize, Serialize};

use super::{code::ClassId, score::Tally, seat::SeatToken, setup::Setup, view::View};
use crate::{
    game::{AnyGame, AnyMove, Side},
    problem::Problem,
    timestamp::Timestamp,
};

/// A pupil in a pair who has not moved for this long has gone.
const GONE_AFTER_SECONDS: u64 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host,
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occupant {
    Awaited,
    Holder(SeatToken),
    Gone,
}

/// `stored.rs` serialises it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(super) occupants: [Occupant; 2],
    pub(super) starter: Role,
    pub(super) game: AnyGame,
    /// The game before this one, which the other player started.
    pub(super) previous: Option<AnyGame>,
    /// Games won by the host and by the guest, not counting the current one.
    pub(super) wins: [u64; 2],
    /// Whether each game gets new random rows.
    pub(super) is_random: bool,
    /// Set if a class made this match. Nobody is then invited to it.
    pub pairing: Option<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub class: ClassId,
    /// The class's assignment that its results belong to.
    #[serde(default = "first_assignment")]
    pub assignment: u64,
    /// The players' numbers in the register.
    pub host: u8,
    pub guest: Option<u8>,
    /// When it became the mover's turn, in Unix time.
    #[serde(default)]
    pub turn_began_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchStage {
    Invitation,
    CalledOff,
    Playing,
    Over,
}

fn first_assignment() -> u64 {
    1
}

impl Pairing {
    pub fn number(self, role: Role) -> Option<u8> {
        match role {
            Role::Host => Some(self.host),
            Role::Guest => self.guest,
        }
    }
}

impl Role {
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

impl Match {
    pub fn new(setup: &Setup, host: SeatToken) -> Self {
        Self {
            occupants: [Occupant::Holder(host), Occupant::Awaited],
            starter: if setup.own_side() == Side::First { Role::Host } else { Role::Guest },
            game: AnyGame::new(setup.board.clone()),
            previous: None,
            wins: [0; 2],
            is_random: setup.is_random,
            pairing: None,
        }
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn previous(&self) -> Option<&AnyGame> {
        self.previous.as_ref()
    }

    pub fn stage(&self) -> MatchStage {
        match self.occupants {
            [Occupant::Gone, Occupant::Awaited] => MatchStage::CalledOff,
            [_, Occupant::Awaited] => MatchStage::Invitation,
            _ if self.game.is_over() => MatchStage::Over,
            _ => MatchStage::Playing,
        }
    }

    /// Counts the games, from 0. A form carries it, so that it cannot act on a later game.
    pub fn round(&self) -> u64 {
        self.wins.iter().sum()
    }

    pub fn role_of(&self, token: SeatToken) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.occupants[role as usize] == Occupant::Holder(token))
    }

    pub fn side_of(&self, role: Role) -> Side {
        if role == self.starter { Side::First } else { Side::Second }
    }

    /// To those who watch, the host is Player 1.
    pub fn view(&self, viewer: Option<Role>) -> View {
        View::between_people(self.side_of(Role::Host), viewer.map(|role| self.side_of(role)))
    }

    /// Games won, counting the current one once it is over.
    pub fn wins(&self, role: Role) -> u64 {
        self.wins[role as usize] + u64::from(self.game.winner() == Some(self.side_of(role)))
    }

    pub fn tally(&self, role: Role) -> Tally {
        Tally { wins: self.wins(role), losses: self.wins(role.other()) }
    }

    /// Whether it is `role`'s turn to move.
    pub fn awaits(&self, role: Role) -> bool {
        self.stage() == MatchStage::Playing && self.game.mover() == self.side_of(role)
    }

    /// In the current game.
    pub fn last_move_of(&self, role: Role) -> Option<AnyMove> {
        self.game.moves_of(self.side_of(role)).next_back()
    }

    /// In a pair: the player whose turn it has been for so long that they must have gone.
    pub fn absentee(&self, now: Timestamp) -> Option<Role> {
        self.pairing.filter(|it| now.unix_time() >= it.turn_began_at + GONE_AFTER_SECONDS)?;
        Role::ALL.into_iter().find(|&role| self.awaits(role))
    }

    pub fn is_abandoned(&self) -> bool {
        self.occupants.contains(&Occupant::Gone)
    }

    /// The match must be an invitation.
    pub fn join(&mut self, token: SeatToken) {
        self.occupants[Role::Guest as usize] = Occupant::Holder(token);
    }

    pub fn play(&mut self, role: Role, mv: AnyMove) -> Result<(), Problem> {
        if !self.awaits(role) {
            return Err(Problem::NotYourTurn);
        }
        self.game.play(mv).map_err(Problem::IllegalMove)
    }

    /// Before anyone has joined, this calls the match off.
    pub fn resign(&mut self, role: Role) {
        match self.stage() {
            MatchStage::Invitation => self.occupants[role as usize] = Occupant::Gone,
            _ => self.game.resign(self.side_of(role)),
        }
    }

    pub fn call_off(&mut self) -> Result<(), Problem> {
        if self.stage() != MatchStage::Invitation {
            return Err(Problem::HasJoined);
        }
        self.resign(Role::Host);
        Ok(())
    }

    /// Whether somebody has the guest's seat, and has yet to move in a first game that is not over.
    pub fn can_free_seat(&self) -> bool {
        matches!(self.occupants, [Occupant::Holder(_), Occupant::Holder(_)])
            && self.pairing.is_none()
            && self.previous.is_none()
            && !self.game.is_over()
            && self.last_move_of(Role::Guest).is_none()
    }

    /// Makes the match an invitation again.
    pub fn free_seat(&mut self) -> Result<(), Problem> {
        if !self.can_free_seat() {
            return Err(Problem::HasMoved);
        }
        self.occupants[Role::Guest as usize] = Occupant::Awaited;
        self.game.rewind(0);
        Ok(())
    }

    pub fn leave(&mut self, role: Role) {
        self.resign(role);
        self.occupants[role as usize] = Occupant::Gone;
    }

    /// As [`Self::leave`], but an unfinished game is cancelled, and is nobody's loss.
    pub fn withdraw(&mut self, role: Role) {
        if self.stage() == MatchStage::Over {
            return self.leave(role);
        }
        self.occupants = [Occupant::Gone, Occupant::Awaited];
        self.game.rewind(0);
    }

    /// For a pupil who wants another partner. Leaving one who is still playing is giving up, and so
    /// is walking away from a lost game. Only if the partner has gone from any other game is it
    /// nobody's loss.
    pub fn leave_partner(&mut self, role: Role, now: Timestamp) {
        if self.absentee(now) == Some(role.other()) {
            if self.game.board().mover_wins() || self.last_move_of(role.other()).is_none() {
                return self.withdraw(role);
            }
            self.resign(role.other());
        }
        self.leave(role);
    }

    pub fn rematch(&mut self) -> Result<(), Problem> {
        if self.stage() != MatchStage::Over || self.is_abandoned() {
            return Err(Problem::NoRematch);
        }
        self.wins = Role::ALL.map(|role| self.wins(role));
        self.starter = self.starter.other();
        let same = Setup { is_random: self.is_random, ..Setup::on(self.game.start().clone()) };
        let fresh = AnyGame::new(same.for_next_game().board);
        self.previous = Some(std::mem::replace(&mut self.game, fresh));
        Ok(())
    }
}
