//! Freeing numbers in a class's register.

use super::{
    lookup::{delete, still_held},
    roster::roster,
};
use crate::{
    play::{Class, ClassCode, ClassSeat, Enrolment, Match},
    web::{error::AppError, matches::MatchId, session::PlayerSession, shared, state::AppState},
};

/// Frees the seats that are `wanted`, and keeps their results. Their unfinished games in pairs are
/// cancelled, and their partners can be paired again.
pub async fn free_numbers(
    app: &AppState,
    code: ClassCode,
    wanted: impl Fn(&ClassSeat) -> bool,
) -> Result<(), AppError> {
    let is_taken = |seat: &ClassSeat| seat.holder.is_some() && wanted(seat);
    // A seat whose save loses a race is read again.
    'again: loop {
        for mut seat in roster(&app.store, code, is_taken).await? {
            shared::update(&app.store, code, |class: &mut Class| class.unpair(seat.state.number))
                .await?;
            for followed in seat.state.matches.clone() {
                let withdraw = |state: &mut Match| state.withdraw(followed.role);
                if let Some(record) =
                    shared::update(&app.store, MatchId(followed.id), withdraw).await?
                {
                    seat.state.note_match(followed.id, |role| record.state.tally(role));
                }
            }
            match seat.free(&app.store).await {
                Err(AppError::Conflict) => continue 'again,
                freed => freed?,
            }
        }
        return Ok(());
    }
}

/// Frees the player's numbers, and deletes the classes that they teach.
pub async fn leave_all(app: &AppState, session: &mut PlayerSession) -> Result<(), AppError> {
    let own = still_held(app, session.classes().await?).await?;
    for Enrolment { class, pupil, .. } in own.attended {
        free_numbers(app, class.code, |seat| seat.is_held_by(pupil)).await?;
    }
    for class in own.taught {
        delete(app, class.code).await?;
    }
    Ok(())
}
