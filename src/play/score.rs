//! Results at this screen. This is stored: a field may be added with a default, but none may change.

use serde::{Deserialize, Serialize};

use super::setup::Opponent;
use crate::solver::opponent::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

impl Score {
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
        Level::ALL.map(|level| self.against(level)).into_iter().fold(
            Tally::default(),
            |sum, tally| Tally {
                wins: sum.wins.saturating_add(tally.wins),
                losses: sum.losses.saturating_add(tally.losses),
            },
        )
    }

    pub(super) fn count(&mut self, level: Option<Level>, won: bool) {
        let tally = match level {
            Some(level) => self.tally(level),
            None => &mut self.friends,
        };
        let count = if won { &mut tally.wins } else { &mut tally.losses };
        *count = count.saturating_add(1);
    }

    fn tally(&mut self, level: Level) -> &mut Tally {
        match level {
            Level::Easy => &mut self.easy,
            Level::Medium => &mut self.medium,
            Level::Perfect => &mut self.perfect,
        }
    }
}
