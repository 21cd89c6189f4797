//! What a number has done in an assignment.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::{
    coach::{
        chances::{Answer, Chance, Chances},
        progress::Progress,
    },
    game::AnyMove,
    play::{CompactBoard, Tally},
    store::Key,
};

/// More than any track has chances.
const MOST_QUESTIONS: usize = 300;
const MOST_MISSED: usize = 20;

/// The figures that are kept once the number has moved on to other assignments.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "StoredResults", into = "StoredResults")]
pub struct Results {
    pub assignment: u64,
    pub chances: Chances,
    pub tally: Tally,
    pub lessons: usize,
    /// Those of the `lessons` that were done without a mistake.
    pub flawless_lessons: usize,
    pub best_run: u64,
}

/// [`Results`] as a list of numbers, because every move of a pupil reads and writes up to fifty of them.
#[derive(Serialize, Deserialize)]
struct StoredResults(u64, u32, u32, u8, u64, u64, usize, usize, u64);

/// One of the number's last few assignments, in detail.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub results: Results,
    /// The seed of the game against the computer that counts.
    pub game: Option<u64>,
    /// A hash of each question that has been answered, since only a first answer counts.
    questions: VecDeque<u32>,
    /// The positions in which a first move lost. Latest last.
    pub missed: VecDeque<CompactBoard>,
    /// The exercises won.
    #[serde(skip_serializing_if = "Progress::is_empty")]
    pub progress: Progress,
    /// The names of the lessons in which a first answer lost.
    #[serde(skip_serializing_if = "is_default")]
    pub lessons_with_mistakes: BTreeSet<String>,
    /// The name of the lesson that the pupil is on.
    #[serde(skip_serializing_if = "is_default")]
    pub lesson: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub vote: Option<Vote>,
    /// In Unix time.
    pub acted_at: u64,
    /// Whether the pupil's last action was no part of the assignment.
    pub is_elsewhere: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    /// The turn on the projector that this vote is for.
    pub turn: u64,
    #[serde(flatten)]
    pub mv: AnyMove,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<Results> for StoredResults {
    fn from(it: Results) -> Self {
        let (Chances { count, found, misses }, Tally { wins, losses }) = (it.chances, it.tally);
        Self(
            it.assignment,
            count,
            found,
            misses,
            wins,
            losses,
            it.lessons,
            it.flawless_lessons,
            it.best_run,
        )
    }
}

impl From<StoredResults> for Results {
    fn from(stored: StoredResults) -> Self {
        let StoredResults(
            assignment,
            count,
            found,
            misses,
            wins,
            losses,
            lessons,
            flawless_lessons,
            best_run,
        ) = stored;
        let (chances, tally) = (Chances { count, found, misses }, Tally { wins, losses });
        Self { assignment, chances, tally, lessons, flawless_lessons, best_run }
    }
}

impl From<Results> for Work {
    fn from(results: Results) -> Self {
        Self { results, ..Self::default() }
    }
}

impl Results {
    pub fn add_earlier(&mut self, earlier: Self) {
        self.chances.add_earlier(earlier.chances);
        self.tally.add(earlier.tally);
        self.lessons = self.lessons.max(earlier.lessons);
        self.flawless_lessons = self.flawless_lessons.max(earlier.flawless_lessons);
        self.best_run = self.best_run.max(earlier.best_run);
    }
}

impl Work {
    pub fn new(assignment: u64) -> Self {
        Results { assignment, ..Results::default() }.into()
    }

    /// Makes the game with this seed the one that counts.
    pub fn set_game(&mut self, seed: u64) {
        self.game = Some(seed);
        self.questions.clear();
    }

    /// Counts a chance that cannot come again, as in a game with no undo.
    pub fn count(&mut self, chance: Chance) {
        self.results.chances.add(chance.is_found());
        if chance.answer == (Answer::Move { wins: false }) {
            let position = CompactBoard::new(chance.board);
            self.missed.retain(|other| *other != position);
            push_within(&mut self.missed, position, MOST_MISSED);
        }
    }

    /// Counts a chance, unless it has been met before in this `game` or exercise. Returns whether it counted.
    pub fn count_once(&mut self, game: &str, chance: Chance) -> bool {
        let question = Key::default().child([game, &chance.question()].join(" ")).to_id() as u32;
        let is_new = !self.questions.contains(&question);
        if is_new {
            push_within(&mut self.questions, question, MOST_QUESTIONS);
            self.count(chance);
        }
        is_new
    }

    pub fn vote_at(&self, turn: u64) -> Option<AnyMove> {
        self.vote.filter(|vote| vote.turn == turn).map(|vote| vote.mv)
    }
}

/// Adds an item, and drops the oldest if there are then more than `most`.
pub(super) fn push_within<T>(items: &mut VecDeque<T>, item: T, most: usize) {
    items.push_back(item);
    if items.len() > most {
        items.pop_front();
    }
}
