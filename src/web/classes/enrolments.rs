//! Checks the classes in a player's session against the store.

use super::roster::load_seats;
use crate::{
    play::{Class, Classes, Enrolment},
    web::{error::AppError, session::PlayerSession, shared, state::AppState},
};

/// The most classes that one player may teach and attend, in all.
pub const MOST_CLASSES: usize = 40;

/// Makes room for one more class, or refuses.
pub async fn make_room(app: &AppState, mut own: Classes) -> Result<Classes, AppError> {
    if own.all().count() >= MOST_CLASSES {
        own = still_held(app, own).await?;
    }
    if own.all().count() >= MOST_CLASSES {
        Err(AppError::TooManyClasses { most: MOST_CLASSES })
    } else {
        Ok(own)
    }
}

/// Leaves out the classes that have gone, and the numbers that have been freed.
pub async fn still_held(app: &AppState, own: Classes) -> Result<Classes, AppError> {
    let codes: Vec<_> = own.taught.iter().map(|class| class.code).collect();
    let existing = shared::load_all::<Class>(&app.store, &codes).await?.into_iter().flatten();
    let taught = existing
        .map(|record| record.reference())
        .filter(|class| own.taught.contains(class))
        .collect();
    let mut attended = Vec::new();
    for enrolment in own.attended {
        if is_held(app, &enrolment).await? {
            attended.push(enrolment);
        }
    }
    Ok(Classes { taught, attended })
}

pub async fn is_held(app: &AppState, enrolment: &Enrolment) -> Result<bool, AppError> {
    Ok(load_seats(&app.store, enrolment.class.code)
        .await?
        .iter()
        .any(|seat| seat.state.is_held_by(enrolment.pupil)))
}

/// Whether two players are pupils in one class.
pub async fn share_a_class(
    app: &AppState,
    one: &Classes,
    other: &Classes,
) -> Result<bool, AppError> {
    for own in &one.attended {
        if let Some(theirs) = other.enrolment(own.class)
            && is_held(app, own).await?
            && is_held(app, theirs).await?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Forgets the class that results count for, if the player's number in it has been freed.
pub async fn drop_if_freed(app: &AppState, session: &mut PlayerSession) -> Result<(), AppError> {
    let mut own = session.classes().await?;
    match own.attended.pop() {
        Some(enrolment) if !is_held(app, &enrolment).await? => session.set_classes(&own).await,
        _ => Ok(()),
    }
}
