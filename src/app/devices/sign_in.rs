//! Using a code or a teacher's key.
//!
//! Either gives the browser a new session id, so a copy of its old cookie gains nothing. The new id
//! follows from the old one and the secret, so both halves of a double click get the same.

use super::merge::{merge, share_classes};
use crate::{
    app::{
        browser::Browser,
        classes::{numbers, teachers},
        error::Error,
        identity::{Identity, held_number, held_numbers},
        matches::seats,
        records::{
            BrowserId, Class, Code, CodeOwner, Hold, HoldKind, Number, OwnPlayer, SETTLED,
            SessionData,
        },
        transaction::Transaction,
    },
    play::{ClassCode, DeviceCode, TeacherKey},
    problem::Problem,
    store::{Key, Kind},
};

/// A number that is linked to more devices than this loses the one that was used longest ago. The
/// first stays, since whoever types the number can link more.
const MOST_DEVICES: usize = 10;

#[derive(Clone, Copy)]
pub enum Secret {
    Code(DeviceCode),
    Key(TeacherKey),
}

/// What a secret gives this browser.
#[derive(Clone, Copy)]
pub enum SignIn {
    /// Nothing, because the browser is that player already.
    Done,
    Player,
    Number(u8),
    Class(ClassCode),
}

/// A secret that works, with the record that it opens.
enum Grant {
    Done,
    Player { key: Key, owner: Box<OwnPlayer>, made_in: BrowserId },
    Number(Box<Number>),
    Class(Box<Class>),
}

impl Secret {
    pub fn read(text: &str) -> Option<Self> {
        DeviceCode::read(text).map(Self::Code).or_else(|| TeacherKey::read(text).map(Self::Key))
    }

    fn hash(self) -> Key {
        match self {
            Self::Code(code) => Key::of(code),
            Self::Key(key) => Key::of(key),
        }
    }
}

impl std::fmt::Display for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Code(code) => code.fmt(f),
            Self::Key(key) => key.fmt(f),
        }
    }
}

/// Whether this is a class's latest key, whoever is at the browser.
pub async fn is_valid_key(browser: &Browser, key: TeacherKey) -> Result<bool, Error> {
    browser.transact(async move |tx| Ok(class_of(tx, key).await?.is_some())).await
}

async fn class_of(tx: &mut Transaction, key: TeacherKey) -> Result<Option<Class>, Error> {
    let class = tx.get::<Class>(Key::of(key.class())).await?;
    Ok(class.filter(|it| it.key_hash == Some(Secret::Key(key).hash())))
}

/// Says what [`sign_in`] would do, and changes nothing.
pub async fn check_secret(browser: &Browser, secret: Secret) -> Result<SignIn, Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::authenticate(tx).await?;
            Ok(match find_grant(tx, &identity, secret).await? {
                Grant::Done => SignIn::Done,
                Grant::Player { .. } => SignIn::Player,
                Grant::Number(number) => SignIn::Number(number.id.number),
                Grant::Class(class) => SignIn::Class(class.code()),
            })
        })
        .await
}

pub async fn sign_in(browser: &Browser, secret: Secret) -> Result<(), Error> {
    browser
        .transact(async move |tx| {
            let new_id = secret.hash().child(tx.session.id.to_le_bytes()).to_id();
            let identity = Identity::authenticate(tx).await;
            let grant = match &identity {
                Ok(identity) => find_grant(tx, identity, secret).await,
                Err(error) => Err(error.clone()),
            };
            // This is read last, so that it is found if the other half of a double click is what
            // changed the records above.
            let new_id = match tx.get(Key::of(new_id)).await? {
                Some(session) if tx.is_just_made(Kind::Session, Key::of(new_id)) => {
                    (tx.session.id, tx.session.data) = (new_id, session);
                    return Ok(());
                }
                // This is no double click but a copy of the old cookie, which must not get the new
                // one.
                Some(_) => rand::random(),
                None => new_id,
            };
            let (mut identity, grant) = (identity?, grant?);
            if !matches!(grant, Grant::Number(_) | Grant::Done) {
                tx.session.data.in_use = None;
            }
            match grant {
                Grant::Done => return Ok(()),
                Grant::Class(class) if identity.may_teach(&class) => return Ok(()),
                Grant::Class(mut class) => {
                    teachers::make_room(tx, &mut identity).await?;
                    teachers::add(tx, &mut identity.own, &mut class).await?;
                    tx.put(class.key(), &*class);
                }
                Grant::Number(number) => link_to_number(tx, *number).await?,
                Grant::Player { key, owner, made_in } => {
                    merge(tx, &mut identity, key, *owner).await?;
                    share_classes(tx, &mut identity.own, made_in).await?;
                }
            }
            if let Some(code) = tx.get::<Code>(secret.hash()).await? {
                tx.put(secret.hash(), &Code { is_used: true, ..code });
            }
            change_session_id(tx, identity, new_id).await
        })
        .await
}

async fn find_grant(
    tx: &mut Transaction,
    identity: &Identity,
    secret: Secret,
) -> Result<Grant, Error> {
    let hash = Some(secret.hash());
    if let Secret::Key(key) = secret {
        return Ok(Grant::Class(class_of(tx, key).await?.ok_or(Problem::UnknownCode)?.into()));
    }
    let code: Code = tx.get(secret.hash()).await?.ok_or(Problem::UnknownCode)?;
    match code.owner {
        // Another of the player's browsers may have classes that this one has not.
        CodeOwner::Player { key, made_in }
            if key == identity.own_key
                && identity.pupil.is_none()
                && (code.is_used || !has_more_classes(tx, identity, made_in).await?) =>
        {
            Ok(Grant::Done)
        }
        CodeOwner::Number(id) if tx.session.visitor.playing_as.number() == Some(id) => {
            Ok(Grant::Done)
        }
        _ if code.is_used => Err(Problem::UsedCode.into()),
        CodeOwner::Player { key, made_in } => {
            let owner = tx.get::<OwnPlayer>(key).await?.filter(|owner| owner.code == hash);
            let owner = owner.ok_or(Problem::UnknownCode)?;
            if key != identity.own_key
                && seats::are_opponents(tx, &identity.own.player, &owner.player).await?
            {
                return Err(Problem::BothInOneMatch.into());
            }
            Ok(Grant::Player { key, owner: owner.into(), made_in })
        }
        CodeOwner::Number(id) => {
            let number = tx.get::<Number>(id.key()).await?.filter(|number| number.code == hash);
            let number = number.ok_or(Problem::UnknownCode)?;
            if let Some(other) = tx.session.data.number_in(id.class).filter(|&other| other != id)
                && let Some(hold) = held_number(tx, other).await?.and_then(|it| it.hold(tx.browser))
                && !hold.has_lapsed(tx.now)
            {
                return Err(Problem::BothInOneClass.into());
            }
            Ok(Grant::Number(number.into()))
        }
    }
}

async fn has_more_classes(
    tx: &mut Transaction,
    identity: &Identity,
    other: BrowserId,
) -> Result<bool, Error> {
    let classes = teachers::classes_of(tx, &identity.own).await?;
    Ok(classes.iter().any(|class| class.is_taught_in(other) && !identity.may_teach(class)))
}

/// The browser gets that number and nothing else.
async fn link_to_number(tx: &mut Transaction, mut number: Number) -> Result<(), Error> {
    if let Some(lapsed) = tx.session.data.number_in(number.id.class).filter(|&id| id != number.id) {
        numbers::release(tx, lapsed).await?;
    }
    let idlest = number.devices().skip(1).min_by_key(|hold| hold.last_used);
    if let Some(idlest) = idlest.filter(|_| number.devices().count() >= MOST_DEVICES) {
        number.release(idlest.browser);
    }
    let (browser, last_used) = (tx.browser, tx.now.unix_time());
    number.add_hold(Hold { browser, kind: HoldKind::Linked, last_used, sitting: SETTLED });
    tx.put(number.id.key(), &number);
    numbers::use_number(tx, number.id).await
}

/// Moves the browser's player, numbers, classes, code and session to the new id.
async fn change_session_id(
    tx: &mut Transaction,
    mut identity: Identity,
    new_id: u128,
) -> Result<(), Error> {
    let (old, new) = (tx.browser, Key::of(new_id));
    for mut number in held_numbers(tx).await? {
        number.holds.iter_mut().filter(|hold| hold.browser == old).for_each(|it| it.browser = new);
        tx.put(number.id.key(), &number);
    }
    for mut class in teachers::classes_of(tx, &identity.own).await? {
        class.teachers.iter_mut().filter(|it| it.browser == old).for_each(|it| it.browser = new);
        class.key_made_in = class.key_made_in.map(|id| if id == old { new } else { id });
        tx.put(class.key(), &class);
    }
    if let Some(key) = identity.own.code
        && let Some(mut code) = tx.get::<Code>(key).await?
        && let CodeOwner::Player { made_in, .. } = &mut code.owner
        && *made_in == old
    {
        *made_in = new;
        tx.put(key, &code);
    }
    identity.own.browsers.iter_mut().filter(|browser| browser.id == old).for_each(|it| it.id = new);
    (tx.session.id, tx.browser) = (new_id, new);
    identity.save_own(tx);
    tx.delete(Kind::Session, old).await?;
    let session: SessionData = tx.session.data.clone();
    tx.put(new, &session);
    Ok(())
}
