//! Takes one sitting's work from a number, and gives it to another. The caller stores the numbers.

use crate::{
    app::{
        error::Error,
        recording,
        records::{Hold, Number, RecentGame, SETTLED, SittingResults, Sittings, Work},
        sittings::load,
        transaction::Transaction,
    },
    play::{MovedGames, Seat},
};

/// All that one sitting did, on its way to another number.
pub struct MovedSitting {
    /// The number, as it was.
    pub from: Number,
    /// Its seats in pairs.
    pub seats: Vec<Seat>,
    /// Set if its machine still has the number.
    pub hold: Option<Hold>,
    pub id: u64,
    games: Vec<RecentGame>,
    /// `None` if it did nothing.
    pub gains: Option<SittingResults>,
    works: Vec<Work>,
    local_games: MovedGames,
}

/// Leaves the number as if this sitting had never been. If nothing else is left, it goes off the
/// roster.
pub async fn take(
    tx: &mut Transaction,
    number: &mut Number,
    id: u64,
) -> Result<MovedSitting, Error> {
    let (from, mut sittings) = (number.clone(), load(tx, number).await?);
    let mut gains = sittings.remove(id);
    let found = gains.as_mut().map(|it| std::mem::take(&mut it.found_games)).unwrap_or_default();
    if let Some(gains) = &gains {
        number.tally = number.tally.since(gains.tally);
        number.player.score = number.player.score.since(gains.score);
        sittings.restate(&mut number.player);
    }
    let moved = MovedSitting {
        seats: number.player.seats.extract_if(.., |seat| seat.sitting == Some(id)).collect(),
        hold: number.holds.extract_if(.., |hold| hold.sitting == id).last(),
        works: recording::split_off(tx, number, id).await?,
        games: number.recent_games.iter().filter(|game| game.sitting == id).cloned().collect(),
        local_games: number.player.take_games(id, sittings.take_games_left_by(id), found),
        from,
        id,
        gains,
    };
    number.recent_games.retain(|game| game.sitting != id);
    if number.sitting == id {
        (number.sitting, number.latest, number.votes) = (SETTLED, Default::default(), [None; 2]);
    }
    number.is_used &=
        !(sittings.is_empty() && number.holds.is_empty() && number.assignments.is_empty());
    tx.put(Sittings::key(number.id), &sittings);
    Ok(moved)
}

/// Its machine gets the number too, unless another machine has that.
pub async fn give(
    tx: &mut Transaction,
    number: &mut Number,
    moved: MovedSitting,
) -> Result<(), Error> {
    let (MovedSitting { from, id, .. }, mut sittings) = (&moved, load(tx, number).await?);
    let is_latest = from.sitting == *id && from.latest.at >= number.latest.at;
    if is_latest {
        (number.sitting, number.latest, number.votes) = (*id, from.latest, from.votes);
        number.lesson = from.lesson.clone();
    }
    let assignment_of_run = |it: &Number| it.run.map(|(_, assignment)| assignment);
    if is_latest || assignment_of_run(from) > assignment_of_run(number) {
        number.run = from.run.or(number.run);
    }
    if let Some(gains) = &moved.gains {
        number.tally.add(gains.tally);
        number.player.score.merge(gains.score);
        sittings.add(*id, gains);
    }
    sittings.restate(&mut number.player);
    let hold = moved.hold.filter(|_| !number.is_taken(tx.now));
    let is_playing = hold.is_some_and(|hold| !hold.has_lapsed(tx.now));
    number.player.add_games(moved.local_games, is_latest || is_playing);
    if let Some(hold) = hold {
        number.add_hold(hold);
        number.round = moved.from.round;
    }
    number.is_used = true;
    number.player.seats.extend(moved.seats);
    moved.games.into_iter().for_each(|game| number.add_game(game));
    tx.put(Sittings::key(number.id), &sittings);
    recording::insert(tx, number, moved.works).await
}
