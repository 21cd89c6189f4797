//! Results at this screen. This is stored: a field may be added with a default, but none may
//! change.

use serde::{Deserialize, Serialize};

use super::setup::Opponent;
use crate::solver::opponent::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    easy: Tally,
    medium: Tally,
    perfect: Tally,
    /// Player 1's results, between friends at one screen.
    #[serde(default)]
    pub friends: Tally,
}

impl Tally {
    pub fn of_game(is_won: bool) -> Self {
        Self { wins: is_won.into(), losses: (!is_won).into() }
    }

    pub fn add(&mut self, other: Self) {
        self.wins = self.wins.saturating_add(other.wins);
        self.losses = self.losses.saturating_add(other.losses);
    }

    /// The games that have been added since `earlier`.
    pub fn since(self, earlier: Self) -> Self {
        Self {
            wins: self.wins.saturating_sub(earlier.wins),
            losses: self.losses.saturating_sub(earlier.losses),
        }
    }
}

impl Score {
    /// The score of a player who has played only this level.
    pub fn only(level: Level, tally: Tally) -> Self {
        let mut score = Self::default();
        *score.tally(level) = tally;
        score
    }

    pub fn against(mut self, level: Level) -> Tally {
        *self.tally(level)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The tally between friends and the score against the computer are shown, and reset, apart.
    pub fn reset_for(&mut self, opponent: Opponent) {
        match opponent {
            Opponent::Computer(_) => *self = Self { friends: self.friends, ..Self::default() },
            Opponent::Friend | Opponent::Remote => self.friends = Tally::default(),
        }
    }

    pub fn is_empty_for(&self, opponent: Opponent) -> bool {
        let mut reset = *self;
        reset.reset_for(opponent);
        reset == *self
    }

    /// Only the levels that have been played.
    pub fn by_level(self) -> Vec<(Level, Tally)> {
        let all = Level::ALL.into_iter().map(|level| (level, self.against(level)));
        all.filter(|&(_, tally)| tally != Tally::default()).collect()
    }

    pub fn total(self) -> Tally {
        let mut total = Tally::default();
        Level::ALL.into_iter().for_each(|level| total.add(self.against(level)));
        total
    }

    /// The games that have been added since `earlier`.
    pub fn since(mut self, earlier: Self) -> Self {
        for level in Level::ALL {
            *self.tally(level) = self.against(level).since(earlier.against(level));
        }
        Self { friends: self.friends.since(earlier.friends), ..self }
    }

    pub fn merge(&mut self, other: Self) {
        Level::ALL.into_iter().for_each(|level| self.tally(level).add(other.against(level)));
        self.friends.add(other.friends);
    }

    pub(super) fn count(&mut self, level: Option<Level>, won: bool) {
        let tally = match level {
            Some(level) => self.tally(level),
            None => &mut self.friends,
        };
        tally.add(Tally::of_game(won));
    }

    fn tally(&mut self, level: Level) -> &mut Tally {
        match level {
            Level::Easy => &mut self.easy,
            Level::Medium => &mut self.medium,
            Level::Perfect => &mut self.perfect,
        }
    }
}
