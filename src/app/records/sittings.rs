//! What each of a number's recent sittings added to its totals, so that one can be moved to another
//! number.
//!
//! A sitting runs from typing the number at one machine until it is given back or lapses.

use std::{collections::BTreeMap, num::NonZeroU64};

use serde::{Deserialize, Serialize};

use super::{
    encoding::Record,
    number::{Number, NumberId},
};
use crate::{
    coach::{
        challenge::{self, RunId},
        progress::Progress,
        puzzle::{self, Grade, Puzzle},
    },
    game::{AnyBoard, AnyMove},
    play::{CompactBoard, Player, Score, Tally},
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// The sitting of all work that cannot be moved: older work, and that done on the pupil's own
/// devices.
pub const SETTLED: u64 = 0;
const MOST_MOVABLE: usize = 6;
/// One every seven seconds for an hour. A streak that spans older ones may change when work moves.
const MOST_PUZZLES_IN_ORDER: usize = 500;

#[derive(Serialize, Deserialize)]
pub struct Sittings {
    number: NumberId,
    /// By their ids, so oldest first, beginning with [`SETTLED`].
    gains: BTreeMap<u64, SittingResults>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SittingResults {
    pub tally: Tally,
    #[serde(skip_serializing_if = "Score::is_empty")]
    pub score: Score,
    /// The exercises won, and the puzzles that came before those below.
    #[serde(skip_serializing_if = "Progress::is_empty")]
    pub progress: Progress,
    /// Oldest first. A streak runs on from one sitting to the next, so it needs their order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    puzzles: Vec<PuzzleAnswer>,
    /// By the run's limit, which is 0 for several rows.
    best_runs: BTreeMap<u64, u64>,
    /// The runs that it began, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<RunId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct PuzzleAnswer {
    seed: u64,
    grade: Grade,
    /// It holds the puzzle's rules.
    board: CompactBoard,
    answer: Option<AnyMove>,
}

/// The Unix time in milliseconds, followed by three random digits.
pub fn new_sitting(now: Timestamp) -> u64 {
    (now.unix_time() * 1000 + u64::from(now.0.millisecond())) * 1000 + rand::random_range(0..1000)
}

/// In Unix time.
pub fn sitting_began_at(id: u64) -> u64 {
    id / 1_000_000
}

impl SittingResults {
    pub fn of_games(tally: Tally, score: Score) -> Self {
        Self { tally, score, ..Self::default() }
    }

    pub fn raise_best_run(&mut self, limit: Option<NonZeroU64>, boards: u64) {
        let best = self.best_runs.entry(limit.map_or(0, u64::from)).or_default();
        *best = boards.max(*best);
    }

    pub fn answer_puzzle(&mut self, puzzle: Puzzle, answer: puzzle::Answer) {
        let Puzzle { seed, grade, rules } = puzzle;
        let board = CompactBoard::new(AnyBoard::Nim(puzzle.position(), rules));
        self.puzzles.push(PuzzleAnswer { seed, grade, board, answer: answer.map(AnyMove::Row) });
    }

    /// Plays all but so many of the latest puzzles into `progress`.
    fn keep_puzzles(&mut self, most: usize) {
        let older = self.puzzles.drain(..self.puzzles.len().saturating_sub(most));
        for PuzzleAnswer { seed, grade, board, answer } in older {
            let Some(rules) = board.read().map(|board| board.rules()) else { continue };
            self.progress
                .answer_puzzle(Puzzle { seed, grade, rules }, answer.and_then(AnyMove::in_row));
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.tally.add(other.tally);
        self.score.merge(other.score);
        self.progress.merge(other.progress.clone());
        self.puzzles.extend_from_slice(&other.puzzles);
        self.runs.extend(&other.runs);
        self.runs.drain(..self.runs.len().saturating_sub(challenge::REMEMBERED + 1));
        other
            .best_runs
            .iter()
            .for_each(|(&limit, &best)| self.raise_best_run(NonZeroU64::new(limit), best));
    }
}

impl Sittings {
    /// With all that the number has done so far as settled.
    pub fn of(number: &Number) -> Self {
        let (tally, progress) = (number.tally, number.player.progress.clone());
        let mut settled = SittingResults { tally, progress, ..SittingResults::default() };
        number
            .player
            .challenges
            .iter()
            .for_each(|it| settled.raise_best_run(it.limit(), it.best()));
        Self { number: number.id, gains: [(SETTLED, settled)].into() }
    }

    pub fn key(number: NumberId) -> Key {
        number.key().child("sittings")
    }

    /// Latest first.
    pub fn movable(&self) -> impl Iterator<Item = (u64, &SittingResults)> {
        self.gains.range(SETTLED + 1..).rev().map(|(&id, gains)| (id, gains))
    }

    pub fn is_empty(&self) -> bool {
        self.movable().next().is_none()
            && self.gains.values().all(|it| *it == SittingResults::default())
    }

    /// A sitting that is one too many becomes settled.
    pub fn add(&mut self, id: u64, gains: &SittingResults) {
        let results = self.gains.entry(id).or_default();
        results.add(gains);
        // Nothing is ever put before settled work, so its puzzles need no order.
        results.keep_puzzles(if id == SETTLED { 0 } else { MOST_PUZZLES_IN_ORDER });
        let oldest = self.movable().nth(MOST_MOVABLE).map(|(id, _)| id);
        if let Some(gains) = oldest.and_then(|id| self.remove(id)) {
            self.add(SETTLED, &gains);
        }
    }

    pub fn remove(&mut self, id: u64) -> Option<SittingResults> {
        self.gains.remove(&id)
    }

    /// Lessons, puzzles and best runs cannot be subtracted, since two sittings may have the same.
    /// So they are worked out again.
    pub fn restate(&self, player: &mut Player) {
        let mut all = SittingResults::default();
        self.gains.values().for_each(|gains| all.add(gains));
        all.keep_puzzles(0);
        player.progress = all.progress;
        player.challenges.iter_mut().for_each(|challenges| challenges.set_best(0));
        for (limit, best) in all.best_runs {
            let mut challenges = player.challenges(NonZeroU64::new(limit));
            challenges.set_best(best);
            player.set_challenges(challenges);
        }
    }
}

impl Record for Sittings {
    const KIND: Kind = Kind::ClassPart;
    const FORMAT: u64 = 1;

    fn class(&self) -> Option<Key> {
        Some(Key::of(self.number.class))
    }
}
