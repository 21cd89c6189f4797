//! Puts right a number that was typed by mistake, by moving one sitting's work.

use super::{
    access::{as_teacher, find_class, held_number_in},
    moving::{self, MovedSitting},
    numbers, pairs,
    roster::numbers_of,
};
use crate::{
    app::{
        browser::Browser,
        error::Error,
        identity::{Identity, held_number},
        records::{Class, Number, NumberId, SETTLED, SessionData},
        sittings,
        transaction::Transaction,
    },
    play::ClassCode,
    problem::Problem,
};

/// A pupil moves their present sitting from the `wrong` number to the `right` one.
pub async fn correct(
    browser: &Browser,
    code: ClassCode,
    wrong: u8,
    right: u8,
) -> Result<(), Error> {
    let moved = browser
        .transact(async move |tx| {
            let identity = Identity::authenticate_unchecked(tx).await?;
            let class = find_class(tx, &identity, code).await?;
            let right = class.number(right);
            // The second half of a double click may still point at the wrong number.
            if let Some(number) = held_number(tx, right).await? {
                numbers::use_number(tx, right).await?;
                return movable_sittings(tx, &number).await;
            }
            let browser = tx.browser;
            let is_typed = |it: &Number| it.id.number == wrong && it.sitting_of(browser) != SETTLED;
            let mut from =
                held_number_in(tx, &class).await?.filter(is_typed).ok_or(Problem::NotAPupil)?;
            from.note_use(browser, tx.now);
            let (to, sitting) =
                (numbers::find_free(tx, &class, right).await?, from.sitting_of(browser));
            let moved = exchange(tx, class, (from, sitting), (to, None)).await?;
            numbers::use_number(tx, right).await.map(|()| moved)
        })
        .await?;
    rename_rivals(browser, &moved).await
}

/// A teacher moves any recent `sitting`. With `swap`, one of the other number's comes back the
/// other way: the one that it was last swapped with, or else the one that began closest to it.
pub async fn move_sitting(
    browser: &Browser,
    code: ClassCode,
    (from, sitting): (u8, u64),
    to: u8,
    swap: bool,
) -> Result<(), Error> {
    let moved = browser
        .transact(async move |tx| {
            let (_, class) = as_teacher(tx, code).await?;
            let [from, to] = [from, to].map(|number| class.number(number));
            let (from, to) = (numbers::load(tx, from).await?, numbers::load(tx, to).await?);
            let own = sittings::load(tx, &from).await?;
            // After the first half of a double click, the sitting is no longer there.
            let Some((_, gains)) = own.movable().find(|it| it.0 == sitting && from.id != to.id)
            else {
                return Ok(
                    [movable_sittings(tx, &from).await?, movable_sittings(tx, &to).await?].concat()
                );
            };
            let others = sittings::load(tx, &to).await?;
            let typed = to.holds.iter().map(|hold| hold.sitting);
            let returned = (others.movable().map(|it| it.0).chain(typed))
                .filter(|&id| swap && id != SETTLED)
                .min_by_key(|&id| (Some(id) != gains.swapped_with, id.abs_diff(sitting)));
            exchange(tx, class, (from, sitting), (to, returned)).await
        })
        .await?;
    rename_rivals(browser, &moved).await
}

/// Both sittings are taken before either is given, so that two who have swapped can even be playing
/// each other. Returns each, with its new number.
async fn exchange(
    tx: &mut Transaction,
    mut class: Class,
    (mut one, sitting): (Number, u64),
    (mut other, returned): (Number, Option<u64>),
) -> Result<Vec<(u64, NumberId)>, Error> {
    for number in [&one, &other] {
        pairs::stop_waiting(tx, &mut class, number.id.number).await?;
    }
    let there = moving::take(tx, &mut one, sitting).await?;
    let back = match returned {
        Some(sitting) => Some(moving::take(tx, &mut other, sitting).await?),
        None => None,
    };
    let (mut matches, mut new_numbers) = (Vec::new(), Vec::new());
    for (number, moved, swapped_with) in
        [(&mut other, Some(there), returned), (&mut one, back, Some(sitting))]
    {
        let Some(mut moved) = moved else { continue };
        moved.gains.iter_mut().for_each(|gains| gains.swapped_with = swapped_with);
        pairs::renumber(tx, &mut class, &mut moved.seats, number).await?;
        matches.extend(moved.seats.iter().map(|seat| seat.match_id));
        new_numbers.push((moved.id, number.id));
        point_machine_at(tx, &moved, number.id).await?;
        moving::give(tx, number, moved).await?;
    }
    // A number is in at most one of this round's pairs. Its other game can still be finished.
    let kept =
        Vec::from_iter(class.pairs.iter().copied().filter(|pair| matches.contains(&pair.match_id)));
    class.pairs.retain(|pair| {
        kept.contains(pair)
            || !kept
                .iter()
                .any(|it| it.has(pair.host) || pair.guest.is_some_and(|guest| it.has(guest)))
    });
    class.version += 1;
    tx.put(one.id.key(), &one);
    tx.put(other.id.key(), &other);
    tx.put(class.key(), &class);
    Ok(new_numbers)
}

/// Each with the number that it is on.
async fn movable_sittings(
    tx: &mut Transaction,
    number: &Number,
) -> Result<Vec<(u64, NumberId)>, Error> {
    Ok(sittings::load(tx, number).await?.movable().map(|(id, _)| (id, number.id)).collect())
}

/// Makes partners' games name the number that each of these sittings is on. Each partner has a
/// commit of their own, since one for all would lose its race against pupils who are playing.
///
/// A double click can cut this short, so its second half does it again.
async fn rename_rivals(browser: &Browser, sittings: &[(u64, NumberId)]) -> Result<(), Error> {
    let Some(&(_, NumberId { class, .. })) = sittings.first() else { return Ok(()) };
    for mut partner in numbers_of(browser.app(), class).await? {
        let id = partner.id;
        if partner.rename_rivals(sittings) {
            browser
                .transact(async move |tx| {
                    let mut partner = numbers::load(tx, id).await?;
                    partner.rename_rivals(sittings);
                    tx.put(id.key(), &partner);
                    Ok(())
                })
                .await?;
        }
    }
    Ok(())
}

/// So that a pupil whose sitting the teacher has moved carries on under the right number.
async fn point_machine_at(
    tx: &mut Transaction,
    moved: &MovedSitting,
    number: NumberId,
) -> Result<(), Error> {
    if let Some(hold) = moved.hold.filter(|hold| hold.browser != tx.browser)
        && let Some(mut session) = tx.get::<SessionData>(hold.browser).await?
        && session.in_use == Some(moved.from.id)
    {
        session.use_number(number);
        tx.put(hold.browser, &session);
    }
    Ok(())
}
