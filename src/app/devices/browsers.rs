//! The browsers of a player, and taking one's right away.

use crate::{
    app::{
        classes::teachers,
        error::Error,
        identity::Identity,
        records::{BrowserId, OwnPlayer, SessionData},
        transaction::Transaction,
    },
    store::{Key, Kind},
};

/// A player with more browsers than this loses those that were used longest ago.
pub const MOST_BROWSERS: usize = 30;

/// The other browsers of its own player that this one may sign out. If it teaches nothing, it may
/// be a pupil's phone that was linked to a school's machine, and must not shut a teacher out there.
pub async fn browsers_it_may_sign_out(
    tx: &mut Transaction,
    identity: &Identity,
) -> Result<Vec<BrowserId>, Error> {
    let classes = teachers::classes_of(tx, &identity.own).await?;
    let is_teacher = |browser| classes.iter().any(|class| class.is_taught_in(browser));
    let may_sign_out =
        |&other: &BrowserId| other != tx.browser && (is_teacher(tx.browser) || !is_teacher(other));
    Ok(identity.own.browsers.iter().map(|it| it.id).filter(may_sign_out).collect())
}

/// Takes the player at `key`, and its classes, from these `browsers`. Their next pages say so.
pub async fn sign_out(
    tx: &mut Transaction,
    key: Key,
    own: &mut OwnPlayer,
    browsers: &[BrowserId],
) -> Result<(), Error> {
    for mut class in teachers::classes_of(tx, own).await? {
        class.teachers.retain(|teacher| !browsers.contains(&teacher.browser));
        tx.put(class.key(), &class);
    }
    own.browsers.retain(|other| !browsers.contains(&other.id));
    own.signed_out.extend(browsers);
    let too_many = own.signed_out.len().saturating_sub(MOST_BROWSERS);
    for browser in Vec::from_iter(own.signed_out.drain(..too_many)) {
        detach_session(tx, browser, key).await?;
    }
    Ok(())
}

/// If the browser's session points at the player at `key`, it no longer does, and goes unless it
/// holds more.
pub async fn detach_session(
    tx: &mut Transaction,
    browser: BrowserId,
    key: Key,
) -> Result<(), Error> {
    match tx.get::<SessionData>(browser).await?.filter(|it| it.player.unwrap_or(browser) == key) {
        Some(session) if !session.numbers.is_empty() => {
            tx.put(browser, &SessionData { player: None, ..session })
        }
        Some(_) => tx.delete(Kind::Session, browser).await?,
        None => {}
    }
    Ok(())
}
