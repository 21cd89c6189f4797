//! In version 0.2 a number held its results itself, as counts. They become the totals of its work.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use crate::{
    app::records::{LatestAction, Number, Sitting, Totals, Understanding, Vote, Work},
    coach::{challenge::RunId, progress::Progress},
    play::{CompactBoard, Player, Tally},
};

#[derive(Deserialize)]
struct OldNumber {
    /// Latest last.
    works: Vec<OldWork>,
    earlier_results: Vec<OldResults>,
    run: Option<u64>,
    usage: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldWork {
    results: OldResults,
    /// The seed of the game that counted.
    game: Option<u64>,
    missed: Vec<CompactBoard>,
    progress: Progress,
    lessons_with_mistakes: BTreeSet<String>,
    lesson: Option<String>,
    vote: Option<Vote>,
    acted_at: u64,
    is_elsewhere: bool,
}

/// The assignment, the chances, those found, a bit for each miss among the last seven, the wins, the losses, the
/// lessons, those without a mistake, and the best run.
#[derive(Default, Deserialize)]
struct OldResults(u64, u32, u32, u8, u64, u64, usize, usize, u64);

/// `None` if the row is damaged.
pub fn split(text: &str) -> Option<(Number, Vec<Work>)> {
    let row: Value = serde_json::from_str(text).ok()?;
    let (mut number, old) =
        (Number::deserialize(&row["data"]).ok()?, OldNumber::deserialize(&row["data"]).ok()?);
    number.is_used = old.usage != "never";
    let earlier =
        old.earlier_results.into_iter().map(|results| OldWork { results, ..OldWork::default() });
    let works = earlier.chain(old.works).map(|old| convert(&mut number, old)).collect();
    // A run could be carried on only in the latest assignment.
    number.run = old.run.zip(number.assignments.back()).map(|(seed, &assignment)| {
        let kept = number.player.challenges.iter().find(|it| it.run(seed).side.is_some());
        (RunId { seed, limit: kept.and_then(|it| it.limit()) }, assignment)
    });
    Some((number, works))
}

fn convert(number: &mut Number, old: OldWork) -> Work {
    let OldResults(assignment, chances, found, misses, wins, losses, lessons, flawless, best_run) =
        old.results;
    let Player { current, previous, put_aside, .. } = &mut number.player;
    for local in [current].into_iter().chain(previous).chain(put_aside) {
        if Some(local.seed()) == old.game {
            local.assignment = Some(assignment);
        }
    }
    number.assignments.push_back(assignment);
    number.lesson = old.lesson.map(|name| (name, assignment)).or(number.lesson.take());
    number.votes[0] = old.vote.or(number.votes[0]);
    number.latest = LatestAction {
        assignment: (!old.is_elsewhere).then_some(assignment),
        at: old.acted_at,
        is_against_computer: number.player.current.assignment == Some(assignment),
    };
    let understanding = match (chances, misses.count_ones()) {
        (0, _) => Understanding::Idle,
        (7.., 0) => Understanding::Secure,
        (_, 4..) => Understanding::Stuck,
        _ => Understanding::Working,
    };
    let totals = Totals {
        chances,
        found,
        lessons_with_mistakes: old.lessons_with_mistakes,
        understanding: Some(understanding),
        lessons: Some((lessons, flawless)).filter(|_| old.progress.is_empty()),
        missed: old.missed,
    };
    let sitting = Sitting {
        games: Tally { wins, losses },
        best_run,
        won: old.progress,
        totals,
        ..Sitting::default()
    };
    Work { sittings: vec![sitting], ..Work::new(number.id, assignment) }
}
