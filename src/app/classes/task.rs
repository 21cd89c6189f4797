//! What a pupil's Start button does.

use super::{
    access::{find_class, held_number_in},
    pairs,
    views::find_for_anyone,
};
use crate::{
    app::{
        browser::Browser,
        error::Error,
        identity::Identity,
        recording::{self, Action},
        records::{ActivityKind, Class, Number},
        set_work::next_lesson,
        transaction::Transaction,
    },
    coach::{
        challenge::{RunId, RunStage, fresh_seed},
        curriculum::Lesson,
    },
    play::{ClassCode, LocalGame, MatchId, Scoring},
    problem::Problem,
    store::{Key, Kind},
};

/// Where the pupil is to go.
pub enum Destination {
    Game { turn: u64 },
    Match { id: MatchId, turn: u64 },
    Lesson(&'static Lesson),
    Run(RunId),
    Vote,
}

/// What a pupil asks for in pairs, beyond the activity itself.
#[derive(Clone, Copy)]
pub struct StartOptions {
    /// To play the computer in place of a partner.
    pub wants_computer: bool,
    /// A game with a partner to leave first.
    pub leaving: Option<MatchId>,
}

pub async fn start_task(
    browser: &Browser,
    code: ClassCode,
    options: StartOptions,
) -> Result<Destination, Error> {
    let class = find_for_anyone(browser, code).await?;
    let _turn = match class.activity().kind {
        ActivityKind::Pairs => Some(browser.app().wait_to_pair(class.id).await),
        _ => None,
    };
    browser
        .transact(async move |tx| {
            let identity = Identity::authenticate(tx).await?;
            let mut class = find_class(tx, &identity, code).await?;
            let mut number = held_number_in(tx, &class).await?.ok_or(Problem::NotAPupil)?;
            if let Some(id) = options.leaving {
                pairs::leave_partner(tx, &mut class, &number, id).await?;
                number = tx.get(number.id.key()).await?.ok_or(Problem::NotAPupil)?;
            }
            let before = number.player.clone();
            let task = match class.activity().kind {
                ActivityKind::Game => game(&mut number, &class),
                ActivityKind::Lessons => lesson(tx, &mut number, &class).await?,
                ActivityKind::Challenge => run(&mut number, &class),
                ActivityKind::Together => Destination::Vote,
                ActivityKind::Pairs => {
                    pair(tx, &mut class, &mut number, options.wants_computer).await?
                }
            };
            number.note_new_game(&before, tx.browser);
            let is_against_computer = matches!(task, Destination::Game { .. });
            let action = Action { is_against_computer, ..Action::new(class.assignment.id, None) };
            recording::record(tx, &mut number, Some(action)).await?;
            number.round = class.round;
            number.note_use(tx.browser, tx.now);
            tx.put(number.id.key(), &number);
            tx.put(class.key(), &class);
            tx.session.data.use_number(number.id);
            Ok(task)
        })
        .await
}

async fn pair(
    tx: &mut Transaction,
    class: &mut Class,
    number: &mut Number,
    wants_computer: bool,
) -> Result<Destination, Error> {
    // A partner may have come just before the press.
    if wants_computer && class.pair_of(number.id.number).is_none_or(|pair| pair.guest.is_none()) {
        pairs::stop_waiting(tx, class, number.id.number).await?;
        return Ok(game(number, class));
    }
    let id = pairs::pair_up(tx, class, number).await?;
    Ok(Destination::Match { id, turn: tx.revision(Kind::Match, Key::of(id)) })
}

/// This assignment's game goes on, if it is not over. Any other that is under way is put aside.
fn game(number: &mut Number, class: &Class) -> Destination {
    let assignment = Some(class.assignment.id);
    let goes_on = |local: &LocalGame| {
        local.assignment == assignment
            && local.scoring() == Scoring::Open
            && !local.game().is_over()
    };
    let player = &mut number.player;
    let kept = player.put_aside.iter().position(goes_on);
    let is_ready =
        goes_on(&player.current) || kept.is_some_and(|index| player.resume(index).is_ok());
    if !is_ready {
        player.start(class.activity().deal());
        player.current.assignment = assignment;
    }
    Destination::Game { turn: number.player.turn }
}

async fn lesson(
    tx: &mut Transaction,
    number: &mut Number,
    class: &Class,
) -> Result<Destination, Error> {
    let (lessons, work) =
        (class.activity().lessons(), recording::work_in(tx, number, class.assignment.id).await?);
    let won = work.map(|work| work.progress()).unwrap_or_default();
    let lesson = next_lesson(number, &won, lessons, 0).unwrap_or(&lessons[0]);
    number.lesson = Some((lesson.name.into(), class.assignment.id));
    Ok(Destination::Lesson(lesson))
}

/// A run can be played only once, so a pupil whose last has ended gets another.
fn run(number: &mut Number, class: &Class) -> Destination {
    let limit = class.activity().run_limit();
    let challenges = number.player.challenges(limit);
    let goes_on =
        |id: &RunId| id.limit == limit && challenges.run(id.seed).stage() != RunStage::Ended;
    let id = number
        .run
        .map(|(id, _)| id)
        .filter(goes_on)
        .unwrap_or_else(|| RunId { seed: fresh_seed(), limit });
    number.run = Some((id, class.assignment.id));
    Destination::Run(id)
}
