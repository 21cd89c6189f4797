//! Pairs pupils into ordinary matches.
//!
//! The class decides who plays whom. Everything else follows from that, and can be done twice, so a
//! pupil whose request was cut off presses the button again and gets the same match.

use super::{
    record::{ClassRecord, setup_of},
    roster::{RosterEntry, load_seats, roster},
};
use crate::{
    play::{Class, ClassSeat, Match, Pair, Pairing, Pupil, Role, Stage},
    store,
    web::{
        context::Context,
        error::AppError,
        fair_share::Resource,
        matches::{MatchId, MatchRecord, Membership},
        seats,
        session::PlayerSession,
        shared,
        state::AppState,
    },
};

fn match_id(class: &ClassRecord, pair: Pair) -> MatchId {
    MatchId::from_secret(&format!("class {} {} {}", class.state.id, pair.serial, pair.host.token))
}

fn claim(id: MatchId, pupil: Pupil) -> Membership {
    Membership::new(id, &pupil.token.to_string())
}

/// Seats the pupil in their match for this round. Fails with [`AppError::Conflict`] if it must be tried again.
pub async fn pair_up(
    ctx: &Context,
    session: &mut PlayerSession,
    class: &mut ClassRecord,
    pupil: Pupil,
) -> Result<MatchRecord, AppError> {
    let app = &ctx.app;
    // A whole class presses at once, so only this step is repeated when one of them loses the race.
    let enter = |state: &mut Class| state.pair_up(pupil);
    *class = shared::update(&app.store, class.id, enter).await?.ok_or(AppError::NoSuchClass)?;
    let pair = class.state.pair_of(pupil).ok_or(AppError::Internal)?;
    let (id, role) =
        (match_id(class, pair), if pair.host == pupil { Role::Host } else { Role::Guest });
    // An earlier pupil at this computer may hold the other seat, which this claim replaces.
    let own = claim(id, pupil);
    let held = seats::find(session, id).await?.filter(|held| held.token == own.token);
    seats::save(app, session, held.unwrap_or(own)).await?;
    // The roster brings the seat's earlier matches up to date, before this one pushes the oldest out.
    let is_new_to =
        |seat: &ClassSeat| seat.is_held_by(pupil) && seat.matches.iter().all(|it| it.id != id.0);
    for RosterEntry { mut seat, .. } in roster(&app.store, class.id, is_new_to).await? {
        seat.state.follow_match(id.0, role);
        seat.save(&app.store).await?;
    }

    let pairing = Pairing { class: class.id, host: pair.host.number, guest: None };
    let mut fresh = Match::new(&setup_of(&class.state), claim(id, pair.host).token);
    fresh.pairing = Some(pairing);
    if shared::load::<Match>(&app.store, id).await?.is_none() {
        ctx.take_share(Resource::Pairings, store::deadline()).await?;
        shared::create(&app.store, id, &fresh).await?;
    }
    let join = |state: &mut Match| {
        if role == Role::Guest && state.join(own.token).is_ok() {
            state.pairing = Some(Pairing { guest: Some(pupil.number), ..pairing });
        }
    };
    let record = shared::update(&app.store, id, join).await?.ok_or(AppError::NoSuchMatch)?;
    if record.state.stage() == Stage::CalledOff {
        class.state.remove_pair(pair);
        shared::save(&app.store, class).await?;
        return Err(AppError::Conflict);
    }
    Ok(record)
}

/// Takes the pupil who is waiting for a partner out of the queue, if `is_them` says so of their
/// number, and cancels their match.
pub async fn stop_waiting(
    app: &AppState,
    class: &mut ClassRecord,
    is_them: impl Fn(u8) -> bool,
) -> Result<(), AppError> {
    let Some(pair) = class.state.waiting().filter(|pair| is_them(pair.host.number)) else {
        return Ok(());
    };
    class.state.remove_pair(pair);
    shared::save(&app.store, class).await?;
    let cancel = |state: &mut Match| state.call_off().unwrap_or_default();
    shared::update(&app.store, match_id(class, pair), cancel).await.map(drop)
}

/// Copies a finished game's result to its pupils' seats, where it outlasts the match. The move has been
/// saved, so a failure here is only logged. The roster reads the match itself for as long as it exists.
pub async fn note_match(app: &AppState, record: &MatchRecord) {
    let Some(pairing) = record.state.pairing.filter(|_| record.state.stage() == Stage::Over) else {
        return;
    };
    let copy = || async {
        for mut seat in load_seats(&app.store, pairing.class).await? {
            let before = seat.state.clone();
            seat.state.note_match(record.id.0, |role| record.state.tally(role));
            if seat.state != before {
                seat.save(&app.store).await?;
            }
        }
        Ok::<(), AppError>(())
    };
    if shared::retry(copy).await.is_err() {
        tracing::warn!("could not copy a match's result to its class");
    }
}
