//! Ending a browser's right to a player, and deleting a player.

use super::{
    browsers::{browsers_it_may_sign_out, detach_session, sign_out},
    linking::replace_code,
};
use crate::{
    app::{
        browser::{Browser, PlayerTag},
        classes::{delete_class, numbers, teachers},
        error::Error,
        identity::{Identity, held_numbers},
        matches::seats,
        records::{BrowserId, Code, CodeOwner, NumberId, OwnPlayer, SignedIn},
        transaction::Transaction,
    },
    store::Kind,
};

/// What leaving or forgetting came to.
pub enum Departure {
    /// The browser was using a number. It has given that back, and is its own player again.
    GaveBack,
    /// The browser is now nobody. It `had_secrets` if its last pages may have shown a class, a key
    /// or a code.
    Ended { had_secrets: bool },
}

/// Leaves this as the player's only browser, and cancels any code or teacher's key that could let
/// another back in.
pub async fn sign_out_others(browser: &Browser) -> Result<(), Error> {
    browser
        .transact(async |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            match &mut identity.pupil {
                Some(number) => match &number.browsers_it_may_sign_out(tx.browser)[..] {
                    [] => return Ok(()),
                    others => others.iter().for_each(|&other| number.release(other)),
                },
                None if !identity.is_stored => return Ok(()),
                None => {
                    let others = browsers_it_may_sign_out(tx, &identity).await?;
                    cancel_keys_made_in(tx, &identity, &others).await?;
                    sign_out(tx, identity.own_key, &mut identity.own, &others).await?;
                }
            }
            replace_code(tx, &mut identity, None).await?;
            identity.save(tx);
            Ok(())
        })
        .await
}

async fn cancel_keys_made_in(
    tx: &mut Transaction,
    identity: &Identity,
    others: &[BrowserId],
) -> Result<(), Error> {
    for mut class in teachers::classes_of(tx, &identity.own).await? {
        if identity.may_teach(&class) && class.key_made_in.is_some_and(|id| others.contains(&id)) {
            class.key_hash = None;
            tx.put(class.key(), &class);
        }
    }
    Ok(())
}

/// Signs this browser out. The player stays, for their other browsers and for any code that they
/// made.
pub async fn leave(browser: &Browser) -> Result<Departure, Error> {
    browser
        .transact(async |tx| {
            let mut identity = Identity::authenticate_unchecked(tx).await?;
            if let Some(id) = number_to_give_back(tx, &identity)? {
                return numbers::release(tx, id).await.map(|()| Departure::GaveBack);
            }
            let had_secrets = has_secrets(&identity);
            let code = match identity.own.code {
                Some(key) => tx.get::<Code>(key).await?.filter(|code| !code.is_used),
                None => None,
            };
            let has_unused_code = matches!(code, Some(Code { owner: CodeOwner::Player { made_in, .. }, .. }) if made_in == tx.browser);
            // A code that it made still gives its classes.
            for mut class in teachers::classes_of(tx, &identity.own).await? {
                class.teachers.retain(|it| it.browser != tx.browser || has_unused_code);
                tx.put(class.key(), &class);
            }
            if identity.is_stored {
                identity.own.browsers.retain(|other| other.id != tx.browser);
                identity.save_own(tx);
            }
            end_session(tx).await.map(|()| Departure::Ended { had_secrets })
        })
        .await
}

/// Deletes the browser's own player, with the classes that have no other teacher.
pub async fn forget(browser: &Browser) -> Result<Departure, Error> {
    browser
        .transact(async |tx| {
            let identity = Identity::authenticate_unchecked(tx).await?;
            if let Some(id) = number_to_give_back(tx, &identity)? {
                return numbers::release(tx, id).await.map(|()| Departure::GaveBack);
            }
            end_session(tx).await?;
            let Identity { own_key, own, .. } = &identity;
            seats::leave_all(tx, &own.player).await?;
            // The classes that this browser does not teach stay with those that do, under a player
            // with no work.
            let mut rest = OwnPlayer { has_stored_session: true, ..OwnPlayer::default() };
            for mut class in teachers::classes_of(tx, own).await? {
                if !identity.may_teach(&class) {
                    rest.classes.push(class.id);
                    let is_new =
                        |it: &&SignedIn| class.is_taught_in(it.id) && rest.browser(it.id).is_none();
                    rest.browsers.extend(Vec::from_iter(own.browsers.iter().filter(is_new)));
                    continue;
                }
                class.teachers.retain(|teacher| own.browser(teacher.browser).is_none());
                if class.teachers.is_empty() {
                    delete_class(tx, &class).await?;
                } else {
                    tx.put(class.key(), &class);
                }
            }
            let browsers =
                own.browsers.iter().map(|it| it.id).chain(own.signed_out.iter().copied());
            for browser in Vec::from_iter(
                browsers.filter(|&id| id != tx.browser && rest.browser(id).is_none()),
            ) {
                detach_session(tx, browser, *own_key).await?;
            }
            tx.delete_if_some(Kind::Code, own.code).await?;
            if rest.browsers.is_empty() {
                tx.delete(Kind::Player, *own_key).await?;
            } else {
                tx.put(*own_key, &rest);
            }
            Ok(Departure::Ended { had_secrets: has_secrets(&identity) })
        })
        .await
}

/// A pupil can only give their number back. The browser's own player may be somebody else's, and
/// must also be safe from the second half of a double click, which finds the number gone.
fn number_to_give_back(tx: &Transaction, identity: &Identity) -> Result<Option<NumberId>, Error> {
    match (&identity.pupil, tx.drawn_for) {
        (Some(number), _) => identity.check_form(tx).map(|()| Some(number.id)),
        (None, Some(PlayerTag(drawn_for))) => Ok(drawn_for),
        (None, None) => Ok(None),
    }
}

fn has_secrets(identity: &Identity) -> bool {
    !identity.own.classes.is_empty() || identity.own.code.is_some()
}

/// Gives back the numbers that the browser had set aside, and ends its session.
async fn end_session(tx: &mut Transaction) -> Result<(), Error> {
    for number in held_numbers(tx).await? {
        numbers::release(tx, number.id).await?;
    }
    tx.session.has_ended = true;
    Ok(())
}
