//! In version 0.2 a number held its results itself, as counts. They become the totals of its work.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use crate::{
    app::records::{
        BoardsWon, LatestAction, Number, Sitting, Totals, Understanding, Vote, Work, salvage,
    },
    coach::{challenge::RunId, progress::Progress},
    play::{CompactBoard, Player, Tally},
};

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

/// The assignment, the chances, those found, a bit for each miss among the last seven, the wins,
/// the losses, the lessons, those without a mistake, and the best run.
#[derive(Default, Deserialize)]
struct OldResults(u64, u32, u32, u8, u64, u64, usize, usize, u64);

pub struct Split {
    pub number: Number,
    pub works: Vec<Work>,
    /// False if some of the row could not be read.
    pub is_whole: bool,
}

/// `None` if nothing of the number can be read.
pub fn split(data: &Value) -> Option<Split> {
    let whole = Number::deserialize(data).ok();
    // The works are in order, latest last.
    let (works, earlier) = (
        Vec::<OldWork>::deserialize(&data["works"]),
        Vec::<OldResults>::deserialize(&data["earlier_results"]),
    );
    let is_whole = whole.is_some() && works.is_ok() && earlier.is_ok();
    let mut number = whole.or_else(|| salvage(data))?;
    number.is_used = data["usage"] != "never";
    let earlier =
        earlier.into_iter().flatten().map(|results| OldWork { results, ..OldWork::default() });
    let works =
        earlier.chain(works.into_iter().flatten()).map(|old| convert(&mut number, old)).collect();
    // A run could be carried on only in the latest assignment.
    number.run = data["run"].as_u64().zip(number.assignments.back()).map(|(seed, &assignment)| {
        let kept = number.player.challenges.iter().find(|it| it.run(seed).side.is_some());
        (RunId { seed, limit: kept.and_then(|it| it.limit()) }, assignment)
    });
    Some(Split { number, works, is_whole })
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
        boards: BoardsWon::with_best(best_run),
        won: old.progress,
        totals,
        ..Sitting::default()
    };
    Work { sittings: vec![sitting], ..Work::new(number.id, assignment) }
}
