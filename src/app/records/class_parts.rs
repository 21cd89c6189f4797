//! The records beside a class's numbers that are deleted with it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{activity::Activity, encoding::Record};
use crate::{
    play::{ClassCode, ClassGame, ClassId},
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// How many assignments a class keeps results for, with the current one.
pub const MOST_ASSIGNMENTS: usize = 50;
/// For how many of those a number keeps its answers, and not only totals.
pub const MOST_DETAILED: usize = 10;

/// One occasion on which a teacher set something. Pages call it an activity.
#[derive(Clone, Serialize, Deserialize)]
pub struct Assignment {
    /// The class's round when it was set.
    pub id: u64,
    /// When it was set, in Unix time.
    pub set_at: u64,
    #[serde(rename = "plan")]
    pub activity: Activity,
    /// In pairs. Counted from 1.
    pub round: u64,
    /// For an earlier assignment: its game on the projector, if that was under way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<ClassGame>,
    /// For an earlier assignment: whether no pupil did anything in it, so that nobody was absent
    /// from it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unused: bool,
}

#[derive(Serialize, Deserialize)]
pub struct EarlierAssignments {
    pub class: ClassId,
    /// Latest first.
    pub assignments: Vec<Assignment>,
}

/// Leads from a code that has replaced a class's first to the class.
#[derive(Serialize, Deserialize)]
pub struct LaterCode {
    pub class: ClassId,
}

impl Assignment {
    pub fn new(id: u64, activity: Activity, now: Timestamp) -> Self {
        Self { id, set_at: now.unix_time(), activity, round: 1, game: None, is_unused: false }
    }

    /// One that has work keeps its date, so that the work is not dated later than it was done.
    pub fn set_again(self, now: Timestamp) -> Self {
        let set_at = if self.is_unused { now.unix_time() } else { self.set_at };
        Self { set_at, is_unused: false, ..self }
    }
}

impl EarlierAssignments {
    pub fn key(class: ClassId) -> Key {
        Key::of(class).child("earlier assignments")
    }
}

impl LaterCode {
    pub fn key(code: ClassCode) -> Key {
        Key::of(code).child("later code")
    }
}

impl Record for EarlierAssignments {
    const KIND: Kind = Kind::ClassPart;
    const FORMAT: u64 = 2;
    const OLDEST_FORMAT: u64 = 1;

    fn blank(data: &Value) -> Option<Self> {
        Some(Self { class: ClassId::deserialize(&data["class"]).ok()?, assignments: Vec::new() })
    }

    fn class(&self) -> Option<Key> {
        Some(Key::of(self.class))
    }
}

impl Record for LaterCode {
    const KIND: Kind = Kind::ClassPart;
    const FORMAT: u64 = 1;

    fn class(&self) -> Option<Key> {
        Some(Key::of(self.class))
    }
}
