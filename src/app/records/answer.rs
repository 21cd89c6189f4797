//! One answer of a pupil's, as it is stored.

use serde::{Deserialize, Serialize};

use crate::{coach::chances::Reply, play::CompactBoard};

/// The names are short, because every move of a pupil reads and writes dozens of these.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    #[serde(rename = "b")]
    pub board: CompactBoard,
    #[serde(rename = "r")]
    pub reply: Reply,
    #[serde(rename = "m")]
    pub mark: Mark,
    #[serde(rename = "s")]
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// Wrong at any try, or the hint was seen.
    Missed,
    /// Right at the first try, to a question that has not been found since the last miss.
    Found,
    /// Right at the first try, to a question that has.
    Repeated,
    /// It counts for nothing here: it was not a first try, or its exercise had been won in an
    /// earlier sitting. It is stored so that a changed vote can take it back, and since it may
    /// count under another number.
    Ignored,
}

/// Where a question was asked.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// With a number that tells it from the pupil's other games.
    Game(u32),
    /// With the lesson's name and the exercise's number.
    Lesson(String, usize),
}

impl Answer {
    /// Whether it is one of the pupil's chances.
    pub fn is_a_chance(&self) -> bool {
        matches!(self.mark, Mark::Missed | Mark::Found)
    }

    pub fn is_missed(&self) -> bool {
        self.mark == Mark::Missed
    }

    pub fn has_question_of(&self, other: &Self) -> bool {
        self.reply.question() == other.reply.question() && self.board == other.board
    }

    pub fn lesson(&self) -> Option<&str> {
        if let Source::Lesson(name, _) = &self.source { Some(name) } else { None }
    }
}

impl Source {
    /// Game number `index` of the series with this `id`, such as a match or a run.
    pub fn game(id: u64, index: u64) -> Self {
        Self::Game(id.wrapping_add(index) as u32)
    }
}
