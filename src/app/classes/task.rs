//! What a pupil's Start button does.

use super::{
    access::{find_class, held_number_in},
    pairs,
};
use crate::{
    app::{
        browser::Browser,
        error::Error,
        identity::Identity,
        records::{ActivityKind, Class, Number},
        transaction::Transaction,
    },
    coach::{
        challenge::{RunId, RunStage, fresh_seed},
        curriculum::Lesson,
    },
    play::{ClassCode, LocalGame, MatchId},
    problem::Problem,
    store::{Key, Kind},
    timestamp::Timestamp,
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
    /// A game to cancel first, because the partner has gone.
    pub leaving: Option<MatchId>,
}

pub async fn start_task(
    browser: &Browser,
    code: ClassCode,
    options: StartOptions,
) -> Result<Destination, Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::authenticate(tx).await?;
            let mut class = find_class(tx, &identity, code).await?;
            let mut number = held_number_in(tx, &class).await?.ok_or(Problem::NotAPupil)?;
            if let Some(id) = options.leaving {
                pairs::withdraw_from(tx, &mut class, &number, id).await?;
            }
            number.work_on(class.assignment.id, tx.now);
            let task = match class.activity().kind {
                ActivityKind::Game => game(&mut number, &class, tx.now),
                ActivityKind::Lessons => lesson(&number, &class),
                ActivityKind::Challenge => run(&mut number, &class),
                ActivityKind::Together => Destination::Vote,
                ActivityKind::Pairs => {
                    pair(tx, &mut class, &mut number, options.wants_computer).await?
                }
            };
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
        return Ok(game(number, class, tx.now));
    }
    let id = pairs::pair_up(tx, class, number).await?;
    Ok(Destination::Match { id, turn: tx.revision(Kind::Match, Key::of(id)) })
}

/// This assignment's game goes on, if it is not over. Any other that is under way is put aside.
fn game(number: &mut Number, class: &Class, now: Timestamp) -> Destination {
    let counted = number.work_on(class.assignment.id, now).game;
    let goes_on = |local: &LocalGame| Some(local.seed()) == counted && !local.game().is_over();
    let player = &mut number.player;
    let kept = player.put_aside.iter().position(goes_on);
    let is_ready =
        goes_on(&player.current) || kept.is_some_and(|index| player.resume(index).is_ok());
    if !is_ready {
        player.start(class.activity().deal());
        let seed = player.current.seed();
        number.work_on(class.assignment.id, now).set_game(seed);
    }
    Destination::Game { turn: number.player.turn }
}

/// The first that the pupil has never done, or else the first that they have not done in this assignment.
fn lesson(number: &Number, class: &Class) -> Destination {
    let lessons = class.activity().lessons();
    let again = || number.work_in(class.assignment.id)?.progress.next_unwon(lessons, 0);
    Destination::Lesson(
        number.player.progress.next_unwon(lessons, 0).or_else(again).unwrap_or(&lessons[0]),
    )
}

/// A run can be played only once, so a pupil whose last has ended gets another.
fn run(number: &mut Number, class: &Class) -> Destination {
    let limit = class.activity().run_limit();
    let challenges = number.player.challenges(limit);
    let unfinished = number.run.filter(|&seed| challenges.run(seed).stage() != RunStage::Ended);
    Destination::Run(RunId {
        seed: *number.run.insert(unfinished.unwrap_or_else(fresh_seed)),
        limit,
    })
}
