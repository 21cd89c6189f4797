//! What a number has done in one assignment. `app/report.rs` works out every figure from it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::IntoStaticStr;

use super::{
    answer::{Answer, Mark, Source},
    boards_won::BoardsWon,
    encoding::Record,
    number::NumberId,
    sittings::SETTLED,
};
use crate::{
    coach::{
        chances::{Chance, Reply},
        curriculum::{Lesson, place_of},
        progress::Progress,
    },
    play::{CompactBoard, Tally},
    store::{Key, Kind},
};

/// So many of the latest answers are always kept, since a pupil's state is judged by them.
pub const LATEST_KEPT: usize = 18;
/// Before those, so many found answers are kept, by which a repeat is known, and so many different
/// mistakes.
const FOUND_KEPT: usize = 10;
const MISTAKES_KEPT: usize = 30;
const MOST_SITTINGS: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
pub struct Work {
    pub number: NumberId,
    pub assignment: u64,
    /// Oldest first.
    pub sittings: Vec<Sitting>,
}

/// The part of the work that was done between typing a number and giving it back.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    pub id: u64,
    /// Oldest first.
    pub answers: Vec<Answer>,
    pub games: Tally,
    #[serde(skip_serializing_if = "BoardsWon::is_empty")]
    pub boards: BoardsWon,
    /// The exercises won.
    #[serde(skip_serializing_if = "Progress::is_empty")]
    pub won: Progress,
    pub totals: Totals,
}

/// What is left of the answers that are no longer kept, and of all that version 0.2 counted.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub chances: u32,
    pub found: u32,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons_with_mistakes: BTreeSet<String>,
    /// The state when the last answers were dropped. It holds until there is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub understanding: Option<Understanding>,
    /// From version 0.2: how many lessons were done, and how many without a mistake.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lessons: Option<(usize, usize)>,
    /// From version 0.2, which did not keep what was played: the boards on which a move lost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<CompactBoard>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Understanding {
    /// There has been no chance yet.
    #[default]
    Idle,
    Working,
    Stuck,
    Secure,
}

/// Something that a pupil has done.
pub enum Event {
    Answered(Source, Chance),
    /// Takes back the answer to this chance, if it is the latest, because the vote has been
    /// changed.
    Withdrew(Source, Chance),
    GameEnded {
        is_won: bool,
    },
    ExerciseWon(&'static Lesson, usize),
    /// The board with this number, in the run with this seed.
    BoardWon {
        seed: u64,
        board: u64,
    },
}

impl Work {
    pub fn new(number: NumberId, assignment: u64) -> Self {
        Self { number, assignment, sittings: Vec::new() }
    }

    pub fn key(number: NumberId, assignment: u64) -> Key {
        number.key().child(assignment.to_le_bytes())
    }

    /// Those that are not ignored, oldest first.
    pub fn answers(&self) -> impl DoubleEndedIterator<Item = &Answer> + Clone {
        self.all_answers().filter(|answer| answer.mark != Mark::Ignored)
    }

    fn all_answers(&self) -> impl DoubleEndedIterator<Item = &Answer> + Clone {
        self.sittings.iter().flat_map(|sitting| &sitting.answers)
    }

    /// All its sittings as one, without the answers that are ignored. Its totals include those.
    pub fn merged(&self) -> Sitting {
        let mut all = self.sittings.iter().cloned().fold(Sitting::default(), Sitting::merged);
        all.answers.retain(|answer| answer.mark != Mark::Ignored);
        all.answers.iter().for_each(|answer| all.totals.add(answer));
        all
    }

    /// The exercises won.
    pub fn progress(&self) -> Progress {
        let mut progress = Progress::default();
        self.sittings.iter().for_each(|sitting| progress.merge(sitting.won.clone()));
        progress
    }

    pub fn record(&mut self, sitting: u64, event: Event) {
        match event {
            Event::Answered(source, chance) => {
                let (is_right, board) = (chance.is_found(), CompactBoard::new(chance.board));
                let answer = Answer { board, reply: chance.reply, mark: Mark::Ignored, source };
                if !self.enter_sitting(sitting).has_won_exercise_of(&answer) {
                    self.add_answer(answer, is_right);
                    self.trim();
                }
            }
            Event::Withdrew(source, Chance { board, reply }) => {
                let board = CompactBoard::new(board);
                let is_it =
                    |it: &mut Answer| (&it.board, it.reply, &it.source) == (&board, reply, &source);
                self.sittings.last_mut().and_then(|sitting| sitting.answers.pop_if(is_it));
            }
            Event::GameEnded { is_won } => {
                self.enter_sitting(sitting).games.add(Tally::of_game(is_won));
            }
            Event::ExerciseWon(lesson, step) => {
                self.enter_sitting(sitting).won.win_exercise(lesson, step)
            }
            Event::BoardWon { seed, board } => self.enter_sitting(sitting).boards.win(seed, board),
        }
    }

    /// Leaves only totals, with the state that the answers showed.
    pub fn drop_detail(&mut self, understanding: Understanding) {
        for Sitting { answers, totals, .. } in &mut self.sittings {
            answers.drain(..).for_each(|answer| totals.add(&answer));
            totals.missed.clear();
            totals.understanding = Some(understanding);
        }
    }

    /// Takes out what was done in one sitting.
    pub fn split_off(&mut self, sitting: u64) -> Self {
        let sittings = self.sittings.extract_if(.., |it| it.id == sitting).collect();
        self.mark_again();
        Self { sittings, ..Self::new(self.number, self.assignment) }
    }

    /// Adds work that was done under another number, in its place in time.
    pub fn insert(&mut self, other: Self) {
        for sitting in other.sittings {
            let later = self.sittings.iter().position(|it| it.id > sitting.id);
            self.sittings.insert(later.unwrap_or(self.sittings.len()), sitting);
        }
        self.mark_again();
        self.trim();
    }

    /// Adds it to the latest sitting, with the mark that it has after all the answers so far.
    fn add_answer(&mut self, answer: Answer, is_right: bool) {
        let (mark, latest) = (self.mark_for(&answer, is_right), self.sittings.len() - 1);
        self.sittings[latest].answers.push(Answer { mark, ..answer });
    }

    fn mark_for(&self, answer: &Answer, is_right: bool) -> Mark {
        let mut tries = self
            .all_answers()
            .filter(|it| it.source == answer.source && it.has_question_of(answer));
        let was_missed =
            |it: &Sitting| answer.lesson().is_some() && it.totals.missed.contains(&answer.board);
        let mut since_a_miss = self.answers().rev().take_while(|it| !it.is_missed());
        match answer.reply {
            // An exercise that has been won is no test any more.
            _ if self.sittings.iter().any(|it| it.has_won_exercise_of(answer)) => Mark::Ignored,
            // A hint's page may be loaded again.
            Reply::Hint if tries.any(|it| it.reply == Reply::Hint) => Mark::Ignored,
            _ if !is_right => Mark::Missed,
            _ if self.sittings.iter().any(was_missed) || tries.next().is_some() => Mark::Ignored,
            _ if since_a_miss.any(|it| it.has_question_of(answer)) => Mark::Repeated,
            _ => Mark::Found,
        }
    }

    /// An answer that did not count may do so once a sitting has been moved, since that changes
    /// what came before it. One that did count still does.
    fn mark_again(&mut self) {
        for mut sitting in std::mem::take(&mut self.sittings) {
            let (answers, won) =
                (std::mem::take(&mut sitting.answers), std::mem::take(&mut sitting.won));
            let latest = self.sittings.len();
            self.sittings.push(sitting);
            for answer in answers {
                if answer.is_a_chance() {
                    self.sittings[latest].answers.push(answer);
                    continue;
                }
                let is_right = answer
                    .board
                    .read()
                    .is_some_and(|board| Chance { board, reply: answer.reply }.is_found());
                self.add_answer(answer, is_right);
            }
            self.sittings[latest].won = won;
        }
    }

    /// The latest sitting, after beginning one with this `id` if the latest is another.
    pub fn enter_sitting(&mut self, id: u64) -> &mut Sitting {
        if self.sittings.last().is_none_or(|last| last.id != id) {
            self.sittings.push(Sitting { id, ..Sitting::default() });
        }
        while self.sittings.len() > MOST_SITTINGS {
            let oldest = self.sittings.remove(0);
            self.sittings[0] = oldest.merged(std::mem::take(&mut self.sittings[0]));
        }
        self.sittings.last_mut().expect("one has just been added")
    }

    /// Moves the answers that are not to be kept into the totals.
    fn trim(&mut self) {
        let (mut counted, mut found, mut mistakes) = (0, 0, Vec::<&Answer>::new());
        let is_kept = self.all_answers().rev().enumerate().map(|(age, answer)| match answer.mark {
            Mark::Ignored => age < 2 * LATEST_KEPT,
            _ if counted < LATEST_KEPT => {
                counted += 1;
                true
            }
            Mark::Repeated => false,
            Mark::Found => {
                found += 1;
                found <= FOUND_KEPT
            }
            Mark::Missed => {
                let is_new =
                    mistakes.iter().all(|it| it.reply != answer.reply || it.board != answer.board);
                mistakes.extend(is_new.then_some(answer));
                is_new && mistakes.len() <= MISTAKES_KEPT
            }
        });
        let mut is_kept = Vec::from_iter(is_kept);
        for Sitting { answers, totals, .. } in &mut self.sittings {
            answers.extract_if(.., |_| is_kept.pop() == Some(false)).for_each(|it| totals.add(&it));
        }
    }
}

impl Sitting {
    fn has_won_exercise_of(&self, answer: &Answer) -> bool {
        let Source::Lesson(name, step) = &answer.source else { return false };
        place_of(name).is_some_and(|(track, index)| self.won.has_won(&track[index], *step))
    }

    /// Both as one, which can no longer be moved.
    fn merged(mut self, later: Self) -> Self {
        let (own, other) = (&mut self.totals, later.totals);
        own.chances = own.chances.saturating_add(other.chances);
        own.found = own.found.saturating_add(other.found);
        own.lessons_with_mistakes.extend(other.lessons_with_mistakes);
        own.understanding = other.understanding.or(own.understanding);
        own.lessons = own.lessons.max(other.lessons);
        own.missed.extend(other.missed);
        self.answers.extend(later.answers);
        self.games.add(later.games);
        self.won.merge(later.won);
        self.boards.append(later.boards);
        Self { id: SETTLED, ..self }
    }
}

impl Totals {
    pub fn add(&mut self, answer: &Answer) {
        self.chances = self.chances.saturating_add(answer.is_a_chance().into());
        self.found = self.found.saturating_add((answer.mark == Mark::Found).into());
        self.lessons_with_mistakes
            .extend(answer.lesson().filter(|_| answer.is_missed()).map(String::from));
    }
}

impl Record for Work {
    const KIND: Kind = Kind::ClassPart;
    const FORMAT: u64 = 1;

    fn blank(data: &Value) -> Option<Self> {
        Some(Self::new(NumberId::deserialize(&data["number"]).ok()?, data["assignment"].as_u64()?))
    }

    fn class(&self) -> Option<Key> {
        Some(Key::of(self.number.class))
    }
}
