//! A class: what it is doing, who plays whom, and who teaches it. Every move of a pupil reads it, so what
//! they do not need is in `class_parts.rs`.

use serde::{Deserialize, Serialize};

use super::{
    activity::{Activity, ActivityKind},
    class_parts::Assignment,
    encoding::Record,
    lesson_plan::LessonPlan,
    number::NumberId,
    own_player::BrowserId,
};
use crate::{
    app::fair_share::Resource,
    play::{ClassCode, ClassGame, ClassId, MatchId},
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// The highest number in a register.
pub const MOST_PUPILS: u8 = 60;
const LONGEST_DISCUSSION_SECONDS: u64 = 3600;
const MOST_TEACHERS: usize = 20;
/// A waiting page calls in every 12 seconds. A pupil whose page has missed two calls has gone.
const GONE_AFTER_SECONDS: u64 = 30;

#[derive(Clone, Serialize, Deserialize)]
pub struct Class {
    pub id: ClassId,
    /// The codes that have replaced its first, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later_codes: Vec<ClassCode>,
    /// What its teacher calls it. It may be empty.
    pub name: String,
    /// Its place among the classes that its maker taught, which stands in for a name.
    pub ordinal: u64,
    pub assignment: Assignment,
    /// The plan that the class is following, and the index of the step that it has reached.
    pub lesson_plan: Option<(LessonPlan, usize)>,
    pub is_closed: bool,
    /// Counted from 1. It goes up with each assignment too.
    pub round: u64,
    /// Goes up whenever pupils' open pages have something new to show.
    pub version: u64,
    /// This round's, oldest first. A number is in at most one.
    pub pairs: Vec<Pair>,
    /// The game that the class plays on the projector, if that is its activity.
    pub game: Option<ClassGame>,
    /// A position that is shown over the activity, which goes on meanwhile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub discussion: Option<ClassGame>,
    /// The keys of the players who teach it, oldest first.
    pub teachers: Vec<Key>,
    /// The hash of the latest teacher's key.
    pub key_hash: Option<Key>,
    /// The browser in which that key was made. Signing it out cancels the key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key_made_in: Option<BrowserId>,
    pub keys_made: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub match_id: MatchId,
    pub host: u8,
    /// `None` while the host is waiting.
    pub guest: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wait: Option<Wait>,
}

/// A pupil's wait for a partner. Its times are in Unix time.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait {
    pub began_at: u64,
    /// When the pupil was last seen on the waiting page, or 0 if they have opened another since.
    pub seen_at: u64,
    /// Whether the pupil has had a partner in this round already.
    pub has_played: bool,
}

impl Wait {
    pub fn begin(has_played: bool, now: Timestamp) -> Self {
        let now = now.unix_time();
        Self { began_at: now, seen_at: now, has_played }
    }

    /// Notes that the pupil has opened another page.
    pub fn leave(&mut self) {
        self.seen_at = 0;
    }

    pub fn has_left(self) -> bool {
        self.seen_at == 0
    }
}

impl Pair {
    pub fn has(self, number: u8) -> bool {
        self.host == number || self.guest == Some(number)
    }

    pub fn partner_of(self, number: u8) -> Option<u8> {
        if self.host == number { self.guest } else { Some(self.host) }
    }

    /// Whether the host has no partner, and is still on the waiting page.
    pub fn is_waiting(self, now: Timestamp) -> bool {
        self.wait.is_some_and(|wait| now.unix_time() < wait.seen_at + GONE_AFTER_SECONDS)
    }
}

impl Class {
    pub fn new(id: ClassId, activity: Activity, teachers: Vec<Key>, now: Timestamp) -> Self {
        Self {
            id,
            later_codes: Vec::new(),
            name: String::new(),
            ordinal: 1,
            assignment: Assignment::new(1, activity, now),
            lesson_plan: None,
            is_closed: false,
            round: 1,
            version: 1,
            pairs: Vec::new(),
            game: None,
            discussion: None,
            teachers,
            key_hash: None,
            key_made_in: None,
            keys_made: 0,
        }
    }

    pub fn key(&self) -> Key {
        Key::of(self.id)
    }

    /// The code that pupils join by.
    pub fn code(&self) -> ClassCode {
        self.later_codes.last().copied().unwrap_or(self.id.0)
    }

    pub fn activity(&self) -> &Activity {
        &self.assignment.activity
    }

    pub fn number(&self, number: u8) -> NumberId {
        NumberId { class: self.id, number }
    }

    pub fn pair_of(&self, number: u8) -> Option<Pair> {
        self.pairs.iter().copied().find(|pair| pair.has(number))
    }

    /// The number's wait, if it has asked for a partner and has none.
    pub fn wait_of(&mut self, number: u8) -> Option<&mut Wait> {
        self.pairs.iter_mut().find(|pair| pair.host == number)?.wait.as_mut()
    }

    /// Puts a board on the projector, with no votes yet.
    pub fn show_game(&mut self, game: ClassGame) {
        self.version += 1;
        self.keep_game(ClassGame { turn: self.version, is_revealed: false, ..game });
    }

    pub fn keep_game(&mut self, game: ClassGame) {
        let place = if game.is_discussion() { &mut self.discussion } else { &mut self.game };
        *place = Some(game);
    }

    /// A discussion that the teacher has forgotten to end is over after a while.
    pub fn discussion(&self, now: Timestamp) -> Option<&ClassGame> {
        let is_recent = |at| now.unix_time() < at + LONGEST_DISCUSSION_SECONDS;
        self.discussion.as_ref().filter(|game| game.discussed_at.is_some_and(is_recent))
    }

    /// What the projector shows.
    pub fn projected(&self, now: Timestamp) -> Option<&ClassGame> {
        let is_together = self.activity().kind == ActivityKind::Together;
        self.discussion(now).or(self.game.as_ref().filter(|_| is_together))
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
    const FORMAT: u64 = 3;
    const OLDEST_FORMAT: u64 = 2;

    fn resource(&self) -> Option<Resource> {
        Some(Resource::Classes)
    }
}
