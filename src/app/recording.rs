//! Notes what a pupil has just done, for their teacher. Only what the teacher set counts in the results.

use super::records::{ActivityKind, Class, Number, Rival, Work};
use crate::{
    coach::{
        challenge::{Run, RunStage},
        chances::Chance,
        curriculum::Lesson,
    },
    game::{AnyGame, AnyMove, Move, Side},
    play::{LocalGame, Player, Scoring, Tally},
    timestamp::Timestamp,
};

/// The number's work, if `local` is the game that counts in it.
fn work_on_game<'a>(
    number: &'a mut Number,
    local: &LocalGame,
    now: Timestamp,
) -> Option<&'a mut Work> {
    let work = number.works.iter().find(|work| work.game == Some(local.seed()))?;
    Some(number.work_on(work.results.assignment, now))
}

/// For anything but a move that has changed the board.
pub fn board_changed(number: &mut Number, now: Timestamp) {
    let local = number.player.current.clone();
    if work_on_game(number, &local, now).is_none() && local.scoring() != Scoring::Practice {
        number.leave_work();
    }
}

/// The pupil has played `mv` in a game that was as `before`.
pub fn local_move(number: &mut Number, before: &LocalGame, mv: AnyMove, now: Timestamp) {
    // Practice, and a game that has ended once, are played with the answers at hand.
    if before.scoring() != Scoring::Open {
        return board_changed(number, now);
    }
    let (game, side) = (number.player.current.game().clone(), before.setup().own_side());
    let rival = if let Some(work) = work_on_game(number, before, now) {
        if let Some(chance) = Chance::of_move(before.game().board(), mv) {
            work.count_once("", chance);
        }
        work.results.tally.add(result_of(&game, side));
        Rival::Computer
    } else {
        number.leave_work();
        Rival::Own
    };
    if game.is_over() && before.setup().opponent.level().is_some() {
        number.keep_game(&game, side, rival, now);
    }
}

/// Seeing the hint counts as missing the winning move.
pub fn hint(number: &mut Number, now: Timestamp) {
    let local = number.player.current.clone();
    if local.scoring() == Scoring::Open
        && local.allows_help()
        && let Some(chance) = Chance::of_hint(local.game().board())
        && let Some(work) = work_on_game(number, &local, now)
    {
        work.count_once("", chance);
    }
}

/// "Play again" counts if the game before it did. If the teacher has set another game since, the pupil gets that.
pub fn same_game_again(number: &mut Number, class: &Class, before: &Player, now: Timestamp) {
    let is_practice = before.current.scoring() == Scoring::Practice;
    let last = before.finished().filter(|_| is_practice).unwrap_or(&before.current);
    let Some(work) = work_on_game(number, last, now) else { return number.leave_work() };
    let mut assignment = work.results.assignment;
    if assignment != class.assignment.id && class.activity().kind == ActivityKind::Game {
        number.player.current = LocalGame::new(class.activity().deal(), rand::random());
        (assignment, number.round) = (class.assignment.id, class.round);
    }
    let seed = number.player.current.seed();
    number.work_on(assignment, now).set_game(seed);
}

pub fn exercise(
    number: &mut Number,
    class: &Class,
    lesson: &Lesson,
    step: usize,
    chance: Option<Chance>,
    is_won: bool,
    now: Timestamp,
) {
    let set = class.activity().lessons();
    if set.iter().all(|other| other.name != lesson.name) {
        return number.leave_work();
    }
    number.round = class.round;
    let work = number.work_on(class.assignment.id, now);
    work.lesson = Some(lesson.name.into());
    // An exercise that has been won is no test of understanding any more.
    if let Some(chance) = chance.filter(|_| !work.progress.has_won(lesson, step)) {
        let is_found = chance.is_found();
        if work.count_once(&format!("{} {step}", lesson.name), chance) && !is_found {
            work.lessons_with_mistakes.insert(lesson.name.into());
        }
    }
    if is_won {
        work.progress.win_exercise(lesson, step);
    }
    let done = set.iter().filter(|lesson| work.progress.remaining(lesson).is_empty());
    let flawless = done.clone().filter(|lesson| !work.lessons_with_mistakes.contains(lesson.name));
    (work.results.lessons, work.results.flawless_lessons) = (done.count(), flawless.count());
}

/// The pupil has acted on a run that was as `before`. `side` is their choice, if they had yet to make one.
pub fn run(
    number: &mut Number,
    class: &Class,
    before: &Run,
    side: Side,
    mv: Option<Move>,
    now: Timestamp,
) {
    let after = number.player.challenges(before.limit()).run(before.seed);
    if after.game.is_over() && !before.game.is_over() {
        number.keep_game(&(&after.game).into(), after.side.unwrap_or(side), Rival::Challenge, now);
    }
    let is_set = class.activity().kind == ActivityKind::Challenge
        && (number.run, class.activity().run_limit()) == (Some(before.seed), before.limit());
    if !is_set {
        return number.leave_work();
    }
    let work = number.work_on(class.assignment.id, now);
    let game = AnyGame::from(&before.game);
    let starter =
        (before.stage() == RunStage::Choosing).then(|| Chance::of_starter(game.start(), side));
    for chance in
        starter.into_iter().chain(mv.and_then(|mv| Chance::of_move(game.board(), mv.into())))
    {
        work.count(chance);
    }
    work.results.best_run = work.results.best_run.max(after.cleared());
}

/// The pupil has played `mv` against a partner, in a game of this `assignment` that was as `before`.
pub fn paired_move(
    number: &mut Number,
    assignment: u64,
    before: &AnyGame,
    mv: AnyMove,
    now: Timestamp,
) {
    let work = number.work_on(assignment, now);
    Chance::of_move(before.board(), mv).into_iter().for_each(|chance| work.count(chance));
}

/// Nothing, for a game that is not over.
fn result_of(game: &AnyGame, side: Side) -> Tally {
    let won = |side| u64::from(game.winner() == Some(side));
    Tally { wins: won(side), losses: won(side.other()) }
}
