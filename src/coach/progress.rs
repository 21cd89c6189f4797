//! What a learner has done. This is stored, so changing a field needs a new format.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::{lessons::Lesson, puzzle::Puzzle};
use crate::game::notation::Choice;

/// How many answered puzzles are remembered, which keeps the record bounded.
const REMEMBERED: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The exercises won, counted from 1, by the name of their lesson.
    lessons: BTreeMap<String, BTreeSet<usize>>,
    streak: u32,
    best_streak: u32,
    answered: VecDeque<String>,
}

impl Progress {
    pub fn win_exercise(&mut self, lesson: &Lesson, number: usize) {
        self.lessons.entry(lesson.name.clone()).or_default().insert(number);
    }

    pub fn has_won(&self, lesson: &Lesson, number: usize) -> bool {
        self.lessons.get(&lesson.name).is_some_and(|won| won.contains(&number))
    }

    /// The exercises not yet won, in order.
    pub fn remaining(&self, lesson: &Lesson) -> Vec<usize> {
        (1..=lesson.exercises.len()).filter(|&number| !self.has_won(lesson, number)).collect()
    }

    /// Only the first answer to a puzzle touches the streak.
    pub fn answer(&mut self, puzzle: Puzzle, right: bool) {
        if self.has_answered(puzzle) {
            return;
        }
        self.answered.truncate(REMEMBERED - 1);
        self.answered.push_front(key(puzzle));
        self.streak = if right { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn has_answered(&self, puzzle: Puzzle) -> bool {
        self.answered.contains(&key(puzzle))
    }

    /// The first puzzle along from `puzzle` that has not been answered.
    pub fn next_after(&self, puzzle: Puzzle) -> Puzzle {
        let mut chain = std::iter::successors(Some(puzzle.next()), |puzzle| Some(puzzle.next()))
            .take(REMEMBERED + 1);
        chain.find(|&next| !self.has_answered(next)).unwrap_or_else(|| puzzle.next())
    }

    pub fn streak(&self) -> u32 {
        self.streak
    }

    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }
}

fn key(puzzle: Puzzle) -> String {
    format!("{} {} {}", puzzle.seed, puzzle.grade.name(), puzzle.rule.name())
}
