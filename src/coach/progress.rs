//! What a learner has done. This is stored: a field may be added with a default, but none may
//! change.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::{
    curriculum::{Lesson, TRACKS},
    puzzle::{Answer, Grade, Puzzle},
    puzzle_order,
};
use crate::game::{
    AnyMove, Rule,
    notation::{read_moves, write_moves},
};

/// How many days' puzzles are remembered, and how many others from links. It keeps the record
/// bounded.
const REMEMBERED: usize = 50;
/// How many recent answers stay marked after Back.
const ANSWERS_REMEMBERED: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The exercises won, counted from 1, by the name of their lesson.
    lessons: BTreeMap<String, BTreeSet<usize>>,
    streak: u32,
    best_streak: u32,
    /// Puzzles answered outside the fixed sequences, latest first.
    answered: VecDeque<String>,
    /// How far the learner is through the fixed sequence of each grade and rule.
    #[serde(rename = "runs", default, skip_serializing_if = "BTreeMap::is_empty")]
    sequences: BTreeMap<String, usize>,
    /// The first answer to each day's puzzle in `answered`: a move, or nothing for "no winning
    /// move".
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    answers: BTreeMap<String, String>,
    /// The latest answers that were given, each with its puzzle. Latest first.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    given: VecDeque<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_won_one_row_final: bool,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn lessons_done(&self) -> usize {
        TRACKS.into_iter().flatten().filter(|lesson| self.remaining(lesson).is_empty()).count()
    }

    pub fn win_exercise(&mut self, lesson: &Lesson, number: usize) {
        self.lessons.entry(lesson.name.into()).or_default().insert(number);
    }

    pub fn has_won(&self, lesson: &Lesson, number: usize) -> bool {
        self.lessons.get(lesson.name).is_some_and(|won| won.contains(&number))
    }

    /// Adds everything that `other` has done, and keeps the better streak.
    pub fn merge(&mut self, other: Self) {
        for (lesson, won) in other.lessons {
            self.lessons.entry(lesson).or_default().extend(won);
        }
        for (kind, place) in other.sequences {
            let own = self.sequences.entry(kind).or_default();
            *own = place.max(*own);
        }
        for key in other.answered.into_iter().rev() {
            if !self.answered.contains(&key) {
                self.remember(key);
            }
        }
        self.answers = other.answers.into_iter().chain(std::mem::take(&mut self.answers)).collect();
        self.has_won_one_row_final |= other.has_won_one_row_final;
        self.streak = self.streak.max(other.streak);
        self.best_streak = self.best_streak.max(other.best_streak);
    }

    pub fn has_begun(&self, track: &[Lesson]) -> bool {
        track.iter().any(|lesson| self.lessons.contains_key(lesson.name))
    }

    /// The exercises not yet won, in order.
    pub fn remaining(&self, lesson: &Lesson) -> Vec<usize> {
        (1..=lesson.exercises.len()).filter(|&number| !self.has_won(lesson, number)).collect()
    }

    /// The first lesson with something left to win, going round the `track` from place `from`.
    pub fn next_unwon(&self, track: &'static [Lesson], from: usize) -> Option<&'static Lesson> {
        let mut lessons = track.iter().cycle().skip(from).take(track.len());
        lessons.find(|lesson| !self.remaining(lesson).is_empty())
    }

    pub fn answer_puzzle(&mut self, puzzle: Puzzle, answer: Answer) {
        self.keep_answer(puzzle, answer);
        self.answer(puzzle, puzzle.is_solved_by(answer));
    }

    /// Only the first answer to a puzzle touches the streak.
    fn answer(&mut self, puzzle: Puzzle, right: bool) {
        if self.has_answered(puzzle) {
            return;
        }
        match puzzle_order::place(puzzle) {
            Some(place) if self.next_in(puzzle.grade, puzzle.rules.rule(), 0) == Some(puzzle) => {
                self.sequences.insert(kind(puzzle.grade, puzzle.rules.rule()).into(), place + 1);
            }
            _ => self.remember(key(puzzle)),
        }
        self.streak = if right { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// Remembers that this answer was given, and keeps the first to a day's puzzle, to show when it
    /// is opened again. Call it before [`Self::answer`].
    fn keep_answer(&mut self, puzzle: Puzzle, answer: Answer) {
        if !self.has_given(puzzle, answer) {
            self.given.push_front(answer_key(puzzle, answer));
            self.given.truncate(ANSWERS_REMEMBERED);
        }
        self.answers.retain(|kept, _| self.answered.contains(kept));
        if puzzle.is_dated() && !self.has_answered(puzzle) {
            self.answers.insert(key(puzzle), write_moves(answer.map(AnyMove::Row).into_iter()));
        }
    }

    pub fn has_given(&self, puzzle: Puzzle, answer: Answer) -> bool {
        self.given.contains(&answer_key(puzzle, answer))
    }

    pub fn kept_answer(&self, puzzle: Puzzle) -> Option<Answer> {
        Some(read_moves(self.answers.get(&key(puzzle))?)?.pop().and_then(AnyMove::in_row))
    }

    /// Where a button for another grade or rule leads: to `puzzle` if that is new, and otherwise to
    /// the next one of its kind. A seed from one sequence may repeat rows in another, so it is not
    /// kept.
    pub fn first_like(&self, puzzle: Puzzle) -> Puzzle {
        if !self.has_answered(puzzle) && !puzzle_order::is_in_a_sequence(puzzle.seed) {
            puzzle
        } else if puzzle.rules.greatest().is_some() {
            self.next_bounded(puzzle)
        } else {
            self.next_in(puzzle.grade, puzzle.rules.rule(), 0).unwrap_or(puzzle)
        }
    }

    pub fn has_answered(&self, puzzle: Puzzle) -> bool {
        self.answered.contains(&key(puzzle))
            || puzzle_order::place(puzzle)
                .is_some_and(|place| place < self.done(puzzle.grade, puzzle.rules.rule()))
    }

    /// The puzzle to set after this one. `None` once every sequence is finished.
    pub fn next_after(&self, puzzle: Puzzle) -> Option<Puzzle> {
        if puzzle.rules.greatest().is_some() {
            return Some(self.next_bounded(puzzle));
        }
        // A browser that keeps no cookie has only the address to say how far it has come.
        let is_unknown = self.answered.is_empty() && self.sequences.is_empty();
        let mut from =
            puzzle_order::place(puzzle).filter(|_| is_unknown).map_or(0, |place| place + 1);
        puzzle_order::kinds_from(puzzle)
            .find_map(|(grade, rule)| self.next_in(grade, rule, std::mem::take(&mut from)))
    }

    /// Seeds only go up, so none counts twice. Rows come again only when few others are left.
    fn next_bounded(&self, puzzle: Puzzle) -> Puzzle {
        let kind = key(Puzzle { seed: 0, ..puzzle }).split_off(1);
        let answered = self.answered.iter().filter_map(|key| key.strip_suffix(&kind)?.parse().ok());
        let seeds: Vec<u64> = [puzzle.seed].into_iter().chain(answered).collect();
        let in_sequence =
            seeds.iter().filter(|&&seed| seed / puzzle_order::FIRST_BOUNDED_SEED == 1);
        let first = in_sequence.max().map_or(puzzle_order::FIRST_BOUNDED_SEED, |latest| latest + 1);
        let rows = |seed| Puzzle { seed, ..puzzle }.position().sorted_rows();
        let met: Vec<_> = seeds.into_iter().map(rows).collect();
        // Best is rows never met, and then those met longest ago.
        let recency = |&seed: &u64| {
            let rows = rows(seed);
            met.iter().position(|met| *met == rows).map_or(0, |place| met.len() - place)
        };
        Puzzle { seed: (first..first + 60).min_by_key(recency).unwrap_or(first), ..puzzle }
    }

    /// The sequence's first puzzle, at or after place `from`, whose rows have not been answered.
    fn next_in(&self, grade: Grade, rule: Rule, from: usize) -> Option<Puzzle> {
        let alike =
            self.remembered().filter(|puzzle| (puzzle.grade, puzzle.rules.rule()) == (grade, rule));
        let met: Vec<_> = alike.map(|puzzle| puzzle.position().sorted_rows()).collect();
        let mut ahead =
            puzzle_order::sequence(grade, rule).iter().skip(self.done(grade, rule).max(from));
        ahead.find(|(_, rows)| !met.contains(rows)).map(|&(puzzle, _)| puzzle)
    }

    fn done(&self, grade: Grade, rule: Rule) -> usize {
        self.sequences.get(kind(grade, rule)).copied().unwrap_or(0)
    }

    fn remembered(&self) -> impl Iterator<Item = Puzzle> {
        self.answered.iter().filter_map(|key| read_key(key))
    }

    /// Only another day's puzzle pushes out a day's, so today's cannot come to count again.
    fn remember(&mut self, key: String) {
        let is_dated = read_key(&key).is_some_and(Puzzle::is_dated);
        self.answered.push_front(key);
        let mut alike = 0;
        self.answered.retain(|key| {
            let is_alike = read_key(key).is_some_and(Puzzle::is_dated) == is_dated;
            alike += usize::from(is_alike);
            !is_alike || alike <= REMEMBERED
        });
    }

    pub fn streak(&self) -> u64 {
        self.streak.into()
    }

    pub fn best_streak(&self) -> u64 {
        self.best_streak.into()
    }
}

/// As it is stored.
fn kind(grade: Grade, rule: Rule) -> &'static str {
    match (grade, rule) {
        (Grade::Easy, Rule::Normal) => "easy normal",
        (Grade::Easy, Rule::Misere) => "easy misere",
        (Grade::Medium, Rule::Normal) => "medium normal",
        (Grade::Medium, Rule::Misere) => "medium misere",
        (Grade::Hard, Rule::Normal) => "hard normal",
        (Grade::Hard, Rule::Misere) => "hard misere",
    }
}

fn key(puzzle: Puzzle) -> String {
    let key = format!("{} {}", puzzle.seed, kind(puzzle.grade, puzzle.rules.rule()));
    match (puzzle.rules.limit(), puzzle.rules.takes()) {
        (Some(limit), _) => format!("{key} to {limit}"),
        (_, Some(takes)) => format!("{key} of {takes}"),
        _ => key,
    }
}

fn answer_key(puzzle: Puzzle, answer: Answer) -> String {
    format!("{} {}", key(puzzle), write_moves(answer.map(AnyMove::Row).into_iter()))
}

/// `None` for a puzzle with a limit or a set of amounts.
fn read_key(key: &str) -> Option<Puzzle> {
    let (seed, name) = key.split_once(' ')?;
    let mut kinds = Grade::ALL.into_iter().flat_map(|grade| Rule::ALL.map(|rule| (grade, rule)));
    let (grade, rule) = kinds.find(|&(grade, rule)| kind(grade, rule) == name)?;
    Some(Puzzle { seed: seed.parse().ok()?, grade, rules: rule.into() })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_rows_come_twice_in_a_grade_and_every_sequence_is_played_to_its_end() {
        let first = Puzzle { seed: 20_261_225, grade: Grade::Easy, rules: Rule::Normal.into() };
        let (mut progress, mut seen) = (Progress::default(), HashSet::new());
        let mut next = Some(first);
        while let Some(puzzle) = next {
            let rows = puzzle.position().sorted_rows();
            assert!(seen.insert((kind(puzzle.grade, puzzle.rules.rule()), rows)), "{puzzle:?}");
            progress.answer(puzzle, true);
            progress.answer(first, false);
            next = progress.next_after(puzzle);
        }
        assert_eq!(progress.streak() as usize, seen.len());
        let sizes: Vec<_> = puzzle_order::kinds_from(first)
            .map(|(grade, rule)| seen.iter().filter(|(of, _)| *of == kind(grade, rule)).count())
            .collect();
        assert_eq!(
            sizes,
            [44, 123, 1377, 44, 126, 1410],
            "stored progress counts places in these sequences"
        );
    }

    #[test]
    fn linked_puzzles_do_not_push_out_the_days() {
        let puzzle = |seed| Puzzle { seed, grade: Grade::Medium, rules: Rule::Normal.into() };
        let mut progress = Progress::default();
        for seed in [20_261_225].into_iter().chain(0..200) {
            progress.answer(puzzle(seed), true);
        }
        assert!(progress.has_answered(puzzle(20_261_225)));
        assert_eq!(progress.answered.len(), REMEMBERED + 1);
    }
}
