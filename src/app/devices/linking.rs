//! How many browsers a player has, and the code that adds one.

use super::browsers::browsers_it_may_sign_out;
use crate::{
    app::{
        browser::Browser,
        classes::teachers,
        error::Error,
        identity::Identity,
        records::{Code, CodeOwner},
        transaction::Transaction,
    },
    play::DeviceCode,
    store::{Key, Kind},
};

pub struct Devices {
    /// How many browsers may be this player, this one included.
    pub browsers: usize,
    /// False if nothing has been stored for this browser.
    pub has_player: bool,
    /// Whether there is another that this one may sign out.
    pub can_sign_out: bool,
    pub is_teacher: bool,
    pub number: Option<u8>,
}

pub async fn status(browser: &Browser) -> Result<Devices, Error> {
    browser
        .transact(async |tx| {
            let identity = Identity::authenticate(tx).await?;
            let Identity { own, is_stored, pupil, .. } = &identity;
            let classes = teachers::classes_of(tx, own).await?;
            let others = match pupil {
                Some(number) => number.browsers_it_may_sign_out(tx.browser),
                None => browsers_it_may_sign_out(tx, &identity).await?,
            };
            Ok(Devices {
                browsers: pupil.as_ref().map_or(own.browsers.len(), |number| number.holds.len()),
                can_sign_out: !others.is_empty(),
                has_player: *is_stored || pupil.is_some(),
                is_teacher: classes.iter().any(|class| identity.teaches(class)),
                number: pupil.as_ref().map(|number| number.id.number),
            })
        })
        .await
}

/// Finds out who the browser is playing as, even if its number has lapsed.
pub async fn identify(browser: &Browser) -> Result<(), Error> {
    browser.transact(async |tx| Identity::authenticate_unchecked(tx).await.map(drop)).await
}

/// Makes a code for the player in use, and cancels their last.
pub async fn offer_code(browser: &Browser) -> Result<DeviceCode, Error> {
    browser
        .transact(async |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            let code = DeviceCode::from_random(rand::random());
            let owner = match &identity.pupil {
                Some(number) => CodeOwner::Number(number.id),
                None => CodeOwner::Player { key: identity.own_key, made_in: tx.browser },
            };
            replace_code(tx, &mut identity, Some(Key::of(code))).await?;
            tx.put(Key::of(code), &Code { owner, is_used: false });
            identity.save(tx);
            Ok(code)
        })
        .await
}

/// Cancels the code of the player in use, and gives them the `new` one, if any.
pub async fn replace_code(
    tx: &mut Transaction,
    identity: &mut Identity,
    new: Option<Key>,
) -> Result<(), Error> {
    let code = identity.pupil.as_mut().map_or(&mut identity.own.code, |number| &mut number.code);
    tx.delete_if_some(Kind::Code, code.take()).await?;
    *code = new;
    if identity.pupil.is_none() {
        identity.own.classes_since_code.clear();
    }
    Ok(())
}
