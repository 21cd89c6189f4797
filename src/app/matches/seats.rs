//! A player's seats in all their matches, and what a change to a match means for its pupils.

use crate::{
    app::{
        error::Error,
        recording,
        records::{Event, Number, NumberId, RecentGame, Rival, SETTLED, SittingResults},
        sittings,
        transaction::Transaction,
    },
    play::{Match, MatchId, MatchStage, Pairing, Player, Role, Score, Seat},
    store::{Key, Kind},
};

const MOST_OPEN: usize = 20;
/// Finished matches are kept too, for a rematch, until there are this many in all.
pub const MOST_KEPT: usize = 30;

/// A seat that its match still honours.
pub struct HeldSeat {
    pub seat: Seat,
    pub role: Role,
    pub state: Match,
}

/// Leaves out matches that have expired, and seats that the player has lost.
pub async fn held(tx: &mut Transaction, seats: &[Seat]) -> Result<Vec<HeldSeat>, Error> {
    tx.preload(Kind::Match, seats.iter().map(|seat| Key::of(seat.match_id)).collect()).await?;
    let mut held = Vec::new();
    for &seat in seats {
        if let Some(state) = tx.get::<Match>(Key::of(seat.match_id)).await?
            && let Some(role) = state.role_of(seat.token)
        {
            held.push(HeldSeat { seat, role, state });
        }
    }
    Ok(held)
}

/// Gives the player a new seat. They may have to give up a finished match for it.
pub async fn add(tx: &mut Transaction, player: &mut Player, id: MatchId) -> Result<Seat, Error> {
    let held = held(tx, &player.seats).await?;
    player.seats = held.iter().map(|it| it.seat).collect();
    let finished = || held.iter().filter(|it| it.state.stage() == MatchStage::Over);
    if held.len() - finished().count() >= MOST_OPEN {
        return Err(Error::TooManyMatches { most: MOST_OPEN });
    }
    // Choose a finished match to give up. Prefer one whose result has been seen, then one that the
    // other player has left, and then the oldest.
    let least_missed = finished()
        .min_by_key(|it| (has_unseen_result(it.seat, &it.state), !it.state.is_abandoned()));
    if let Some(given_up) = least_missed.filter(|_| held.len() >= MOST_KEPT) {
        player.seats.retain(|&seat| seat != given_up.seat);
        let mut state = given_up.state.clone();
        state.leave(given_up.role);
        tx.put(Key::of(given_up.seat.match_id), &state);
    }
    let seat = Seat::new(id);
    player.seats.push(seat);
    Ok(seat)
}

/// The other players are then told that this one has left.
pub async fn leave_all(tx: &mut Transaction, player: &Player) -> Result<(), Error> {
    for HeldSeat { seat, role, mut state } in held(tx, &player.seats).await? {
        state.leave(role);
        tx.put(Key::of(seat.match_id), &state);
    }
    Ok(())
}

/// Whether two players are playing each other, so that they cannot become one.
pub async fn are_opponents(
    tx: &mut Transaction,
    one: &Player,
    other: &Player,
) -> Result<bool, Error> {
    Ok(held(tx, &one.seats).await?.iter().any(|held| {
        let theirs = other.seat(held.seat.match_id).and_then(|seat| held.state.role_of(seat.token));
        theirs == Some(held.role.other())
    }))
}

pub fn has_unseen_result(seat: Seat, state: &Match) -> bool {
    state.stage() == MatchStage::Over && seat.results_seen <= state.round()
}

/// Stores a match that was `before`. If a pair's game has just ended, it counts for both numbers.
pub async fn save(
    tx: &mut Transaction,
    id: MatchId,
    before: &Match,
    after: &Match,
) -> Result<(), Error> {
    tx.put(Key::of(id), after);
    let Some(pairing) = after.pairing else { return Ok(()) };
    for role in Role::ALL.into_iter().filter(|&role| after.tally(role) != before.tally(role)) {
        let Some((mut number, sitting)) = pupil_in(tx, id, before, role).await? else { continue };
        let result = after.tally(role).since(before.tally(role));
        number.tally.add(result);
        let ending = Event::GameEnded { is_won: result.wins > 0 };
        recording::add(tx, &mut number, sitting, pairing.assignment, vec![ending]).await?;
        let gains = SittingResults::of_games(result, Score::default());
        sittings::add(tx, &number, sitting, &gains).await?;
        let (game, side) = (after.game(), after.side_of(role));
        if let Some(partner) = pairing.number(role.other()).filter(|_| !game.moves().is_empty()) {
            number.add_game(RecentGame {
                rival_sitting: pupil_in(tx, id, before, role.other()).await?.map(|it| it.1),
                ..RecentGame::new(game, side, Rival::Number(partner), sitting, tx.now)
            });
        }
        tx.put(number.id.key(), &number);
    }
    Ok(())
}

/// The number that has this `role` in a pair, with the sitting that last played there. `None` if it
/// has been cleared since, and so may be somebody else's.
async fn pupil_in(
    tx: &mut Transaction,
    id: MatchId,
    state: &Match,
    role: Role,
) -> Result<Option<(Number, u64)>, Error> {
    let number =
        |pairing: Pairing| Some(NumberId { class: pairing.class, number: pairing.number(role)? });
    let Some(number) = state.pairing.and_then(number) else { return Ok(None) };
    Ok(tx.get::<Number>(number.key()).await?.and_then(|number| {
        let seat = number.player.seat(id).filter(|seat| state.role_of(seat.token) == Some(role))?;
        Some((number, seat.sitting.unwrap_or(SETTLED)))
    }))
}
