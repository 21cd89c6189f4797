//! Taking a number, confirming it and giving it back.

use super::{
    access::{admits, class_by_code, find_class, held_number_in},
    pairs,
};
use crate::{
    app::{
        browser::Browser,
        error::Error,
        identity::{Identity, held_number, held_numbers},
        records::{Class, HoldKind, Number, NumberId},
        sittings,
        transaction::Transaction,
    },
    play::{ClassCode, ClassId},
    problem::Problem,
    store::Key,
};

/// A browser that joins more classes than this gives back its number in the oldest.
const MOST_CLASSES_ATTENDED: usize = 40;

pub async fn join(browser: &Browser, code: ClassCode, number: u8) -> Result<(), Error> {
    browser
        .transact(async move |tx| {
            let (mut identity, class) = open_class(tx, code).await?;
            let id = class.number(number);
            match held_number_in(tx, &class).await? {
                // A second tab, or the second half of a double click.
                Some(own) if own.id == id => {}
                Some(_) => return Err(Problem::HasANumber.into()),
                None => {
                    let number = take(tx, &class, id).await?;
                    tx.put(id.key(), &number);
                }
            }
            use_number(tx, id).await?;
            // The browser's own player keeps its cookie alive, so it must exist.
            identity.save_own(tx);
            Ok(())
        })
        .await
}

/// Answers "Are you number 5?" with yes. That begins a new sitting, since this may be another pupil
/// who has said yes by mistake. False if the class's code must be typed first.
pub async fn confirm(browser: &Browser, code: ClassCode, number: u8) -> Result<bool, Error> {
    browser
        .transact(async move |tx| {
            let Some(class) = class_by_code(tx, code).await? else { return Ok(false) };
            let id = class.number(number);
            // The code may have been replaced to keep this very browser out.
            let may_retake = tx.session.data.in_use == Some(id) && class.later_codes.is_empty();
            if held_number(tx, id).await?.is_none() && !may_retake {
                return Ok(false);
            }
            let number = take(tx, &class, id).await?;
            tx.put(id.key(), &number);
            Ok(true)
        })
        .await
}

pub async fn give_back(browser: &Browser, code: ClassCode, number: u8) -> Result<(), Error> {
    browser
        .transact(async move |tx| {
            let id = id_of(tx, code, number).await?;
            release(tx, id).await
        })
        .await
}

/// It does not say whether there is such a class, so it is of no use for guessing codes.
async fn id_of(tx: &mut Transaction, code: ClassCode, number: u8) -> Result<NumberId, Error> {
    let class = class_by_code(tx, code).await?.map_or(ClassId(code), |class| class.id);
    Ok(NumberId { class, number })
}

/// Ends this browser's hold. A game with a partner goes on, since the pupil may only be changing
/// computers.
pub async fn release(tx: &mut Transaction, id: NumberId) -> Result<(), Error> {
    tx.session.data.in_use.take_if(|in_use| *in_use == id);
    let Some(mut number) = held_number(tx, id).await? else { return Ok(()) };
    number.release(tx.browser);
    tx.put(id.key(), &number);
    if let Some(mut class) = tx.get::<Class>(Key::of(id.class)).await? {
        pairs::stop_waiting(tx, &mut class, id.number).await?;
        tx.put(class.key(), &class);
    }
    Ok(())
}

/// Makes the browser's pages play as a number that it holds. The session middleware saves that
/// choice once the handler has returned.
pub async fn use_number(tx: &mut Transaction, id: NumberId) -> Result<(), Error> {
    tx.session.data.use_number(id);
    if tx.session.data.numbers.len() > MOST_CLASSES_ATTENDED {
        let oldest = tx.session.data.numbers.remove(0);
        release(tx, oldest).await?;
    }
    Ok(())
}

/// The number, as it is once this browser has typed it. The caller stores it.
async fn take(tx: &mut Transaction, class: &Class, id: NumberId) -> Result<Number, Error> {
    let mut number = find_free(tx, class, id).await?;
    if number.hold(tx.browser).is_none_or(|hold| hold.has_lapsed(tx.now)) {
        // Saying yes is not joining, so any news of the class stays news.
        number.round = number.hold(tx.browser).map_or(class.round, |_| number.round);
        sittings::begin(tx, &mut number).await?;
        tx.renew(class.key(), class);
    }
    Ok(number)
}

/// The number, unless this browser may not type it.
pub(super) async fn find_free(
    tx: &mut Transaction,
    class: &Class,
    id: NumberId,
) -> Result<Number, Error> {
    let number = load(tx, id).await?;
    match number.hold(tx.browser) {
        Some(_) => Ok(number),
        None if !admits(tx, class) || class.is_closed && !number.is_used => {
            Err(Problem::ClassClosed.into())
        }
        None if number.is_taken(tx.now) => Err(Problem::NumberTaken(id.number).into()),
        None => Ok(number),
    }
}

/// For the class's own address. Whoever opens that is not the pupil who typed a number here in
/// another class, so that number is given back, and nobody is asked about it.
pub(super) async fn open_class(
    tx: &mut Transaction,
    code: ClassCode,
) -> Result<(Identity, Class), Error> {
    let identity = Identity::authenticate_unchecked(tx).await?;
    let class = find_class(tx, &identity, code).await?;
    if tx.is_automatic {
        return Ok((identity, class));
    }
    if identity.lost.is_some_and(|id| id.class != class.id || identity.may_teach(&class)) {
        tx.session.data.in_use = None;
    }
    for number in held_numbers(tx).await? {
        if number.id.class != class.id
            && number.hold(tx.browser).is_some_and(|it| it.kind == HoldKind::Typed)
        {
            release(tx, number.id).await?;
        }
    }
    Ok((Identity::authenticate_unchecked(tx).await?, class))
}

/// An unused number, if none is stored.
pub(super) async fn load(tx: &mut Transaction, id: NumberId) -> Result<Number, Error> {
    Ok(tx.get(id.key()).await?.unwrap_or_else(|| Number::unused(id)))
}
