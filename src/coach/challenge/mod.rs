//! The challenge: ever harder boards against Perfect, until one is lost.

mod boards;
mod run;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, num::NonZeroU64};

use serde::{Deserialize, Serialize};

pub use self::{
    boards::LARGEST_LIMIT,
    run::{Run, RunStage, StoredRun},
};
use crate::timestamp::Timestamp;

/// Clearing so many boards passes the course's final test.
pub const PASS_MARK: u64 = 5;
/// How many runs are kept besides the latest day's. It keeps the record bounded.
const REMEMBERED: usize = 10;

/// The seed for a run that is no day's own. No date has nine digits.
pub fn fresh_seed() -> u64 {
    rand::random_range(100_000_000..1_000_000_000)
}

/// Names a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId {
    pub seed: u64,
    /// Set for a run on one row.
    pub limit: Option<NonZeroU64>,
}

/// A player's runs. This is stored: a field may be added with a default, but none may change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenges {
    /// Latest first.
    runs: VecDeque<StoredRun>,
    best: u64,
    days: Option<Days>,
    /// Set in the record of the runs on one row with this limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    limit: Option<NonZeroU64>,
}

/// Days in a row on which the day's own run was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Days {
    count: u64,
    /// The seed of the last of them.
    last: u64,
    /// When that run was last played, in Unix time. Earlier releases did not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played_at: Option<u64>,
}

impl Challenges {
    /// With a `limit`, the runs are on one row.
    pub fn new(limit: Option<NonZeroU64>) -> Self {
        Self { limit, ..Self::default() }
    }

    pub fn limit(&self) -> Option<NonZeroU64> {
        self.limit
    }

    /// Keeps the better best and days in a row, and of two goes at one run the one that got
    /// further.
    pub fn merge(&mut self, other: Self, now: Timestamp) {
        if other.days_in_a_row(now) > self.days_in_a_row(now) {
            self.days = other.days;
        }
        self.raise_best(other.best);
        for run in other.runs {
            match self.runs.iter_mut().find(|own| own.seed == run.seed) {
                Some(own) if run.reach() > own.reach() => *own = run,
                Some(_) => {}
                None => self.runs.push_back(run),
            }
        }
        self.forget_old_runs(now);
    }

    /// As it was left, or at its first board.
    pub fn run(&self, seed: u64) -> Run {
        let stored = self.runs.iter().find(|run| run.seed == seed);
        stored
            .and_then(|run| run.replay(self.limit))
            .unwrap_or_else(|| Run::new(seed, 1, self.limit))
    }

    /// The runs that can go on, latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = Run> {
        self.runs
            .iter()
            .filter_map(|run| run.replay(self.limit))
            .filter(|run| run.stage() != RunStage::Ended)
    }

    /// Notes play in a day's own run, which counts towards days in a row.
    pub fn count_day(&mut self, seed: u64, now: Timestamp) {
        let is_new = self.days.is_none_or(|days| days.last < seed);
        self.days = Some(Days {
            count: (self.days_in_a_row(now) + u64::from(is_new)).max(1),
            last: self.days.map_or(seed, |days| days.last.max(seed)),
            played_at: Some(now.unix_time()),
        });
    }

    /// Stores the run, unless another go at it has done better.
    pub fn keep(&mut self, run: &Run, now: Timestamp) {
        self.raise_best(run.cleared());
        let kept = self.run(run.seed);
        let latest = if run.replaces(&kept) { run } else { &kept };
        self.runs.retain(|kept| kept.seed != run.seed);
        self.runs.push_front(latest.stored());
        self.forget_old_runs(now);
    }

    /// The day's run stays, so that it cannot be played a second time.
    fn forget_old_runs(&mut self, now: Timestamp) {
        let mut others = 0;
        self.runs.retain(|kept| {
            others += usize::from(kept.seed != now.date_number());
            kept.seed == now.date_number() || others <= REMEMBERED
        });
    }

    pub fn raise_best(&mut self, boards: u64) {
        self.best = self.best.max(boards);
    }

    pub fn best(&self) -> u64 {
        self.best
    }

    /// With a limit of 1 there is never a choice of move, so that passes nothing.
    pub fn has_passed(&self) -> bool {
        self.limit != NonZeroU64::new(1) && self.best >= PASS_MARK
    }

    /// A player's time zone is unknown. But two moments on consecutive days of theirs are less than
    /// 48 hours apart, so the count survives any shorter gap.
    pub fn days_in_a_row(&self, now: Timestamp) -> u64 {
        let earliest = now.days_ago(2);
        let is_unbroken = |days: &Days| match days.played_at {
            Some(at) => at > earliest.unix_time(),
            None => days.last >= earliest.date_number(),
        };
        self.days.filter(is_unbroken).map_or(0, |days| days.count)
    }
}
