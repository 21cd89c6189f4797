//! Making a class, and what its teacher's buttons do.

use std::sync::Arc;

use super::{access::as_teacher, pairs, views::roster};
use crate::{
    app::{
        browser::Browser,
        commit::Transaction,
        error::{Error, Refusal},
        identity::{Identity, taught_classes},
        records::{Class, HoldKind, Number, NumberId, Plan},
        state::App,
    },
    play::{ClassCode, TeacherKey},
    store::{Key, Kind},
};

pub const MOST_CLASSES_TAUGHT: usize = 40;
/// How many codes are tried before the site counts as full.
const CODE_ATTEMPTS: u8 = 20;

pub enum TeacherAction {
    Change(Plan),
    /// Ends the round with this number, so that a double click ends only one.
    EndRound(u64),
    Free(u8),
    FreeAll,
    /// Frees a number, and erases its work.
    Clear(u8),
    SetClosed(bool),
    /// Leaves only this teacher, and cancels the key.
    RemoveOtherTeachers,
    Delete,
}

/// Makes a class, which the browser's own player teaches. Both halves of a double click have the same
/// `fingerprint`, and so make the same one.
pub async fn create(browser: &Browser, plan: &Plan, fingerprint: &str) -> Result<ClassCode, Error> {
    browser
        .transact(async move |tx| {
            let mut identity = Identity::find(tx).await?;
            tx.session.pointers.in_use = None;
            for attempt in 0..CODE_ATTEMPTS {
                let code =
                    ClassCode::from_random(tx.browser.child(fingerprint).child([attempt]).to_id());
                match tx.get::<Class>(Key::of(code)).await? {
                    Some(class) if !identity.own_player_teaches(&class) => continue,
                    Some(_) => {}
                    None => {
                        make_room_to_teach(tx, &mut identity).await?;
                        identity.own.classes.push(code);
                        tx.put(Key::of(code), &Class::new(code, plan.clone(), identity.own_key));
                    }
                }
                identity.save_own(tx);
                return Ok(code);
            }
            Err(Error::Full(Kind::Class))
        })
        .await
}

/// Forgets the classes that the browser's own player has lost, and refuses if too many are left.
pub async fn make_room_to_teach(
    tx: &mut Transaction,
    identity: &mut Identity,
) -> Result<(), Error> {
    let taught = taught_classes(tx, identity.own_key, &identity.own).await?;
    identity.own.classes = taught.iter().map(|class| class.code).collect();
    if taught.len() >= MOST_CLASSES_TAUGHT {
        return Err(Error::TooManyClasses { most: MOST_CLASSES_TAUGHT });
    }
    Ok(())
}

pub async fn act(browser: &Browser, code: ClassCode, action: &TeacherAction) -> Result<(), Error> {
    if let TeacherAction::FreeAll = action {
        return free_all(browser, code).await;
    }
    browser
        .transact(async move |tx| {
            let (mut identity, mut class) = as_teacher(tx, code).await?;
            match *action {
                TeacherAction::Change(ref plan) if !class.plan.is_same_as(plan) => {
                    pairs::start_round(tx, &mut class).await?;
                    class.plan = plan.clone();
                }
                TeacherAction::EndRound(round) if round == class.round => {
                    pairs::start_round(tx, &mut class).await?;
                }
                TeacherAction::Change(_) | TeacherAction::EndRound(_) | TeacherAction::FreeAll => {}
                TeacherAction::Free(number) => {
                    let number = free(tx, &mut class, number).await?;
                    tx.put(number.id.key(), &number);
                }
                TeacherAction::Clear(number) => {
                    let id = free(tx, &mut class, number).await?.id;
                    tx.put(id.key(), &Number::unused(id));
                }
                TeacherAction::SetClosed(is_closed) => class.is_closed = is_closed,
                TeacherAction::RemoveOtherTeachers => {
                    class.teachers = vec![identity.own_key];
                    class.key_hash = None;
                }
                TeacherAction::Delete => {
                    identity.own.classes.retain(|&other| other != code);
                    identity.save_own(tx);
                    return tx.delete(Kind::Class, class.key()).await;
                }
            }
            tx.put(class.key(), &class);
            Ok(())
        })
        .await
}

/// The number, as it is with no browser and no code. The caller stores it.
async fn free(tx: &mut Transaction, class: &mut Class, number: u8) -> Result<Number, Error> {
    let stored = tx.get::<Number>(class.number(number).key()).await?;
    let mut number = stored.ok_or(Refusal::NumberUnused(number))?;
    pairs::withdraw(tx, class, &number).await?;
    tx.delete_any(Kind::Code, number.code.take()).await?;
    number.holds.clear();
    Ok(number)
}

/// Frees the numbers that were typed. Pupils' own phones keep theirs.
///
/// Each number has a commit of its own. One commit for all would lose every race against sixty pupils
/// who are playing.
async fn free_all(browser: &Browser, code: ClassCode) -> Result<(), Error> {
    browser.transact(async move |tx| as_teacher(tx, code).await.map(drop)).await?;
    for line in roster(browser.app(), code).await? {
        let id = NumberId { class: code, number: line.number };
        browser
            .transact(async move |tx| {
                let (_, mut class) = as_teacher(tx, code).await?;
                if let Some(mut number) = tx.get::<Number>(id.key()).await? {
                    pairs::withdraw(tx, &mut class, &number).await?;
                    number.holds.retain(|hold| hold.kind == HoldKind::Linked);
                    tx.put(id.key(), &number);
                    tx.put(class.key(), &class);
                }
                Ok(())
            })
            .await?;
    }
    Ok(())
}

/// Makes a teacher's key, and cancels the last. The same form, sent again by a double click or a reload,
/// gives the same key for as long as that is the latest. `replaced` is the class's `keys_made` when the form was drawn.
pub async fn make_key(
    browser: &Browser,
    code: ClassCode,
    replaced: u64,
    fingerprint: &str,
) -> Result<TeacherKey, Error> {
    browser
        .transact(async move |tx| {
            let (_, class) = as_teacher(tx, code).await?;
            let secret = Key::of(code).child(tx.session.id.to_le_bytes()).child(fingerprint);
            let key = TeacherKey::new(code, secret.to_id());
            // An old form must not bring back a key that has been cancelled.
            let is_current = class.keys_made == replaced || class.key_hash == Some(Key::of(key));
            Ok(set_key(
                tx,
                class,
                if is_current { key } else { TeacherKey::new(code, rand::random()) },
            ))
        })
        .await
}

/// As [`make_key`], for the host, who needs no right to the class.
pub async fn issue_key(app: Arc<App>, code: ClassCode) -> Result<TeacherKey, Error> {
    Browser::none(app)
        .transact(async move |tx| {
            let class = tx.get(Key::of(code)).await?.ok_or(Error::NoSuchClass)?;
            Ok(set_key(tx, class, TeacherKey::new(code, rand::random())))
        })
        .await
}

fn set_key(tx: &mut Transaction, mut class: Class, key: TeacherKey) -> TeacherKey {
    if class.key_hash.replace(Key::of(key)) != class.key_hash {
        class.keys_made += 1;
    }
    tx.put(class.key(), &class);
    key
}
