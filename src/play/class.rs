//! A class, as all its members share it. This is stored: a field may be added with a default, but
//! none may change.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The highest number in a register.
pub const MOST_PUPILS: u8 = 60;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// Random. It tells this class from an earlier one that had the same code.
    pub id: u64,
    pub activity: Activity,
    /// The set-up fields, as a query.
    pub setup: String,
    pub is_closed: bool,
    /// The date of its last use, as digits. Changing it starts the class's lifetime again.
    pub used_on: u64,
    /// Counted from 1.
    pub round: u64,
    /// This round's, oldest first.
    pairs: Vec<Pair>,
    pairs_made: u64,
}

/// Whoever has a number just now. The token is new each time that the number is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub number: u8,
    pub token: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    /// Different for every pair in the class. Its match's id follows from it.
    pub serial: u64,
    pub host: Pupil,
    pub guest: Option<Pupil>,
}

impl Class {
    pub fn new(id: u64, activity: Activity, setup: String, today: u64) -> Self {
        Self {
            id,
            activity,
            setup,
            is_closed: false,
            used_on: today,
            round: 1,
            pairs: Vec::new(),
            pairs_made: 0,
        }
    }

    /// The pupil's pair in this round.
    pub fn pair_of(&self, pupil: Pupil) -> Option<Pair> {
        self.pairs.iter().copied().find(|pair| pair.host == pupil || pair.guest == Some(pupil))
    }

    /// A pupil who has no pair joins one who is waiting, or else waits.
    pub fn pair_up(&mut self, pupil: Pupil) {
        if self.pair_of(pupil).is_some() {
            return;
        }
        // Whoever waited under this number before has gone.
        self.pairs.retain(|pair| pair.guest.is_some() || pair.host.number != pupil.number);
        if let Some(waiting) = self.pairs.iter_mut().find(|pair| pair.guest.is_none()) {
            waiting.guest = Some(pupil);
            return;
        }
        // Numbers that are freed and taken again could make the list grow without end.
        if self.pairs.len() >= 2 * usize::from(MOST_PUPILS) {
            self.pairs.remove(0);
        }
        self.pairs_made += 1;
        self.pairs.push(Pair { serial: self.pairs_made, host: pupil, guest: None });
    }

    /// The pair whose host is waiting for a partner. There is at most one.
    pub fn waiting(&self) -> Option<Pair> {
        self.pairs.iter().copied().find(|pair| pair.guest.is_none())
    }

    /// Ends any pair that this number is in, so that its partner can be paired again.
    pub fn remove_pairs_of(&mut self, number: u8) {
        self.pairs.retain(|pair| {
            pair.host.number != number && pair.guest.is_none_or(|guest| guest.number != number)
        });
    }

    pub fn has_partner(&self, pupil: Pupil) -> bool {
        self.pair_of(pupil).is_some_and(|pair| pair.guest.is_some())
    }

    pub fn remove_pair(&mut self, pair: Pair) {
        self.pairs.retain(|other| other.serial != pair.serial);
    }

    pub fn start_round(&mut self) {
        self.round += 1;
        self.pairs.clear();
    }
}
