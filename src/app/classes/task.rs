//! What a pupil's Start button does.

use std::num::NonZeroU64;

use super::{
    access::{find_class, held_number_in},
    pairs,
};
use crate::{
    app::{
        browser::Browser,
        error::{Error, Refusal},
        identity::Identity,
        players::RunId,
        records::{Activity, Number},
    },
    coach::{
        challenge::{LARGEST_LIMIT, Stage, fresh_seed},
        curriculum::{Lesson, ONE_ROW, SEVERAL_ROWS},
    },
    play::{ClassCode, MatchId, Setup},
    store::{Key, Kind},
};

/// The limit of a one-row challenge, if the class's own game has no limit or one above [`LARGEST_LIMIT`].
const DEFAULT_LIMIT: u64 = 3;

/// Where the pupil is to go.
pub enum Task {
    Game { turn: u64 },
    Match { id: MatchId, turn: u64 },
    Lesson(&'static Lesson),
    Run(RunId),
}

/// Starts the class's activity. A pupil who is waiting for a partner can ask for the computer instead.
pub async fn start_task(
    browser: &Browser,
    code: ClassCode,
    wants_computer: bool,
) -> Result<Task, Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::find(tx).await?;
            let mut class = find_class(tx, &identity, code).await?;
            let mut number = held_number_in(tx, &class).await?.ok_or(Refusal::NotAPupil)?;
            let mut activity = class.plan.activity;
            // A partner may have come just before the press.
            if wants_computer && class.pair_of(number.id.number).is_none_or(|it| it.guest.is_none())
            {
                pairs::stop_waiting(tx, &mut class, number.id.number).await?;
                activity = Activity::Game;
            }
            let task = match activity {
                Activity::Game => game(&mut number, class.plan.deal()),
                Activity::Lessons => lesson(&number, &class.plan.setup),
                Activity::Challenge => run(&mut number, &class.plan.setup),
                Activity::Pairs => {
                    let id = pairs::pair_up(tx, &mut class, &mut number).await?;
                    Task::Match { id, turn: tx.revision(Kind::Match, Key::of(id)) }
                }
            };
            number.round = class.round;
            number.note_use(tx.browser);
            tx.put(number.id.key(), &number);
            tx.put(class.key(), &class);
            tx.session.pointers.use_number(number.id);
            Ok(task)
        })
        .await
}

/// A game that is under way goes on, even if the teacher has changed the set-up since.
fn game(number: &mut Number, setup: Setup) -> Task {
    if !number.player.current.is_under_way() {
        number.player.start(setup);
    }
    Task::Game { turn: number.player.turn }
}

fn lesson(number: &Number, setup: &Setup) -> Task {
    let track = if setup.rows.lone_row().is_some() { ONE_ROW } else { SEVERAL_ROWS };
    Task::Lesson(number.player.progress.next_unwon(track, 0).unwrap_or(&track[0]))
}

/// A run can be played only once, so a pupil whose last has ended gets another.
fn run(number: &mut Number, setup: &Setup) -> Task {
    let limit =
        setup.rules.limit().filter(|&limit| limit <= LARGEST_LIMIT).unwrap_or(DEFAULT_LIMIT);
    let limit = setup.rows.lone_row().and(NonZeroU64::new(limit));
    let challenges = number.player.challenges(limit);
    let unfinished = number.run.filter(|&seed| challenges.run(seed).stage() != Stage::Ended);
    Task::Run(RunId { seed: *number.run.insert(unfinished.unwrap_or_else(fresh_seed)), limit })
}
