//! The records beside a class's numbers that are deleted with it.

use serde::{Deserialize, Serialize};

use super::{activity::Activity, encoding::Record};
use crate::{
    play::{ClassCode, ClassId},
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// How many assignments a class keeps results for, with the current one.
pub const MOST_ASSIGNMENTS: usize = 50;
/// How many of the assignments before the current one a class can go back to.
pub const MOST_RESUMABLE: usize = 2;
const LONGEST_LESSON_SECONDS: u64 = 2 * 3600;

/// One occasion on which a teacher set something. Pages call it an activity.
#[derive(Clone, Serialize, Deserialize)]
pub struct Assignment {
    /// The class's round when it was set.
    pub id: u64,
    /// In Unix time.
    pub set_at: u64,
    #[serde(rename = "plan")]
    pub activity: Activity,
    /// In pairs. Counted from 1.
    pub round: u64,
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
        Self { id, set_at: now.unix_time(), activity, round: 1 }
    }

    /// Whether it was set so lately that this may still be the same school lesson.
    pub fn is_recent(&self, now: Timestamp) -> bool {
        now.unix_time() < self.set_at + LONGEST_LESSON_SECONDS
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
