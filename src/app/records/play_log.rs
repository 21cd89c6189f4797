//! A pupil's answers to puzzles and their play in runs. Streaks depend on the order of these, so
//! they are logged, and replayed when a sitting moves.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use crate::{
    coach::{
        challenge::{Challenges, Run, StoredRun},
        progress::Progress,
        puzzle::{Answer, Grade, Puzzle},
    },
    game::{AnyBoard, AnyMove},
    play::CompactBoard,
    timestamp::Timestamp,
};

/// Presses in one run that are closer together than this are logged as one.
const LONGEST_PAUSE_SECONDS: u64 = 10 * 60;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    /// In Unix time.
    pub at: u64,
    played: Played,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Played {
    /// The board holds the puzzle's rules.
    Puzzle { seed: u64, grade: Grade, board: CompactBoard, answer: Option<AnyMove> },
    Run {
        limit: Option<NonZeroU64>,
        /// As it was left.
        run: StoredRun,
        /// The boards that had been won in it already, perhaps by another pupil.
        cleared_before: u64,
        /// Whether it counted towards days in a row.
        is_daily: bool,
    },
}

/// The parts of a player that the entries change.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Replayed {
    pub progress: Progress,
    pub challenges: Vec<Challenges>,
}

impl LogEntry {
    pub fn of_puzzle(puzzle: Puzzle, answer: Answer, now: Timestamp) -> Self {
        let Puzzle { seed, grade, rules } = puzzle;
        let board = CompactBoard::new(AnyBoard::Nim(puzzle.position(), rules));
        let played = Played::Puzzle { seed, grade, board, answer: answer.map(AnyMove::Row) };
        Self { at: now.unix_time(), played }
    }

    pub fn of_run(before: &Run, after: &Run, is_daily: bool, now: Timestamp) -> Self {
        let (limit, run, cleared_before) = (after.limit(), after.stored(), before.cleared());
        let played = Played::Run { limit, run, cleared_before, is_daily };
        Self { at: now.unix_time(), played }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let Played::Puzzle { seed, grade, ref board, .. } = self.played else { return None };
        Some(Puzzle { seed, grade, rules: board.read()?.rules() })
    }

    /// `None` for a puzzle.
    pub fn boards_won(&self) -> Option<u64> {
        let Played::Run { limit, ref run, cleared_before, .. } = self.played else { return None };
        Some(run.replay(limit)?.cleared().saturating_sub(cleared_before))
    }

    /// Takes in the `next` entry, if that goes on from this one a moment later. Returns whether it
    /// did.
    pub fn extend(&mut self, next: &Self) -> bool {
        if let Played::Run { limit, run, is_daily, .. } = &mut self.played
            && let Played::Run {
                limit: next_limit,
                run: later,
                is_daily: next_is_daily,
                cleared_before,
            } = &next.played
            && (*limit, run.seed, *is_daily) == (*next_limit, later.seed, *next_is_daily)
            && run.replay(*limit).is_some_and(|run| run.cleared() == *cleared_before)
            && (self.at..self.at + LONGEST_PAUSE_SECONDS).contains(&next.at)
        {
            (*run, self.at) = (later.clone(), next.at);
            return true;
        }
        false
    }
}

impl Replayed {
    pub fn apply(&mut self, entry: &LogEntry) {
        match entry.played {
            Played::Puzzle { answer, .. } => {
                let Some(puzzle) = entry.puzzle() else { return };
                self.progress.answer_puzzle(puzzle, answer.and_then(AnyMove::in_row));
            }
            Played::Run { limit, ref run, cleared_before, is_daily } => {
                let (Some(run), at) = (run.replay(limit), Timestamp::at(entry.at)) else { return };
                let known = self.challenges.extract_if(.., |it| it.limit() == limit).last();
                let mut challenges = known.unwrap_or_else(|| Challenges::new(limit));
                if is_daily {
                    challenges.count_day(run.seed, at);
                }
                if challenges.run(run.seed).cleared() >= cleared_before {
                    challenges.keep(&run, at);
                } else {
                    // It went on from another pupil's boards, and only its own count.
                    challenges.raise_best(run.cleared().saturating_sub(cleared_before));
                }
                self.challenges.push(challenges);
            }
        }
    }
}
