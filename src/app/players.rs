//! What one player does alone: games against the computer, lessons, puzzles and runs.

use std::fmt;

use super::{
    browser::Browser,
    error::{Error, Outcome},
    identity::Identity,
    matches::{self, MatchView},
    recording::{self, Action},
    records::{Class, Event, LogEntry, Number, SittingResults, Source},
    set_work::{after_again, after_move, after_run, in_game, in_lesson, source_of},
    sittings,
};
use crate::{
    coach::{
        challenge::{Run, RunId},
        chances::Chance,
        curriculum::Lesson,
        progress::Progress,
        puzzle::{Answer, Puzzle},
    },
    game::{AnyMove, Move, Rule, Side},
    play::{Opponent, Player, Setup, SetupChange},
    problem::Problem,
    store::Key,
    timestamp::Timestamp,
};

#[derive(Clone, Copy)]
pub enum BoardAction {
    Move(AnyMove),
    Undo,
    NextGame(SetupChange),
    /// Plays the last finished game again, from just before this move.
    Retry(usize),
    /// Goes back to the game at this index of those put aside.
    Resume(usize),
}

#[derive(Clone, Copy)]
pub enum RunAction {
    Choose(Side),
    Move(Move),
}

impl fmt::Display for BoardAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(mv) => write!(f, "{mv}"),
            Self::Undo => write!(f, "undo"),
            Self::NextGame(SetupChange { level, rule, swap, random_rows }) => {
                let rule =
                    rule.map_or("", |rule| if rule == Rule::Misere { "misere" } else { "normal" });
                write!(f, "again {} {rule} {swap} {random_rows}", level.map_or("", <&str>::from))
            }
            Self::Retry(number) => write!(f, "retry {number}"),
            Self::Resume(index) => write!(f, "resume {index}"),
        }
    }
}

impl fmt::Display for RunAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choose(Side::First) => write!(f, "first"),
            Self::Choose(Side::Second) => write!(f, "second"),
            Self::Move(mv) => write!(f, "{mv}"),
        }
    }
}

/// The player that the browser's pages show. A pupil who opens one of those has left the queue for
/// a partner.
pub async fn current(browser: &Browser) -> Result<Player, Error> {
    browser
        .transact(async |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            identity.leave_queue(tx);
            Ok(identity.into_player())
        })
        .await
}

/// The player and their list of matches, for the front page. If that `shows_hint` at the board's
/// turn, a pupil's teacher is told.
pub async fn front_page(
    browser: &Browser,
    shows_hint: impl Fn(u64) -> bool + Copy,
) -> Result<(Player, Vec<MatchView>), Error> {
    browser
        .transact(async move |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            identity.leave_queue(tx);
            if let Some(number) = identity.pupil.as_mut().filter(|it| shows_hint(it.player.turn)) {
                let local = &number.player.current;
                let hint = Chance::of_hint(local.game().board()).filter(|_| local.allows_help());
                if let Some(action) =
                    in_game(local, hint.map(|it| Event::Answered(source_of(local), it)))
                {
                    recording::record(tx, number, Some(action)).await?;
                    identity.save(tx);
                }
            }
            let player = identity.into_player();
            let matches = matches::list(tx, &player).await?;
            Ok((player, matches))
        })
        .await
}

/// The progress that a lesson's page goes by. A pupil who has been set that one lesson does it
/// afresh.
pub async fn progress_for(browser: &Browser, lesson: &Lesson) -> Result<Progress, Error> {
    browser
        .transact(async move |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            identity.leave_queue(tx);
            if let Some((number, class)) = identity.pupil.as_ref().zip(identity.class.as_ref())
                && matches!(class.activity().lessons(), [only] if only.name == lesson.name)
            {
                let work = recording::work_in(tx, number, class.assignment.id).await?;
                return Ok(work.map(|work| work.progress()).unwrap_or_default());
            }
            Ok(identity.into_player().progress)
        })
        .await
}

/// Acts on the board, if it is still at the `turn` that the form was drawn for.
pub async fn play(browser: &Browser, turn: u64, action: BoardAction) -> Result<Outcome, Error> {
    let fingerprint = fingerprint(&format!("{turn} {action}"));
    let change = |player: &mut Player, _: Timestamp| {
        if player.turn != turn {
            if !player.has_game() {
                return Err(Problem::NoGame.into());
            }
            return Ok(out_of_date(player, player.turn, fingerprint));
        }
        match action {
            BoardAction::Move(mv) => player.play(mv)?,
            BoardAction::Undo => player.undo()?,
            BoardAction::NextGame(change) => player.again(change),
            BoardAction::Resume(index) => player.resume(index)?,
            BoardAction::Retry(number) => player.retry(number)?,
        }
        player.last_action = fingerprint;
        Ok(Outcome { turn: player.turn, notice: None })
    };
    let record =
        |number: &mut Number, class: &Class, before: &Player, now, _: &mut SittingResults| {
            match action {
                _ if before.turn != turn => in_game(&number.player.current, None),
                BoardAction::Move(mv) => after_move(number, &before.current, mv, now),
                BoardAction::NextGame(change) if change == SetupChange::default() => {
                    after_again(number, class, before)
                }
                _ => in_game(&number.player.current, None),
            }
        };
    change_and_record(browser, change, record).await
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

/// Resets the score against this kind of opponent, or else the present one. Returns the board's
/// turn.
pub async fn reset_score(browser: &Browser, opponent: Option<Opponent>) -> Result<u64, Error> {
    change(browser, |player| {
        player.score.reset_for(opponent.unwrap_or(player.current.setup().opponent));
        Ok(player.turn)
    })
    .await
}

/// Notes an answer in the exercise numbered `step`, right or wrong. `is_won` says that it has ended
/// it.
pub async fn answer_exercise(
    browser: &Browser,
    lesson: &'static Lesson,
    step: usize,
    chance: Option<&Chance>,
    is_won: bool,
) -> Result<(), Error> {
    let change = |player: &mut Player, _: Timestamp| {
        if is_won {
            player.progress.win_exercise(lesson, step);
        }
        Ok(())
    };
    let record = |number: &mut Number, class: &Class, _: &Player, _, gains: &mut SittingResults| {
        if is_won {
            gains.lessons.win_exercise(lesson, step);
        }
        let answer =
            chance.map(|it| Event::Answered(Source::Lesson(lesson.name.into(), step), it.clone()));
        let events = answer.into_iter().chain(is_won.then_some(Event::ExerciseWon(lesson, step)));
        in_lesson(number, class, lesson, events)
    };
    change_and_record(browser, change, record).await
}

/// Returns whether the puzzle had been answered before.
pub async fn answer_puzzle(
    browser: &Browser,
    puzzle: Puzzle,
    answer: Answer,
) -> Result<bool, Error> {
    let change = |Player { progress, .. }: &mut Player, _: Timestamp| {
        let is_again = progress.has_answered(puzzle);
        progress.answer_puzzle(puzzle, answer);
        Ok(is_again)
    };
    let record = |_: &mut Number, _: &Class, _: &Player, now, gains: &mut SittingResults| {
        gains.log.push(LogEntry::of_puzzle(puzzle, answer, now));
        None
    };
    change_and_record(browser, change, record).await
}

/// The player's run, as a page or a form at `turn` has it. "Next board" is a link and stores
/// nothing, so its later turn is what moves the run on.
pub fn run_at(player: &Player, id: RunId, turn: Option<u64>) -> Run {
    let run = player.challenges(id.limit).run(id.seed);
    if turn.is_some_and(|turn| turn > run.turn()) { run.advanced() } else { run }
}

/// Acts on a run, if it is still at `turn`. `was_todays` says that it was the day's own run when
/// its page was opened, which may have been before midnight.
pub async fn play_run(
    browser: &Browser,
    id: RunId,
    turn: u64,
    was_todays: bool,
    action: RunAction,
) -> Result<Outcome, Error> {
    let fingerprint =
        fingerprint(&format!("{} {} {turn} {action}", id.seed, id.limit.map_or(0, u64::from)));
    let is_daily = |now: Timestamp| {
        id.seed == now.date_number() || was_todays && id.seed == now.days_ago(1).date_number()
    };
    let change = |player: &mut Player, now: Timestamp| {
        let mut run = run_at(player, id, Some(turn));
        if run.turn() != turn {
            return Ok(out_of_date(player, run.turn(), fingerprint));
        }
        match action {
            RunAction::Choose(side) => run.choose(side),
            RunAction::Move(mv) => run.play(mv).map_err(Problem::IllegalMove)?,
        }
        let mut challenges = player.challenges(id.limit);
        if is_daily(now) {
            challenges.count_day(id.seed, now);
        }
        challenges.keep(&run, now);
        player.set_challenges(challenges);
        player.last_action = fingerprint;
        Ok(Outcome { turn: run.turn(), notice: None })
    };
    let record =
        |number: &mut Number, _: &Class, before: &Player, now, gains: &mut SittingResults| {
            let run = run_at(before, id, Some(turn));
            if run.turn() != turn {
                return number.latest.assignment.map(|assignment| Action::new(assignment, None));
            }
            let after = number.player.challenges(id.limit).run(id.seed);
            gains.log.push(LogEntry::of_run(&run, &after, is_daily(now), now));
            let mv = if let RunAction::Move(mv) = action { Some(mv) } else { None };
            after_run(number, &run, mv, now)
        };
    change_and_record(browser, change, record).await
}

/// For a change that is never part of a class's assignment.
async fn change<T>(
    browser: &Browser,
    change: impl Fn(&mut Player) -> Result<T, Error>,
) -> Result<T, Error> {
    change_and_record(browser, |player, _| change(player), |_, _, _, _, _| None).await
}

/// Changes the player that the browser is playing as, and stores them if that made a difference. If
/// that is a number, `record` then says what the change means for its teacher, given the player as
/// they were before. It also adds any lesson, puzzle or run to what the sitting has gained.
async fn change_and_record<T>(
    browser: &Browser,
    change: impl Fn(&mut Player, Timestamp) -> Result<T, Error>,
    record: impl Fn(&mut Number, &Class, &Player, Timestamp, &mut SittingResults) -> Option<Action>,
) -> Result<T, Error> {
    let (record, change) = (&record, &change);
    browser
        .transact(async move |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            identity.leave_queue(tx);
            let before = identity.player().clone();
            let value = change(identity.player(), tx.now)?;
            if let Some((number, class)) = identity.pupil.as_mut().zip(identity.class.as_ref()) {
                // `record` reads the number's sitting.
                recording::enter(tx, number).await?;
                let score = number.player.score.since(before.score);
                let mut gains = SittingResults::of_games(score.total(), score);
                gains.lessons.has_won_one_row_final =
                    gains.tally.wins > 0 && before.current.setup().is_one_row_final();
                number.tally.add(gains.tally);
                let action = record(number, class, &before, tx.now, &mut gains);
                recording::record(tx, number, action).await?;
                number.note_new_game(&before, tx.browser);
                gains.found_games.extend(number.take_over_game(&before.current, tx.browser));
                if gains != SittingResults::default() {
                    sittings::add(tx, number, number.sitting, &gains).await?;
                }
            }
            if identity.pupil.is_some() || *identity.player() != before {
                identity.save(tx);
            }
            Ok(value)
        })
        .await
}

fn out_of_date(player: &Player, turn: u64, fingerprint: u32) -> Outcome {
    Outcome { turn, notice: Some(Problem::out_of_date(player.last_action == fingerprint)) }
}

/// The same for both halves of a double click. It is stored, so `action` must not be `Debug` text,
/// which a rename changes.
fn fingerprint(action: &str) -> u32 {
    Key::default().child(action).to_id() as u32
}
