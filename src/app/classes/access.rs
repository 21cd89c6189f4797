//! Finds a class for a browser, and checks what the browser is to it.

use crate::{
    app::{
        commit::Transaction,
        error::Error,
        identity::{Identity, check_has_not_lapsed, held_number},
        records::{Class, Number},
    },
    play::ClassCode,
    store::Key,
};

/// Only a stranger's wrong code counts as a guess.
pub async fn find_class(
    tx: &mut Transaction,
    identity: &Identity,
    code: ClassCode,
) -> Result<Class, Error> {
    let is_stranger =
        tx.session.pointers.number_in(code).is_none() && !identity.own.classes.contains(&code);
    if is_stranger {
        tx.app.guesses.check(tx.request.network, code)?;
    }
    let class = tx.get(Key::of(code)).await?;
    match class {
        Some(_) => tx.app.guesses.note_right_code(tx.request.network, code),
        None if is_stranger => tx.app.guesses.count_wrong_code(tx.request.network),
        None => {}
    }
    class.ok_or(Error::NoSuchClass)
}

/// The class, if the browser teaches it. That counts as using it.
pub async fn as_teacher(tx: &mut Transaction, code: ClassCode) -> Result<(Identity, Class), Error> {
    let identity = Identity::find(tx).await?;
    let class = find_class(tx, &identity, code).await?;
    if !identity.teaches(&class) {
        return Err(Error::NotTheTeacher);
    }
    tx.renew(class.key(), &class);
    Ok((identity, class))
}

/// The number that the browser holds in this class, whether or not it is the one in use.
pub async fn held_number_in(tx: &mut Transaction, class: &Class) -> Result<Option<Number>, Error> {
    let Some(id) = tx.session.pointers.number_in(class.code) else { return Ok(None) };
    let number = held_number(tx, id).await?;
    number.iter().try_for_each(|number| check_has_not_lapsed(tx, number))?;
    Ok(number)
}

/// A closed class still admits the browsers that have been in it.
pub fn admits(tx: &Transaction, class: &Class) -> bool {
    !class.is_closed || tx.session.pointers.number_in(class.code).is_some()
}
