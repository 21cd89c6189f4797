//! What one player does alone: games against the computer, lessons, puzzles and runs.

use std::num::NonZeroU64;

use super::{
    browser::Browser,
    error::{Error, Overtaken, Refusal},
    identity::Identity,
};
use crate::{
    coach::{
        challenge::Run,
        curriculum::Lesson,
        day::Clock,
        puzzle::{Answer, Puzzle},
    },
    game::{Move, Side},
    play::{Opponent, PlayError, Player, Setup, SetupChange},
    store::Key,
};

/// Where a board stands after an action.
pub struct Outcome {
    pub turn: u64,
    /// Set if the action changed nothing, because another came first.
    pub overtaken: Option<Overtaken>,
}

#[derive(Clone, Copy, Debug)]
pub enum BoardAction {
    Move(Move),
    Undo,
    NextGame(SetupChange),
    /// Plays the last finished game again, from just before this move.
    Retry(usize),
    /// Goes back to the latest game that was put aside.
    Resume,
}

#[derive(Clone, Copy, Debug)]
pub enum RunAction {
    Choose(Side),
    Move(Move),
}

/// Names a run of the challenge.
#[derive(Clone, Copy, Debug)]
pub struct RunId {
    pub seed: u64,
    /// Set for a run on one row.
    pub limit: Option<NonZeroU64>,
}

/// The player that the browser's pages show.
pub async fn current(browser: &Browser) -> Result<Player, Error> {
    browser.transact(async |tx| Ok(Identity::find(tx).await?.into_player())).await
}

/// Acts on the board, if it is still at the `turn` that the form was drawn for.
pub async fn play(browser: &Browser, turn: u64, action: BoardAction) -> Result<Outcome, Error> {
    let fingerprint = fingerprint(&(turn, action));
    change(browser, |player| {
        if player.turn != turn {
            if !player.has_game() {
                return Err(Refusal::NoGame.into());
            }
            return Ok(overtaken(player, player.turn, fingerprint));
        }
        match action {
            BoardAction::Move(mv) => player.play(mv)?,
            BoardAction::Undo => player.undo()?,
            BoardAction::NextGame(change) => player.again(change),
            BoardAction::Resume => player.resume(0)?,
            BoardAction::Retry(number) => player.retry(number)?,
        }
        player.last_action = fingerprint;
        Ok(Outcome { turn: player.turn, overtaken: None })
    })
    .await
}

/// Starts a game, and returns its turn. `replaced` is the turn of the game that the form was drawn
/// beside, by which a double click is known.
pub async fn start(browser: &Browser, setup: &Setup, replaced: Option<u64>) -> Result<u64, Error> {
    change(browser, |player| {
        if !replaced.is_some_and(|turn| player.has_just_started(setup, turn)) {
            player.start(setup.clone());
        }
        Ok(player.turn)
    })
    .await
}

/// Resets the score against this kind of opponent, or else the present one. Returns the board's turn.
pub async fn reset_score(browser: &Browser, opponent: Option<Opponent>) -> Result<u64, Error> {
    change(browser, |player| {
        player.score.reset_for(opponent.unwrap_or(player.current.setup().opponent));
        Ok(player.turn)
    })
    .await
}

pub async fn win_exercise(browser: &Browser, lesson: &Lesson, step: usize) -> Result<(), Error> {
    change(browser, |player| {
        player.progress.win_exercise(lesson, step);
        Ok(())
    })
    .await
}

/// Returns whether the puzzle had been answered before.
pub async fn answer_puzzle(
    browser: &Browser,
    puzzle: Puzzle,
    answer: Answer,
) -> Result<bool, Error> {
    change(browser, |Player { progress, .. }| {
        let is_again = progress.has_answered(puzzle);
        progress.keep_answer(puzzle, answer);
        progress.answer(puzzle, puzzle.is_solved_by(answer));
        Ok(is_again)
    })
    .await
}

/// The player's run, as a page or a form at `turn` has it. "Next board" is a link and stores nothing, so
/// its later turn is what moves the run on.
pub fn run_at(player: &Player, id: RunId, turn: Option<u64>) -> Run {
    let run = player.challenges(id.limit).run(id.seed);
    if turn.is_some_and(|turn| turn > run.turn()) { run.advanced() } else { run }
}

/// Acts on a run, if it is still at `turn`. `was_todays` says that it was the day's own run when its
/// page was opened, which may have been before midnight.
pub async fn play_run(
    browser: &Browser,
    id: RunId,
    turn: u64,
    was_todays: bool,
    action: RunAction,
) -> Result<Outcome, Error> {
    let fingerprint = fingerprint(&(id, turn, action));
    change(browser, |player| {
        let mut run = run_at(player, id, Some(turn));
        if run.turn() != turn {
            return Ok(overtaken(player, run.turn(), fingerprint));
        }
        match action {
            RunAction::Choose(side) => run.choose(side),
            RunAction::Move(mv) => run.play(mv).map_err(PlayError::Illegal)?,
        }
        let (now, mut challenges) = (Clock::now(), player.challenges(id.limit));
        if id.seed == now.date_number() || was_todays && id.seed == now.days_ago(1).date_number() {
            challenges.count_day(id.seed, now);
        }
        challenges.keep(&run, now);
        player.set_challenges(challenges);
        player.last_action = fingerprint;
        Ok(Outcome { turn: run.turn(), overtaken: None })
    })
    .await
}

/// Changes the player that the browser is playing as, and stores them if that made a difference. A
/// number's games also count on its class's roster.
async fn change<T>(
    browser: &Browser,
    change: impl Fn(&mut Player) -> Result<T, Error>,
) -> Result<T, Error> {
    let change = &change;
    browser
        .transact(async move |tx| {
            let mut identity = Identity::find(tx).await?;
            let before = identity.player().clone();
            let value = change(identity.player())?;
            if let Some(number) = &mut identity.pupil {
                number.tally.add(number.player.score.total().since(before.score.total()));
            }
            if *identity.player() != before {
                identity.save(tx);
            }
            Ok(value)
        })
        .await
}

fn overtaken(player: &Player, turn: u64, fingerprint: u32) -> Outcome {
    let is_repeat = player.last_action == fingerprint;
    Outcome {
        turn,
        overtaken: Some(if is_repeat { Overtaken::Repeated } else { Overtaken::Stale }),
    }
}

/// The same for both halves of a double click.
fn fingerprint(action: &impl std::fmt::Debug) -> u32 {
    Key::default().child(format!("{action:?}")).to_id() as u32
}
