//! What a pupil's buttons do.
//!
//! The session is written before any shared record. If its save loses a race, the request runs again.

use std::num::NonZeroU64;

use super::actions::PupilCommand;
use crate::{
    coach::{
        challenge::{LARGEST_LIMIT, Stage, fresh_seed},
        curriculum::{ONE_ROW, SEVERAL_ROWS},
    },
    play::{Activity, Enrolment, Holder, Pupil, Results, Setup},
    web::{
        classes::{self, ClassRecord, SeatRecord},
        context::Context,
        error::AppError,
        params::Field,
        session::PlayerSession,
        urls::Link,
    },
};

/// The limit of a one-row challenge, if the class's own game has no limit or one above [`LARGEST_LIMIT`].
const DEFAULT_LIMIT: u64 = 3;

pub async fn enter(
    ctx: &Context,
    session: &mut PlayerSession,
    class: &ClassRecord,
    mut seat: SeatRecord,
    pupil: Pupil,
) -> Result<Link, AppError> {
    let mut own = classes::make_room(&ctx.app, session.classes().await?).await?;
    // The number's lessons go with it, so that the pupil carries on at any computer.
    let results = Results { progress: seat.state.results.progress.clone(), ..Results::default() };
    own.enrol(Enrolment {
        class: class.reference(),
        pupil,
        results,
        task: None,
        round: class.state.round,
        owns_game: !session.player().await?.current.is_under_way(),
        runs: Vec::new(),
    });
    session.set_classes(&own).await?;
    session.save_now().await?;
    seat.state
        .take(Holder { token: pupil.token, session: session.key().ok_or(AppError::Internal)? });
    seat.save(&ctx.app.store).await?;
    Ok(ctx
        .urls
        .class(class.id, "")
        .with_some(Field::Claim, (!session.is_stored()).then_some(pupil.token)))
}

pub async fn run(
    ctx: &Context,
    session: &mut PlayerSession,
    mut class: ClassRecord,
    mut seat: SeatRecord,
    mut enrolment: Enrolment,
    command: PupilCommand,
) -> Result<Link, AppError> {
    let (app, pupil, setup) = (&ctx.app, enrolment.pupil, classes::setup_of(&class.state));
    // After `/continue` the seat may name an alias, which can expire before its player.
    let holder = Holder { token: pupil.token, session: session.key().ok_or(AppError::Internal)? };
    if seat.state.holder != Some(holder) {
        seat.state.take(holder);
        seat.save(&app.store).await?;
    }
    let activity = match command {
        PupilCommand::Leave(_) => return leave(ctx, session, &class, pupil).await,
        // A partner may have come just before the press.
        PupilCommand::Computer if !class.state.has_partner(pupil) => {
            classes::stop_waiting(app, &mut class, |number| number == pupil.number).await?;
            Activity::Game
        }
        PupilCommand::Computer | PupilCommand::Task => class.state.activity,
    };
    let link = match activity {
        Activity::Game => game(ctx, session, &mut enrolment, setup).await?,
        Activity::Lessons => lesson(ctx, &enrolment, &setup),
        Activity::Challenge => challenge(ctx, session, &mut enrolment, &setup).await?,
        Activity::Pairs => {
            let record = classes::pair_up(ctx, session, &mut class, pupil).await?;
            ctx.urls.of_match(record.id).with(Field::Turn, record.revision)
        }
    };
    let mut own = session.classes().await?;
    own.enrol(Enrolment { task: Some(activity), round: class.state.round, ..enrolment });
    session.set_classes(&own).await?;
    Ok(link)
}

/// The results are moved to the seat first, so nothing is lost if the request is cut off.
async fn leave(
    ctx: &Context,
    session: &mut PlayerSession,
    class: &ClassRecord,
    pupil: Pupil,
) -> Result<Link, AppError> {
    classes::free_numbers(&ctx.app, class.id, |seat| seat.is_held_by(pupil)).await?;
    let mut own = session.classes().await?;
    own.attended.retain(|enrolment| enrolment.pupil != pupil);
    session.set_classes(&own).await?;
    Ok(ctx.urls.class(class.id, ""))
}

/// A game that this pupil has under way goes on, even if the teacher has changed the set-up since.
async fn game(
    ctx: &Context,
    session: &mut PlayerSession,
    enrolment: &mut Enrolment,
    setup: Setup,
) -> Result<Link, AppError> {
    let mut player = session.player().await?;
    if !(enrolment.owns_game && player.current.is_under_way()) {
        player.start(setup);
        enrolment.owns_game = true;
    }
    let board = ctx.urls.board(player.turn);
    session.set_player(player).await?;
    Ok(board)
}

fn lesson(ctx: &Context, enrolment: &Enrolment, setup: &Setup) -> Link {
    let track = if setup.rows.lone_row().is_some() { ONE_ROW } else { SEVERAL_ROWS };
    ctx.urls.lesson(enrolment.results.progress.next_unwon(track, 0).unwrap_or(&track[0]))
}

/// A browser can play a run only once, so each pupil gets runs of their own.
async fn challenge(
    ctx: &Context,
    session: &mut PlayerSession,
    enrolment: &mut Enrolment,
    setup: &Setup,
) -> Result<Link, AppError> {
    let limit =
        setup.rules.limit().filter(|&limit| limit <= LARGEST_LIMIT).unwrap_or(DEFAULT_LIMIT);
    let limit = setup.rows.lone_row().and(NonZeroU64::new(limit));
    let challenges = session.challenges(limit).await?;
    let unfinished =
        enrolment.runs.last().copied().filter(|&seed| challenges.run(seed).stage() != Stage::Ended);
    let seed = unfinished.unwrap_or_else(fresh_seed);
    enrolment.begin_run(seed);
    Ok(ctx.urls.challenge(seed, limit).with(Field::Turn, 0))
}
