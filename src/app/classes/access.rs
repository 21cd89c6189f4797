//! Finds a class for a browser, and checks what the browser is to it.

use super::teachers;
use crate::{
    app::{
        error::Error,
        identity::{Identity, check_has_not_lapsed, held_number},
        records::{Class, LaterCode, Number},
        transaction::Transaction,
    },
    play::{ClassCode, ClassId},
    store::{Key, Kind},
};

/// The class that has or once had this code.
pub async fn class_by_code(tx: &mut Transaction, code: ClassCode) -> Result<Option<Class>, Error> {
    if let Some(class) = tx.get(Key::of(code)).await? {
        return Ok(Some(class));
    }
    match tx.get(LaterCode::key(code)).await? {
        Some(LaterCode { class }) => tx.get(Key::of(class)).await,
        None => Ok(None),
    }
}

/// A code that has been replaced works only for the class's teachers, and for browsers that hold a
/// number in it. A stranger's wrong code is counted against their network's limit on guesses.
pub async fn find_class(
    tx: &mut Transaction,
    identity: &Identity,
    code: ClassCode,
) -> Result<Class, Error> {
    let class = class_by_code(tx, code).await?;
    let id = class.as_ref().map_or(ClassId(code), |class| class.id);
    let number = tx.session.data.number_in(id);
    let is_stranger = number.is_none() && !identity.own.classes.contains(&id);
    if is_stranger {
        tx.app.guesses.check(tx.network, code)?;
    }
    match class {
        Some(class) if class.code() == code => {
            tx.app.guesses.note_right_code(tx.network, code);
            Ok(class)
        }
        None if tx.has_row(Kind::Class, Key::of(code)) => Err(Error::ClassDamaged),
        _ if is_stranger => {
            tx.app.guesses.count_wrong_code(tx.network);
            Err(Error::NoSuchClass)
        }
        None => Err(Error::ClassDeleted),
        Some(class) if identity.may_teach(&class) => Ok(class),
        Some(class) => match number {
            Some(number) if held_number(tx, number).await?.is_some() => Ok(class),
            _ => Err(Error::NoSuchClass),
        },
    }
}

/// The class, if the browser teaches it. That counts as using it.
pub async fn as_teacher(tx: &mut Transaction, code: ClassCode) -> Result<(Identity, Class), Error> {
    let identity = Identity::authenticate(tx).await?;
    let mut class = find_class(tx, &identity, code).await?;
    if !identity.teaches(&class) {
        return Err(Error::NotTheTeacher);
    }
    teachers::note_use(tx, &mut class);
    Ok((identity, class))
}

/// The number that the browser holds in this class, whether or not it is the one in use.
pub async fn held_number_in(tx: &mut Transaction, class: &Class) -> Result<Option<Number>, Error> {
    let Some(id) = tx.session.data.number_in(class.id) else { return Ok(None) };
    let number = held_number(tx, id).await?;
    number.iter().try_for_each(|number| check_has_not_lapsed(tx, number, class))?;
    Ok(number)
}

/// A closed class still admits the browsers that have been in it, to the numbers that it has.
pub fn admits(tx: &Transaction, class: &Class) -> bool {
    !class.is_closed || tx.session.data.number_in(class.id).is_some()
}
