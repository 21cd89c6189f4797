//! Taking a number, correcting it, confirming it and giving it back.

use super::{
    access::{admits, class_by_code, find_class, held_number_in},
    pairs,
};
use crate::{
    app::{
        browser::Browser,
        error::Error,
        identity::{Identity, held_number},
        matches::seats,
        recording,
        records::{Class, HoldKind, Number, NumberId, Usage},
        transaction::Transaction,
    },
    play::{ClassCode, ClassId},
    problem::Problem,
    store::{Key, Kind},
};

/// A browser that joins more classes than this gives back its number in the oldest.
const MOST_CLASSES_ATTENDED: usize = 40;

pub async fn join(browser: &Browser, code: ClassCode, number: u8) -> Result<(), Error> {
    browser
        .transact(async move |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            let class = find_class(tx, &identity, code).await?;
            let id = class.number(number);
            match held_number_in(tx, &class).await? {
                // A second tab, or the second half of a double click.
                Some(own) if own.id == id => {}
                Some(_) => return Err(Problem::HasANumber.into()),
                None if !admits(tx, &class) => return Err(Problem::ClassClosed.into()),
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

/// Swaps the number that was typed by mistake for the right one. The work goes along, unless some
/// of it may be another pupil's.
pub async fn correct(
    browser: &Browser,
    code: ClassCode,
    wrong: u8,
    right: u8,
) -> Result<(), Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::authenticate(tx).await?;
            let mut class = find_class(tx, &identity, code).await?;
            let right = class.number(right);
            // The second half of a double click may still point at the wrong number.
            if held_number(tx, right).await?.is_some() {
                return use_number(tx, right).await;
            }
            let held = held_number_in(tx, &class).await?.filter(|it| it.id.number == wrong);
            let mut old = held.ok_or(Problem::NotAPupil)?;
            let mut new = take(tx, &class, right).await?;
            pairs::stop_waiting(tx, &mut class, wrong).await?;

            let is_typed = old.hold(tx.browser).is_some_and(|hold| hold.kind == HoldKind::Typed);
            if is_typed
                && old.usage == Usage::Once
                && !seats::are_opponents(tx, &old.player, &new.player).await?
            {
                pairs::renumber(tx, &mut class, &old, right.number).await?;
                tx.delete_if_some(Kind::Code, old.code).await?;
                recording::move_all(tx, &old, &mut new).await?;
                let blank = Number::unused(old.id);
                new.take_over(std::mem::replace(&mut old, blank), tx.now);
            }
            old.release(tx.browser);
            tx.put(old.id.key(), &old);
            tx.put(right.key(), &new);
            tx.put(class.key(), &class);
            use_number(tx, right).await
        })
        .await
}

/// Answers "Are you number 5?" with yes. False if this browser has lost the number meanwhile.
pub async fn confirm(browser: &Browser, code: ClassCode, number: u8) -> Result<bool, Error> {
    browser
        .transact(async move |tx| {
            let id = id_of(tx, code, number).await?;
            let Some(mut number) = held_number(tx, id).await? else { return Ok(false) };
            if number.hold(tx.browser).is_some_and(|hold| hold.has_lapsed(tx.now)) {
                // It counts as typed again, since this may be another pupil who has said yes by mistake.
                number.give_to(tx.browser, HoldKind::Typed, tx.now);
                tx.put(id.key(), &number);
            }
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

/// Ends this browser's hold. A game with a partner goes on, since the pupil may only be changing computers.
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

/// Makes the browser's pages play as a number that it holds. The session middleware saves that choice
/// once the handler has returned.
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
    let mut number = tx.get(id.key()).await?.unwrap_or_else(|| Number::unused(id));
    if number.hold(tx.browser).is_some_and(|hold| !hold.has_lapsed(tx.now)) {
        return Ok(number);
    }
    if number.is_taken(tx.now) {
        return Err(Problem::NumberTaken(id.number).into());
    }
    number.give_to(tx.browser, HoldKind::Typed, tx.now);
    number.round = class.round;
    tx.renew(class.key(), class);
    Ok(number)
}
