//! Pairs pupils into ordinary matches. The caller stores the class and the number.

use crate::{
    app::{
        commit::Transaction,
        error::Error,
        matches::seats::{self, HeldSeat},
        records::{Class, Number, Pair},
    },
    play::{Match, MatchId, Pairing, Role, Stage},
    store::Key,
};

/// The number's match in this round. A pupil who has none joins one who is waiting, or else waits.
pub async fn pair_up(
    tx: &mut Transaction,
    class: &mut Class,
    number: &mut Number,
) -> Result<MatchId, Error> {
    let own = number.id.number;
    while let Some(pair) = class.pair_of(own).or(class.waiting()) {
        let (id, key) = (pair.match_id, Key::of(pair.match_id));
        match tx.get::<Match>(key).await? {
            Some(state) if pair.has(own) && state.stage() != Stage::CalledOff => return Ok(id),
            Some(mut state) if state.stage() == Stage::Invitation => {
                let seat = seats::add(tx, &mut number.player, id).await?;
                state.join(seat.token).map_err(|_| Error::NoSuchMatch)?;
                state.pairing =
                    Some(Pairing { class: class.code, host: pair.host, guest: Some(own) });
                tx.put(key, &state);
                class
                    .pairs
                    .iter_mut()
                    .filter(|it| **it == pair)
                    .for_each(|it| it.guest = Some(own));
                return Ok(id);
            }
            // The match has been cancelled, or has expired.
            _ => class.pairs.retain(|&other| other != pair),
        }
    }
    let id = MatchId(rand::random());
    let seat = seats::add(tx, &mut number.player, id).await?;
    let mut state = Match::new(&class.plan.deal(), seat.token);
    state.pairing = Some(Pairing { class: class.code, host: own, guest: None });
    tx.put(Key::of(id), &state);
    class.pairs.push(Pair { match_id: id, host: own, guest: None });
    Ok(id)
}

/// If this number is waiting for a partner, takes it out of the queue and cancels its match.
pub async fn stop_waiting(
    tx: &mut Transaction,
    class: &mut Class,
    number: u8,
) -> Result<(), Error> {
    let Some(pair) = class.waiting().filter(|pair| pair.host == number) else { return Ok(()) };
    class.pairs.retain(|&other| other != pair);
    if let Some(mut state) = tx.get::<Match>(Key::of(pair.match_id)).await?
        && state.call_off().is_ok()
    {
        tx.put(Key::of(pair.match_id), &state);
    }
    Ok(())
}

/// Games under way go on. A pupil who was still waiting is sent back to the class.
pub async fn start_round(tx: &mut Transaction, class: &mut Class) -> Result<(), Error> {
    if let Some(pair) = class.waiting() {
        stop_waiting(tx, class, pair.host).await?;
    }
    class.round += 1;
    class.pairs.clear();
    Ok(())
}

/// Cancels the number's unfinished games in pairs, at nobody's loss. Its partners can be paired again.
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

/// Puts `new` in the place of this number in its pairs.
pub async fn renumber(
    tx: &mut Transaction,
    class: &mut Class,
    number: &Number,
    new: u8,
) -> Result<(), Error> {
    let renumbered = |other: u8| if other == number.id.number { new } else { other };
    for pair in &mut class.pairs {
        (pair.host, pair.guest) = (renumbered(pair.host), pair.guest.map(renumbered));
    }
    for HeldSeat { seat, role, mut state } in paired_seats(tx, number).await? {
        state.pairing = state.pairing.map(|pairing| match role {
            Role::Host => Pairing { host: new, ..pairing },
            Role::Guest => Pairing { guest: Some(new), ..pairing },
        });
        tx.put(Key::of(seat.match_id), &state);
    }
    Ok(())
}

/// The number's seats in the matches that its class made, oldest first.
pub async fn paired_seats(tx: &mut Transaction, number: &Number) -> Result<Vec<HeldSeat>, Error> {
    let mut held = seats::held(tx, &number.player).await?;
    held.retain(|it| it.state.pairing.is_some());
    Ok(held)
}
