//! What each of a number's recent sittings added to its totals, so that one can be moved to another
//! number.
//!
//! A sitting runs from typing the number at one machine until it is given back or lapses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    encoding::Record,
    number::{Number, NumberId},
    play_log::{LogEntry, Replayed},
};
use crate::{
    coach::progress::Progress,
    play::{LocalGame, Player, Score, Tally},
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// The sitting of all work that cannot be moved: older work, and that done on the pupil's own
/// devices.
pub const SETTLED: u64 = 0;
const MOST_MOVABLE: usize = 6;
/// As many as a player has on the board and put aside.
const MOST_FOUND_GAMES: usize = 4;
/// For all of a number's sittings together. It is one every seven seconds for an hour.
const MOST_LOGGED: usize = 500;

#[derive(Serialize, Deserialize)]
pub struct Sittings {
    number: NumberId,
    /// By their ids, so oldest first, beginning with [`SETTLED`].
    gains: BTreeMap<u64, SittingResults>,
    /// What the number had done before the oldest entry in any of their logs.
    before_logs: Replayed,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SittingResults {
    pub tally: Tally,
    #[serde(skip_serializing_if = "Score::is_empty")]
    pub score: Score,
    /// What it won in the lessons.
    #[serde(skip_serializing_if = "Progress::is_empty")]
    pub lessons: Progress,
    /// Its puzzles and runs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<LogEntry>,
    /// Games of other sittings that it played on, as it found them. Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub found_games: Vec<LocalGame>,
    /// The sitting that went the other way when it last moved, so that a swap can be undone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swapped_with: Option<u64>,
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

    /// A puzzle that was answered twice counts once.
    pub fn puzzles_answered(&self) -> usize {
        let puzzles = Vec::from_iter(self.log.iter().filter_map(LogEntry::puzzle));
        (0..puzzles.len()).filter(|&index| !puzzles[..index].contains(&puzzles[index])).count()
    }

    /// `None` if it played no run.
    pub fn boards_won_in_runs(&self) -> Option<u64> {
        self.log.iter().filter_map(LogEntry::boards_won).reduce(u64::saturating_add)
    }

    fn add(&mut self, other: &Self) {
        self.tally.add(other.tally);
        self.score.merge(other.score);
        self.lessons.merge(other.lessons.clone());
        self.swapped_with = other.swapped_with.or(self.swapped_with);
        self.found_games.extend_from_slice(&other.found_games);
        self.found_games.drain(..self.found_games.len().saturating_sub(MOST_FOUND_GAMES));
        for entry in &other.log {
            if !self.log.last_mut().is_some_and(|last| last.extend(entry)) {
                self.log.push(entry.clone());
            }
        }
    }
}

impl Sittings {
    /// With all that the number has done so far as settled.
    pub fn of(number: &Number) -> Self {
        let Player { progress, challenges, .. } = number.player.clone();
        let settled = SittingResults::of_games(number.tally, Score::default());
        Self {
            number: number.id,
            gains: [(SETTLED, settled)].into(),
            before_logs: Replayed { progress, challenges },
        }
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
            && self.before_logs == Replayed::default()
    }

    /// A sitting that is one too many becomes settled, and so does an entry that is one too many.
    pub fn add(&mut self, id: u64, gains: &SittingResults) {
        self.gains.entry(id).or_default().add(gains);
        let oldest = self.movable().nth(MOST_MOVABLE).map(|(id, _)| id);
        if let Some(gains) = oldest.and_then(|id| self.remove(id)) {
            let settled = self.gains.entry(SETTLED).or_default();
            settled.add(&gains);
            settled.log.sort_by_key(|entry| entry.at);
        }
        while self.gains.values().map(|it| it.log.len()).sum::<usize>() > MOST_LOGGED {
            let logs = self.gains.values_mut().map(|it| &mut it.log).filter(|log| !log.is_empty());
            let oldest = logs.min_by_key(|log| log[0].at).expect("there are too many entries");
            self.before_logs.apply(&oldest.remove(0));
        }
    }

    pub fn remove(&mut self, id: u64) -> Option<SittingResults> {
        self.gains.remove(&id)
    }

    /// Takes out the games that others played on, as the sitting with this `id` had left them.
    pub fn take_games_left_by(&mut self, id: u64) -> Vec<LocalGame> {
        let all = self.gains.values_mut().map(|it| &mut it.found_games);
        all.flat_map(|games| games.extract_if(.., |it| it.sitting == Some(id))).collect()
    }

    /// Lessons, puzzles and runs cannot be subtracted, since two sittings may have the same. So
    /// they are worked out again.
    pub fn restate(&self, player: &mut Player) {
        let mut all = self.before_logs.clone();
        self.gains.values().for_each(|it| all.progress.merge(it.lessons.clone()));
        let mut entries = Vec::from_iter(self.gains.values().flat_map(|it| &it.log));
        entries.sort_by_key(|entry| entry.at);
        entries.into_iter().for_each(|entry| all.apply(entry));
        (player.progress, player.challenges) = (all.progress, all.challenges);
    }
}

impl Record for Sittings {
    const KIND: Kind = Kind::ClassPart;
    const FORMAT: u64 = 1;

    fn class(&self) -> Option<Key> {
        Some(Key::of(self.number.class))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::puzzle::{Grade, Puzzle},
        game::Rule,
        play::{ClassCode, ClassId},
    };

    #[test]
    fn the_logs_are_bounded_and_what_leaves_them_still_counts() {
        let class = ClassId(ClassCode::read("K7M4P").unwrap());
        let mut number = Number::unused(NumberId { class, number: 1 });
        let (mut sittings, mut expected) = (Sittings::of(&number), Progress::default());
        for seed in 0..MOST_LOGGED as u64 + 100 {
            let puzzle = Puzzle { seed, grade: Grade::Easy, rules: Rule::Normal.into() };
            expected.answer_puzzle(puzzle, None);
            let log = vec![LogEntry::of_puzzle(puzzle, None, Timestamp::at(seed))];
            let sitting = if seed % 7 == 0 { SETTLED } else { 1 + seed / 60 };
            sittings.add(sitting, &SittingResults { log, ..SittingResults::default() });
        }
        sittings.restate(&mut number.player);
        assert_eq!(number.player.progress, expected);
        assert_eq!(sittings.gains.values().map(|it| it.log.len()).sum::<usize>(), MOST_LOGGED);
    }
}
