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
    /// The run as it was left. `is_daily` says that it counted towards days in a row.
    Run { limit: Option<NonZeroU64>, run: StoredRun, is_daily: bool },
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

    pub fn of_run(run: &Run, is_daily: bool, now: Timestamp) -> Self {
        let played = Played::Run { limit: run.limit(), run: run.stored(), is_daily };
        Self { at: now.unix_time(), played }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let Played::Puzzle { seed, grade, ref board, .. } = self.played else { return None };
        Some(Puzzle { seed, grade, rules: board.read()?.rules() })
    }

    pub fn run(&self) -> Option<Run> {
        let Played::Run { limit, ref run, .. } = self.played else { return None };
        run.replay(limit)
    }

    /// Whether this is the same run as the `earlier` entry a moment later, and so can replace it.
    pub fn continues(&self, earlier: &Self) -> bool {
        let id = |entry: &Self| match entry.played {
            Played::Run { limit, ref run, is_daily } => Some((limit, run.seed, is_daily)),
            Played::Puzzle { .. } => None,
        };
        id(self).is_some_and(|own| Some(own) == id(earlier))
            && (earlier.at..earlier.at + LONGEST_PAUSE_SECONDS).contains(&self.at)
    }
}

impl Replayed {
    pub fn apply(&mut self, entry: &LogEntry) {
        match entry.played {
            Played::Puzzle { answer, .. } => {
                let Some(puzzle) = entry.puzzle() else { return };
                self.progress.answer_puzzle(puzzle, answer.and_then(AnyMove::in_row));
            }
            Played::Run { limit, is_daily, .. } => {
                let Some(run) = entry.run() else { return };
                let known = self.challenges.extract_if(.., |it| it.limit() == limit).last();
                let mut challenges = known.unwrap_or_else(|| Challenges::new(limit));
                challenges.keep(&run, is_daily, Timestamp::at(entry.at));
                self.challenges.push(challenges);
            }
        }
    }
}
