//! Makes two players one, when a browser uses another's code. All the browsers of both follow, so a
//! player is never copied, and no score can be counted twice.

use super::browsers::{MOST_BROWSERS, sign_out};
use crate::{
    app::{
        classes::teachers::{self, MOST_CLASSES_TAUGHT},
        error::Error,
        identity::Identity,
        matches::seats::{self, MOST_KEPT},
        records::{BrowserId, OwnPlayer, SessionData},
        transaction::Transaction,
    },
    store::{Key, Kind},
};

/// Merges the browser's own player into the `owner` of a code, at `key`. The game on the board is
/// the owner's. The caller stores the result.
pub async fn merge(
    tx: &mut Transaction,
    identity: &mut Identity,
    key: Key,
    mut owner: OwnPlayer,
) -> Result<(), Error> {
    if key == identity.own_key {
        return Ok(());
    }
    let mut user = std::mem::take(&mut identity.own);
    for side in [&mut owner, &mut user] {
        side.classes = teachers::classes_of(tx, side).await?.iter().map(|class| class.id).collect();
        side.player.seats =
            seats::held(tx, &side.player.seats).await?.iter().map(|it| it.seat).collect();
    }
    owner.player.merge(user.player, tx.now);
    user.classes.retain(|class| !owner.classes.contains(class));
    owner.classes.extend(user.classes);
    // Without these checks, merging again and again could make one record grow without end.
    if owner.player.seats.len() > 2 * MOST_KEPT {
        return Err(Error::TooManyMatches { most: MOST_KEPT });
    }
    if owner.classes.len() > 2 * MOST_CLASSES_TAUGHT {
        return Err(Error::TooManyClasses { most: MOST_CLASSES_TAUGHT });
    }
    tx.delete_if_some(Kind::Code, user.code).await?;
    tx.delete(Kind::Player, identity.own_key).await?;
    for browser in user.browsers.iter().map(|it| it.id).chain(user.signed_out.iter().copied()) {
        let session: SessionData = tx.get(browser).await?.unwrap_or_default();
        if browser != tx.browser && session.player.unwrap_or(browser) == identity.own_key {
            tx.put(browser, &SessionData { player: Some(key), ..session });
        }
    }
    owner.signed_out.extend(user.signed_out);
    owner.browsers.splice(0..0, user.browsers);
    owner.browsers.sort_by_key(|it| (it.id != tx.browser, std::cmp::Reverse(it.last_used)));
    let idlest = Vec::from_iter(owner.browsers.iter().skip(MOST_BROWSERS).map(|it| it.id));
    sign_out(tx, key, &mut owner, &idlest).await?;
    (identity.own_key, identity.own) = (key, owner);
    Ok(())
}

/// Gives this browser, and no other, the classes that the code's `maker` taught when it made the
/// code.
pub async fn share_classes(
    tx: &mut Transaction,
    own: &mut OwnPlayer,
    maker: BrowserId,
) -> Result<(), Error> {
    let withheld = own.classes_since_code.clone();
    for mut class in teachers::classes_of(tx, own).await? {
        if class.is_taught_in(maker) && !withheld.contains(&class.id) {
            // A maker that has left was kept on only for the sake of its code.
            class.teachers.retain(|it| it.browser != maker || own.browser(maker).is_some());
            teachers::add(tx, own, &mut class).await?;
            tx.put(class.key(), &class);
        }
    }
    Ok(())
}
