//! Ending a browser's right to a player, and deleting a player.

use super::linking::replace_code;
use crate::{
    app::{
        browser::{Browser, PlayerTag},
        classes::{delete_class, numbers},
        error::Error,
        identity::{Identity, held_numbers, taught_classes},
        matches::seats,
        records::{Class, NumberId},
        transaction::Transaction,
    },
    play::ClassCode,
    store::{Key, Kind},
};

/// What leaving or forgetting came to.
pub enum Departure {
    /// The browser was using a number. It has given that back to the class with this code, and is its own
    /// player again.
    GaveBack(ClassCode),
    /// The browser is now nobody.
    Ended,
}

/// Leaves this as the player's only browser, and cancels any code or teacher's key that could let
/// another back in.
pub async fn sign_out_others(browser: &Browser) -> Result<(), Error> {
    browser
        .transact(async |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            match &mut identity.pupil {
                Some(number) => number.holds.retain(|hold| hold.browser == tx.browser),
                None if !identity.is_stored => return Ok(()),
                None => {
                    cancel_keys_of_other_browsers(tx, &identity).await?;
                    identity.own.browsers.retain(|other| other.id == tx.browser);
                }
            }
            replace_code(tx, &mut identity, None).await?;
            identity.save(tx);
            Ok(())
        })
        .await
}

async fn cancel_keys_of_other_browsers(
    tx: &mut Transaction,
    identity: &Identity,
) -> Result<(), Error> {
    for mut class in taught_classes(tx, identity.own_key, &identity.own).await? {
        if class
            .key_made_in
            .is_some_and(|id| id != tx.browser && identity.own.browser(id).is_some())
        {
            class.key_hash = None;
            tx.put(class.key(), &class);
        }
    }
    Ok(())
}

/// Signs this browser out. The player stays, for their other browsers and for any code that they made.
pub async fn leave(browser: &Browser) -> Result<Departure, Error> {
    browser
        .transact(async |tx| {
            let mut identity = Identity::authenticate_unchecked(tx).await?;
            if let Some(id) = number_to_give_back(tx, &identity)? {
                return give_back(tx, id).await;
            }
            if identity.is_stored {
                identity.own.browsers.retain(|other| other.id != tx.browser);
                identity.save_own(tx);
            }
            // Nobody can be this player again, so a class must not count on them as its teacher.
            if identity.own.browsers.is_empty() && identity.own.code.is_none() {
                for mut class in taught_classes(tx, identity.own_key, &identity.own).await? {
                    class.teachers.retain(|&teacher| teacher != identity.own_key);
                    tx.put(class.key(), &class);
                }
            }
            end_session(tx).await
        })
        .await
}

/// Deletes the browser's own player, with the classes that have no other teacher.
pub async fn forget(browser: &Browser) -> Result<Departure, Error> {
    browser
        .transact(async |tx| {
            let identity = Identity::authenticate_unchecked(tx).await?;
            if let Some(id) = number_to_give_back(tx, &identity)? {
                return give_back(tx, id).await;
            }
            let departure = end_session(tx).await?;
            let Identity { own_key, own, .. } = identity;
            seats::leave_all(tx, &own.player).await?;
            for mut class in taught_classes(tx, own_key, &own).await? {
                class.teachers.retain(|&teacher| teacher != own_key);
                if class.teachers.is_empty() {
                    delete_class(tx, &class).await?;
                } else {
                    tx.put(class.key(), &class);
                }
            }
            tx.delete_if_some(Kind::Code, own.code).await?;
            tx.delete(Kind::Player, own_key).await?;
            Ok(departure)
        })
        .await
}

/// A pupil can only give their number back. The browser's own player may be somebody else's, and must
/// also be safe from the second half of a double click, which finds the number gone.
fn number_to_give_back(tx: &Transaction, identity: &Identity) -> Result<Option<NumberId>, Error> {
    match (&identity.pupil, tx.drawn_for) {
        (Some(number), _) => identity.check_form(tx).map(|()| Some(number.id)),
        (None, Some(PlayerTag(drawn_for))) => Ok(drawn_for),
        (None, None) => Ok(None),
    }
}

async fn give_back(tx: &mut Transaction, id: NumberId) -> Result<Departure, Error> {
    numbers::release(tx, id).await?;
    let is_own = tx.session.visitor.playing_as.number() == Some(id);
    let class = tx.get::<Class>(Key::of(id.class)).await?.filter(|_| is_own);
    Ok(Departure::GaveBack(class.map_or(id.class.0, |class| class.code())))
}

/// Gives back the numbers that the browser had set aside, and ends its session.
async fn end_session(tx: &mut Transaction) -> Result<Departure, Error> {
    for number in held_numbers(tx).await? {
        numbers::release(tx, number.id).await?;
    }
    tx.session.has_ended = true;
    Ok(Departure::Ended)
}
