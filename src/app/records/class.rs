//! A class: what it is doing, who plays whom, and who teaches it. Every move of a pupil reads it,
//! so what they do not need is in `class_parts.rs`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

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
    play::{ClassCode, ClassGame, ClassId, MatchId, Setup},
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// The highest number in a register.
pub const MOST_PUPILS: u8 = 60;
const LONGEST_DISCUSSION_SECONDS: u64 = 3600;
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
    #[serde(rename = "taught_in", default)]
    pub teachers: Vec<Teacher>,
    /// The hash of the latest teacher's key.
    pub key_hash: Option<Key>,
    /// The browser in which that key was made. Signing it out cancels the key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key_made_in: Option<BrowserId>,
    pub keys_made: u64,
}

/// A browser that may run the class. The other browsers of its player may not, since one may be a
/// pupil's.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Teacher {
    pub browser: BrowserId,
    /// In Unix time.
    pub last_used: u64,
}

impl Teacher {
    /// Names it in a form.
    pub fn tag(self) -> u64 {
        (self.browser.child("teacher").to_id() as u32).into()
    }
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
    pub fn new(id: ClassId, activity: Activity, teachers: Vec<Teacher>, now: Timestamp) -> Self {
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
        self.set_game(ClassGame { turn: self.version, is_revealed: false, ..game });
    }

    pub fn set_game(&mut self, game: ClassGame) {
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

    pub fn is_taught_in(&self, browser: BrowserId) -> bool {
        self.teachers.iter().any(|teacher| teacher.browser == browser)
    }
}

impl Record for Class {
    const KIND: Kind = Kind::Class;
    const FORMAT: u64 = 3;

    fn blank(data: &Value) -> Option<Self> {
        let (id, activity) = (
            ClassId::deserialize(&data["id"]).ok()?,
            Activity::new(ActivityKind::Game, Setup::default()),
        );
        // If it is not known whether the class was closed, its teacher can open it.
        Some(Self { is_closed: true, ..Self::new(id, activity, Vec::new(), Timestamp::at(0)) })
    }

    fn resource(&self) -> Option<Resource> {
        Some(Resource::Classes)
    }
}
