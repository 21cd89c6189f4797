//! Pairs pupils into ordinary matches. A pupil who is waiting is the host of one that nobody has
//! joined.
//!
//! Where a function is given a class or a number to change, its caller stores them.

use std::{collections::HashMap, sync::Arc};

use super::{partners::choose_partner, roster::numbers_of};
use crate::{
    app::{
        browser::Browser,
        error::Error,
        matches::seats::{self, HeldSeat},
        records::{Class, Number, Pair, Wait},
        state::App,
        transaction::Transaction,
    },
    play::{Match, MatchId, MatchStage, Pairing, Role, Seat},
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// A pupil waits this long for a new partner who is finishing a game, and then takes one that they
/// have had.
const PATIENCE_SECONDS: u64 = 45;
/// They wait only this long for one who is not playing, and so may have walked away.
const SHORT_PATIENCE_SECONDS: u64 = 10;
/// Games from earlier rounds can still be finished, up to this many.
const MOST_UNFINISHED: usize = 10;
/// A waiting pupil is noted as seen no more often than this.
const NOTE_AFTER_SECONDS: u64 = 5;

/// The number's match: the one of this round that is under way, or else one with a new partner, or
/// else one in which it waits.
pub async fn pair_up(
    tx: &mut Transaction,
    class: &mut Class,
    number: &mut Number,
) -> Result<MatchId, Error> {
    let (own, mut wait) = (number.id.number, Wait::begin(false, tx.now));
    let mut invitation = None;
    if let Some(pair) = class.pair_of(own) {
        match tx.get::<Match>(Key::of(pair.match_id)).await?.map(|state| state.stage()) {
            Some(MatchStage::Playing) => return Ok(pair.match_id),
            Some(MatchStage::Invitation) if let Some(earlier) = class.wait_of(own) => {
                earlier.seen_at = wait.seen_at;
                (wait, invitation) = (*earlier, Some(pair.match_id));
            }
            _ => wait.has_played = pair.guest.is_some(),
        }
    }
    let host = find_host(&tx.app, class, number, wait, tx.now).await?;
    if let Some(id) = invitation.filter(|_| host.is_none()) {
        return Ok(id);
    }
    leave_earlier_matches(tx, class, number).await?;
    if let Some(host) = host
        && join(tx, class, number, host).await?
    {
        return Ok(host.match_id);
    }
    let id = MatchId(rand::random());
    let seat = add_seat(tx, number, id).await?;
    let mut state = Match::new(&class.activity().deal(), seat.token);
    state.pairing = Some(Pairing {
        class: class.id,
        assignment: class.assignment.id,
        host: own,
        guest: None,
        turn_began_at: 0,
    });
    tx.put(Key::of(id), &state);
    class.pairs.push(Pair { match_id: id, host: own, guest: None, wait: Some(wait) });
    Ok(id)
}

/// Notes that the pupil who is waiting in this match is still there, and pairs them if that is now
/// right. Nobody else has the match's id, so it needs no cookie.
pub async fn keep_waiting(app: Arc<App>, id: MatchId) -> Result<(), Error> {
    let state = app.read::<Match>(vec![Key::of(id)]).await?.pop();
    let Some(pairing) = state.and_then(|state| state.pairing) else { return Ok(()) };
    let _turn = app.wait_to_pair(pairing.class).await;
    Browser::none(app.clone())
        .transact(async move |tx| {
            let Some(mut class) = tx.get::<Class>(Key::of(pairing.class)).await? else {
                return Ok(());
            };
            let is_due = |wait: Wait| tx.now.unix_time() >= wait.seen_at + NOTE_AFTER_SECONDS;
            if class.pairs.iter().any(|pair| pair.match_id == id && pair.wait.is_some_and(is_due))
                && let Some(mut number) = tx.get::<Number>(class.number(pairing.host).key()).await?
            {
                pair_up(tx, &mut class, &mut number).await?;
                tx.put(number.id.key(), &number);
                tx.put(class.key(), &class);
            }
            Ok(())
        })
        .await
}

/// The waiting pupil whom this one should join, if any.
///
/// The other numbers are read outside the transaction, or it would lose its race against every move
/// in the class. Their partners change only together with the class, which is in it.
async fn find_host(
    app: &App,
    class: &Class,
    number: &Number,
    wait: Wait,
    now: Timestamp,
) -> Result<Option<Pair>, Error> {
    let own = number.id.number;
    let hosts =
        || class.pairs.iter().copied().filter(|pair| pair.is_waiting(now) && pair.host != own);
    let waiting: Vec<u8> = hosts().map(|pair| pair.host).collect();
    if waiting.is_empty() {
        return Ok(None);
    }
    let numbers = numbers_of(app, class.id).await?;
    let partners: HashMap<u8, &[u8]> =
        numbers.iter().map(|it| (it.id.number, &it.partners[..])).collect();
    let cost = |one, other| match partners.get(&one).copied().unwrap_or_default() {
        [.., last] if *last == other => 3,
        earlier if earlier.contains(&other) => 2,
        _ => 0,
    };

    let waits = || hosts().filter_map(|pair| pair.wait).chain([wait]);
    // Once some games have ended, pupils who are still playing count as likely partners too.
    let are_games_ending = waits().any(|wait| wait.has_played);
    let is_expected = |other: &&Number| {
        let patience = match class.pair_of(other.id.number).map(|pair| pair.guest.is_some()) {
            Some(true) if are_games_ending => PATIENCE_SECONDS,
            // They are playing, or waiting already, or they were waiting and have gone.
            Some(_) => 0,
            None => SHORT_PATIENCE_SECONDS,
        };
        other.is_present(now)
            && other.id.number != own
            && now.unix_time() < wait.began_at + patience
    };
    let expected: Vec<u8> = numbers.iter().filter(is_expected).map(|it| it.id.number).collect();
    let host = choose_partner(own, &waiting, &expected, &cost);
    Ok(host.and_then(|host| class.pair_of(host)))
}

/// Seats the number in a waiting pupil's match. False if that has expired.
async fn join(
    tx: &mut Transaction,
    class: &mut Class,
    number: &mut Number,
    pair: Pair,
) -> Result<bool, Error> {
    let (key, guest) = (Key::of(pair.match_id), Some(number.id.number));
    class.pairs.retain(|&other| other != pair);
    let state = tx.get::<Match>(key).await?.filter(|state| state.stage() == MatchStage::Invitation);
    let host = tx.get::<Number>(class.number(pair.host).key()).await?;
    let Some((mut state, mut host)) = state.zip(host) else { return Ok(false) };

    let seat = add_seat(tx, number, pair.match_id).await?;
    state.join(seat.token);
    state.pairing = state.pairing.map(|pairing| Pairing {
        guest,
        turn_began_at: tx.now.unix_time(),
        ..pairing
    });
    tx.put(key, &state);
    class.pairs.push(Pair { guest, wait: None, ..pair });
    number.add_partner(pair.host);
    host.add_partner(number.id.number);
    tx.put(host.id.key(), &host);
    Ok(true)
}

/// If this number is waiting for a partner, takes it out of the queue and cancels its match.
pub async fn stop_waiting(
    tx: &mut Transaction,
    class: &mut Class,
    number: u8,
) -> Result<(), Error> {
    let Some(pair) = class.pair_of(number).filter(|pair| pair.guest.is_none()) else {
        return Ok(());
    };
    class.pairs.retain(|&other| other != pair);
    cancel(tx, pair).await
}

/// Games under way go on. Pupils who were still waiting are sent back to the class.
pub async fn start_round(tx: &mut Transaction, class: &mut Class) -> Result<(), Error> {
    for pair in std::mem::take(&mut class.pairs).into_iter().filter(|pair| pair.guest.is_none()) {
        cancel(tx, pair).await?;
    }
    class.round += 1;
    class.version += 1;
    Ok(())
}

/// Deletes a class, and tells the pupils who are in its pairs.
pub async fn delete_class(tx: &mut Transaction, class: &Class) -> Result<(), Error> {
    for &pair in &class.pairs {
        cancel(tx, pair).await?;
    }
    tx.delete(Kind::Class, class.key()).await
}

async fn cancel(tx: &mut Transaction, pair: Pair) -> Result<(), Error> {
    if let Some(mut state) = tx.get::<Match>(Key::of(pair.match_id)).await? {
        state.withdraw(Role::Host);
        tx.put(Key::of(pair.match_id), &state);
    }
    Ok(())
}

/// Cancels the number's unfinished games in pairs, at nobody's loss. Its partners can be paired
/// again.
pub async fn withdraw(
    tx: &mut Transaction,
    class: &mut Class,
    number: &Number,
) -> Result<(), Error> {
    class.pairs.retain(|pair| !pair.has(number.id.number));
    for HeldSeat { seat, role, mut state } in paired_seats(tx, number).await? {
        state.withdraw(role);
        tx.put(Key::of(seat.match_id), &state);
    }
    Ok(())
}

/// Leaves one of the number's games, which may end it as [`Match::leave_partner`] says. That
/// changes the stored number, so the caller must read it again.
pub async fn leave_partner(
    tx: &mut Transaction,
    class: &mut Class,
    number: &Number,
    id: MatchId,
) -> Result<(), Error> {
    let held = paired_seats(tx, number).await?.into_iter().find(|it| it.seat.match_id == id);
    let Some(HeldSeat { role, state: before, .. }) = held else { return Ok(()) };
    let mut state = before.clone();
    state.leave_partner(role, tx.now);
    class.pairs.retain(|pair| pair.match_id != id);
    seats::save(tx, id, &before, &state).await
}

/// For a number that is moving on, so that no partner waits for a rematch.
async fn leave_earlier_matches(
    tx: &mut Transaction,
    class: &mut Class,
    number: &Number,
) -> Result<(), Error> {
    class.pairs.retain(|pair| !pair.has(number.id.number));
    let seats = paired_seats(tx, number).await?.into_iter().rev();
    let (unfinished, others): (Vec<_>, Vec<_>) =
        seats.partition(|it| it.state.stage() == MatchStage::Playing);
    for HeldSeat { seat, role, mut state } in
        unfinished.into_iter().skip(MOST_UNFINISHED).chain(others)
    {
        class.pairs.retain(|pair| pair.match_id != seat.match_id);
        state.withdraw(role);
        tx.put(Key::of(seat.match_id), &state);
    }
    Ok(())
}

/// Makes these `seats` in pairs the `number`'s. It cannot have both seats of one match, so such a
/// game is cancelled, and that seat is dropped.
pub async fn renumber(
    tx: &mut Transaction,
    class: &mut Class,
    seats: &mut Vec<Seat>,
    number: &Number,
) -> Result<(), Error> {
    let (new, moved) = (number.id.number, std::mem::take(seats));
    for HeldSeat { seat, role, mut state } in seats::held(tx, &moved).await? {
        let is_this = |pair: &Pair| pair.match_id == seat.match_id;
        if number.player.seat(seat.match_id).is_some() {
            class.pairs.retain(|pair| !is_this(pair));
            state.withdraw(role);
        } else if let Some(pairing) = &mut state.pairing {
            match role {
                Role::Host => pairing.host = new,
                Role::Guest => pairing.guest = Some(new),
            }
            for pair in class.pairs.iter_mut().filter(|pair| is_this(pair)) {
                (pair.host, pair.guest) = (pairing.host, pairing.guest);
            }
            seats.push(seat);
        }
        tx.put(Key::of(seat.match_id), &state);
    }
    Ok(())
}

async fn add_seat(tx: &mut Transaction, number: &mut Number, id: MatchId) -> Result<Seat, Error> {
    let seat = seats::add(tx, &mut number.player, id).await?;
    number.take_seat(id, tx.browser);
    Ok(seat)
}

/// The number's seats in the matches that its class made, oldest first.
pub async fn paired_seats(tx: &mut Transaction, number: &Number) -> Result<Vec<HeldSeat>, Error> {
    let mut held = seats::held(tx, &number.player.seats).await?;
    held.retain(|it| it.state.pairing.is_some());
    Ok(held)
}
