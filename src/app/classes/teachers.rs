//! Which browsers may run a class. Where a function is given a class to change, its caller stores
//! it.

use crate::{
    app::{
        error::Error,
        identity::Identity,
        records::{BrowserId, Class, OwnPlayer, SessionData, Teacher},
        transaction::Transaction,
    },
    store::{Key, Kind},
};

pub const MOST_CLASSES_TAUGHT: usize = 40;
const MOST_TEACHERS: usize = 30;
/// A teacher's use of a class is stored no more often than this.
const NOTE_USE_AFTER_SECONDS: u64 = 600;

/// The classes that any browser of this player may teach, oldest first.
pub async fn classes_of(tx: &mut Transaction, own: &OwnPlayer) -> Result<Vec<Class>, Error> {
    tx.preload(Kind::Class, own.classes.iter().map(|&id| Key::of(id)).collect()).await?;
    // A browser that has left may have made a code first, which still gives its classes.
    let is_theirs = |class: &Class| {
        own.code.is_some() || own.browsers.iter().any(|it| class.is_taught_in(it.id))
    };
    let mut classes = Vec::new();
    for &id in &own.classes {
        classes.extend(tx.get::<Class>(Key::of(id)).await?.filter(is_theirs));
    }
    Ok(classes)
}

/// Forgets the classes that the browser's own player has lost, and returns the rest, unless they
/// are too many.
pub async fn make_room(tx: &mut Transaction, identity: &mut Identity) -> Result<Vec<Class>, Error> {
    let classes = classes_of(tx, &identity.own).await?;
    identity.own.classes = classes.iter().map(|class| class.id).collect();
    if classes.len() >= MOST_CLASSES_TAUGHT {
        return Err(Error::TooManyClasses { most: MOST_CLASSES_TAUGHT });
    }
    Ok(classes)
}

/// Gives the class to this browser alone. If it has too many, the one that was used longest ago
/// gives way.
pub async fn add(
    tx: &mut Transaction,
    own: &mut OwnPlayer,
    class: &mut Class,
) -> Result<(), Error> {
    if !own.classes.contains(&class.id) {
        own.classes.push(class.id);
    }
    // At a shared computer, a pupil may have made that code.
    if own.code.is_some() && !own.classes_since_code.contains(&class.id) {
        own.classes_since_code.retain(|id| own.classes.contains(id));
        own.classes_since_code.push(class.id);
    }
    class.teachers.retain(|teacher| teacher.browser != tx.browser);
    if class.teachers.len() >= MOST_TEACHERS
        && let Some(idlest) = class.teachers.iter().copied().min_by_key(|teacher| teacher.last_used)
    {
        remove(tx, class, idlest.browser).await?;
    }
    class.teachers.push(Teacher { browser: tx.browser, last_used: tx.now.unix_time() });
    Ok(())
}

/// That browser's next page tells it so.
pub async fn remove(
    tx: &mut Transaction,
    class: &mut Class,
    browser: BrowserId,
) -> Result<(), Error> {
    class.teachers.retain(|teacher| teacher.browser != browser);
    let session = tx.get::<SessionData>(browser).await?.unwrap_or_default();
    tx.put(browser, &SessionData { lost_class: Some(class.code()), ..session });
    Ok(())
}

/// Notes that this browser has used the class, which also keeps the class from expiring. This
/// stores it.
pub fn note_use(tx: &mut Transaction, class: &mut Class) {
    let now = tx.now.unix_time();
    let is_due = |it: &&mut Teacher| {
        it.browser == tx.browser && now >= it.last_used + NOTE_USE_AFTER_SECONDS
    };
    if let Some(teacher) = class.teachers.iter_mut().find(is_due) {
        teacher.last_used = now;
        tx.put_if_possible(class.key(), class);
    }
    tx.renew(class.key(), class);
}
