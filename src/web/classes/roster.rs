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

pub struct SeatRecord {
    pub state: ClassSeat,
    class: ClassCode,
    /// 0 until it is first saved.
    revision: i64,
}

impl SeatRecord {
    pub fn new(class: ClassCode, number: u8) -> Self {
        Self { state: ClassSeat { number, ..ClassSeat::default() }, class, revision: 0 }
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
}

/// A seat, with everything that its holder has done up to this moment.
pub struct RosterEntry {
    pub seat: SeatRecord,
    /// What the holder's session has counted.
    session_results: Results,
}

impl RosterEntry {
    pub fn total(&self) -> Results {
        self.seat.state.total(&self.session_results)
    }

    /// Keeps the results, and lets somebody take the number.
    pub async fn free(mut self, store: &Store) -> Result<(), AppError> {
        self.seat.state.free(&self.session_results);
        self.seat.save(store).await
    }
}

/// The seats that have been used, in order of number, as they are stored.
pub async fn load_seats(store: &Store, class: ClassCode) -> Result<Vec<SeatRecord>, AppError> {
    let seats = store.read_seats(class.into()).await?.into_iter().filter_map(|row| {
        Some(SeatRecord {
            state: shared::decode(&row.data, FORMAT)?,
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
) -> Result<Vec<RosterEntry>, AppError> {
    let mut seats = load_seats(store, class).await?;
    seats.retain(|seat| wanted(&seat.state));

    let sessions = seats.iter().filter_map(|seat| Some(seat.state.holder?.session)).collect();
    let players = record::load_all(store, sessions).await?;
    let classes = players.iter().filter_map(|player| player.get::<Classes>(CLASSES));
    let enrolments: Vec<_> = classes.flat_map(|classes| classes.attended).collect();

    // A match's result is copied to its seats, but a crash can come between the two writes.
    let followed: Vec<_> =
        seats.iter().flat_map(|seat| &seat.state.matches).map(|it| MatchId(it.id)).collect();
    for record in shared::load_all::<Match>(store, &followed).await?.into_iter().flatten() {
        seats
            .iter_mut()
            .for_each(|seat| seat.state.note_match(record.id.0, |role| record.state.tally(role)));
    }
    let entry = |seat: SeatRecord| {
        let enrolment = enrolments.iter().find(|enrolment| seat.state.is_held_by(enrolment.pupil));
        RosterEntry {
            session_results: enrolment.map(|it| it.results.clone()).unwrap_or_default(),
            seat,
        }
    };
    Ok(seats.into_iter().map(entry).collect())
}
