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
    let mut works: Vec<Work> =
        earlier.chain(works.into_iter().flatten()).map(|old| convert(&mut number, old)).collect();
    // A run could be carried on only in the latest assignment.
    number.run = data["run"].as_u64().zip(number.assignments.back()).map(|(seed, &assignment)| {
        let kept = number.player.challenges.iter().find(|it| it.run(seed).side.is_some());
        (RunId { seed, limit: kept.and_then(|it| it.limit()) }, assignment)
    });
    // The boards that it has won so far are noted, so that the next one joins on to them.
    if let Some((RunId { seed, limit }, _)) = number.run
        && let Some(sitting) = works.last_mut().and_then(|work| work.sittings.last_mut())
    {
        let cleared = number.player.challenges(limit).run(seed).cleared();
        (1..=cleared.min(sitting.boards.best_run())).for_each(|it| sitting.boards.win(seed, it));
    }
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{
        app::records::{Event, NumberId, SETTLED},
        play::{ClassCode, ClassId},
    };

    #[test]
    fn a_run_that_was_under_way_goes_on_counting() {
        let class = ClassId(ClassCode::read("K7M4P").unwrap());
        let mut data = json!(Number::unused(NumberId { class, number: 1 }));
        let on_board_3 = json!({"seed": 7, "board": 3, "first": true, "moves": ""});
        data["player"]["challenges"] = json!([{"runs": [on_board_3], "best": 2}]);
        data["earlier_results"] = json!([[1, 4, 4, 0, 0, 0, 0, 0, 2]]);
        data["run"] = json!(7);
        let mut work = split(&data).unwrap().works.remove(0);
        work.record(SETTLED + 1, Event::BoardWon { seed: 7, board: 3 });
        assert_eq!(work.merged().boards.best_run(), 3);
    }
}
