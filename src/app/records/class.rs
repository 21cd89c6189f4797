//! A class: what it is doing, who plays whom, and who teaches it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{encoding::Record, number::NumberId};
use crate::{
    app::fair_share::Resource,
    play::{ClassCode, MatchId, Opponent, Setup},
    store::{Key, Kind},
};

/// The highest number in a register.
pub const MOST_PUPILS: u8 = 60;
const MOST_TEACHERS: usize = 20;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Activity {
    #[default]
    Game,
    Pairs,
    Lessons,
    Challenge,
}

/// What a class is to do.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub activity: Activity,
    pub setup: Setup,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Class {
    pub code: ClassCode,
    pub plan: Plan,
    pub is_closed: bool,
    /// Counted from 1.
    pub round: u64,
    /// This round's, oldest first.
    pub pairs: Vec<Pair>,
    /// The keys of the players who teach it, oldest first.
    pub teachers: Vec<Key>,
    /// The hash of the latest teacher's key.
    pub key_hash: Option<Key>,
    pub keys_made: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub match_id: MatchId,
    pub host: u8,
    /// `None` while the host is waiting. At most one pair is like that.
    pub guest: Option<u8>,
}

impl Plan {
    /// Random rows are dealt anew for each game, so they are not compared.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let mut setup = other.setup.clone();
        if setup.is_random && setup.rules.goal().is_some() == self.setup.rules.goal().is_some() {
            setup.rows = self.setup.rows.clone();
            setup.rules = setup.rules.counting_to(self.setup.rules.goal());
        }
        (self.activity, &self.setup) == (other.activity, &setup)
    }

    /// A game for a pupil. Random rows are new each time, and one with no partner plays the computer.
    pub fn deal(&self) -> Setup {
        let setup = self.setup.clone();
        let opponent = setup.opponent.level().map_or_else(Opponent::default, Opponent::Computer);
        let setup = if setup.is_random { setup.with_new_random_rows() } else { setup };
        Setup { opponent, is_assigned: true, ..setup }
    }
}

impl Pair {
    pub fn has(self, number: u8) -> bool {
        self.host == number || self.guest == Some(number)
    }
}

impl Class {
    pub fn new(code: ClassCode, plan: Plan, teacher: Key) -> Self {
        Self {
            code,
            plan,
            is_closed: false,
            round: 1,
            pairs: Vec::new(),
            teachers: vec![teacher],
            key_hash: None,
            keys_made: 0,
        }
    }

    pub fn key(&self) -> Key {
        Key::of(self.code)
    }

    pub fn number(&self, number: u8) -> NumberId {
        NumberId { class: self.code, number }
    }

    pub fn pair_of(&self, number: u8) -> Option<Pair> {
        self.pairs.iter().copied().find(|pair| pair.has(number))
    }

    /// The pair whose host is waiting for a partner.
    pub fn waiting(&self) -> Option<Pair> {
        self.pairs.iter().copied().find(|pair| pair.guest.is_none())
    }

    /// If there are too many, the oldest gives way, except for the one who made the class.
    pub fn add_teacher(&mut self, player: Key) {
        if self.teachers.contains(&player) {
            return;
        }
        if self.teachers.len() >= MOST_TEACHERS {
            self.teachers.remove(1);
        }
        self.teachers.push(player);
    }
}

impl Record for Class {
    const KIND: Kind = Kind::Class;
    const FORMAT: u64 = 2;

    fn resource(&self) -> Option<Resource> {
        Some(Resource::Classes)
    }
}
