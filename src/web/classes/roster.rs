//! A class's seats, and what each has done.

use crate::{
    play::{ClassCode, ClassSeat, Classes, Match, Results},
    store::Store,
    web::{
        error::AppError,
        matches::MatchId,
        session::record::{self, CLASSES},
        shared,
    },
};

const FORMAT: u64 = 1;

pub struct Seat {
    pub state: ClassSeat,
    /// What its holder's session has counted. Only [`roster`] fills it in.
    holders: Results,
    class: ClassCode,
    /// 0 until it is first saved.
    revision: i64,
}

impl Seat {
    pub fn new(class: ClassCode, number: u8) -> Self {
        Self {
            state: ClassSeat { number, ..ClassSeat::default() },
            holders: Results::default(),
            class,
            revision: 0,
        }
    }

    pub fn total(&self) -> Results {
        self.state.total(&self.holders)
    }

    /// Fails with [`AppError::Conflict`] if another request has changed the seat since it was loaded.
    pub async fn save(&mut self, store: &Store) -> Result<(), AppError> {
        let data = shared::encode(&self.state, FORMAT)?;
        if !store.put_seat(self.class.into(), self.state.number, data, self.revision).await? {
            return Err(AppError::Conflict);
        }
        self.revision += 1;
        Ok(())
    }

    /// Keeps the results, and lets somebody take the number. The seat must have come from [`roster`].
    pub async fn free(&mut self, store: &Store) -> Result<(), AppError> {
        self.state.free(&std::mem::take(&mut self.holders));
        self.save(store).await
    }
}

/// The seats that have been used, in order of number, as they are stored.
pub async fn load_seats(store: &Store, class: ClassCode) -> Result<Vec<Seat>, AppError> {
    let seats = store.read_seats(class.into()).await?.into_iter().filter_map(|row| {
        Some(Seat {
            state: shared::decode(&row.data, FORMAT)?,
            holders: Results::default(),
            class,
            revision: row.revision,
        })
    });
    Ok(seats.collect())
}

/// The seats that are `wanted`, with their results up to this moment.
pub async fn roster(
    store: &Store,
    class: ClassCode,
    wanted: impl Fn(&ClassSeat) -> bool,
) -> Result<Vec<Seat>, AppError> {
    let mut seats = load_seats(store, class).await?;
    seats.retain(|seat| wanted(&seat.state));

    let sessions = seats.iter().filter_map(|seat| Some(seat.state.holder?.session)).collect();
    let players = record::load_all(store, sessions).await?;
    for enrolment in players
        .iter()
        .filter_map(|player| player.get::<Classes>(CLASSES))
        .flat_map(|it| it.attended)
    {
        if let Some(seat) = seats.iter_mut().find(|seat| seat.state.is_held_by(enrolment.pupil)) {
            seat.holders = enrolment.results;
        }
    }

    // A match's result is copied to its seats, but a crash can come between the two writes.
    let followed: Vec<_> =
        seats.iter().flat_map(|seat| &seat.state.matches).map(|it| MatchId(it.id)).collect();
    for record in shared::load_all::<Match>(store, &followed).await?.into_iter().flatten() {
        seats
            .iter_mut()
            .for_each(|seat| seat.state.note_match(record.id.0, |role| record.state.tally(role)));
    }
    Ok(seats)
}
