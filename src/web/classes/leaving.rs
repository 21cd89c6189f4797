//! Freeing numbers in a class's register.

use super::{enrolments::still_held, record::delete, roster::roster};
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
    let is_taken = &is_taken;
    shared::retry(|| async move {
        for mut entry in roster(&app.store, code, is_taken).await? {
            let seat = &mut entry.seat.state;
            shared::update(&app.store, code, |class: &mut Class| {
                class.remove_pairs_of(seat.number)
            })
            .await?;
            for followed in seat.matches.clone() {
                let withdraw = |state: &mut Match| state.withdraw(followed.role);
                if let Some(record) =
                    shared::update(&app.store, MatchId(followed.id), withdraw).await?
                {
                    seat.note_match(followed.id, |role| record.state.tally(role));
                }
            }
            entry.free(&app.store).await?;
        }
        Ok(())
    })
    .await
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
