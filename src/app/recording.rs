//! Stores what a pupil has done in an assignment. Work counts in the assignment in which it was
//! begun.

use super::{
    error::Error,
    records::{
        Event, LatestAction, MOST_ASSIGNMENTS, MOST_DETAILED, Number, SittingResults, Sittings,
        Source, Work,
    },
    report::Results,
    sittings,
    transaction::Transaction,
};
use crate::{
    coach::chances::Chance,
    game::{AnyGame, AnyMove},
    store::Kind,
};

/// One action of a pupil's, in something that their teacher set.
pub struct Action {
    pub assignment: u64,
    pub events: Vec<Event>,
    pub is_against_computer: bool,
}

impl Action {
    pub fn new(assignment: u64, events: impl IntoIterator<Item = Event>) -> Self {
        Self { assignment, events: events.into_iter().collect(), is_against_computer: false }
    }
}

/// The answer that `mv` is, in a game that is still as it was before that move.
pub fn answer_in(game: &AnyGame, source: Source, mv: AnyMove) -> Option<Event> {
    Chance::of_move(game.board(), mv).map(|chance| Event::Answered(source, chance))
}

/// Notes what the pupil has just done. `None` is anything that their teacher did not set. The
/// caller stores the number, here and below.
pub async fn record(
    tx: &mut Transaction,
    number: &mut Number,
    action: Option<Action>,
) -> Result<(), Error> {
    enter(tx, number).await?;
    let earlier = number.latest.assignment;
    number.latest = LatestAction {
        assignment: action.as_ref().map(|action| action.assignment),
        at: tx.now.unix_time(),
        is_against_computer: action.as_ref().is_some_and(|action| action.is_against_computer),
    };
    match action.filter(|it| earlier != Some(it.assignment) || !it.events.is_empty()) {
        Some(Action { assignment, events, .. }) => {
            add(tx, number, number.sitting, assignment, events).await
        }
        None => Ok(()),
    }
}

/// Makes this browser's sitting the last to have done anything.
pub async fn enter(tx: &mut Transaction, number: &mut Number) -> Result<(), Error> {
    let sitting = number.sitting_of(tx.browser);
    if std::mem::replace(&mut number.sitting, sitting) != sitting {
        number.latest.assignment = None;
        sittings::add(tx, number, sitting, &SittingResults::default()).await?;
    }
    Ok(())
}

/// Adds to the number's work, whether or not it was the pupil who acted.
pub async fn add(
    tx: &mut Transaction,
    number: &mut Number,
    sitting: u64,
    assignment: u64,
    events: Vec<Event>,
) -> Result<(), Error> {
    let record = |work: &mut Work| {
        work.enter_sitting(sitting);
        events.into_iter().for_each(|event| work.record(sitting, event));
    };
    change(tx, number, assignment, record).await
}

/// `None` if the number has done nothing in that assignment.
pub async fn work_in(
    tx: &mut Transaction,
    number: &Number,
    assignment: u64,
) -> Result<Option<Work>, Error> {
    tx.get(Work::key(number.id, assignment)).await
}

/// Takes out all that was done in one sitting, oldest first.
pub async fn split_off(
    tx: &mut Transaction,
    number: &mut Number,
    sitting: u64,
) -> Result<Vec<Work>, Error> {
    let (id, mut taken) = (number.id, Vec::new());
    tx.preload(Kind::ClassPart, number.assignments.iter().map(|&it| Work::key(id, it)).collect())
        .await?;
    for assignment in number.assignments.clone() {
        let Some(mut work) = work_in(tx, number, assignment).await? else { continue };
        let part = work.split_off(sitting);
        if part.sittings.is_empty() {
            continue;
        }
        taken.push(part);
        tx.put(Work::key(id, assignment), &work);
        if work.sittings.is_empty() {
            number.assignments.retain(|&other| other != assignment);
            tx.delete(Kind::ClassPart, Work::key(id, assignment)).await?;
        }
    }
    Ok(taken)
}

/// Adds work that was done under another number.
pub async fn insert(
    tx: &mut Transaction,
    number: &mut Number,
    works: Vec<Work>,
) -> Result<(), Error> {
    for moved in works {
        change(tx, number, moved.assignment, |work| work.insert(moved)).await?;
    }
    Ok(())
}

pub async fn erase_all(tx: &mut Transaction, number: &Number) -> Result<(), Error> {
    let works = number.assignments.iter().map(|&it| Work::key(number.id, it));
    let keys = Vec::from_iter(works.chain([Sittings::key(number.id)]));
    tx.preload(Kind::ClassPart, keys.clone()).await?;
    for key in keys {
        tx.delete(Kind::ClassPart, key).await?;
    }
    Ok(())
}

async fn change(
    tx: &mut Transaction,
    number: &mut Number,
    assignment: u64,
    change: impl FnOnce(&mut Work),
) -> Result<(), Error> {
    let mut work =
        work_in(tx, number, assignment).await?.unwrap_or_else(|| Work::new(number.id, assignment));
    change(&mut work);
    tx.put(Work::key(number.id, assignment), &work);
    if number.assignments.back() != Some(&assignment) {
        number.assignments.retain(|&other| other != assignment);
        number.assignments.push_back(assignment);
        bound_history(tx, number).await?;
    }
    Ok(())
}

/// Once the number has moved on to another assignment, an older one loses its answers, and the
/// oldest goes.
async fn bound_history(tx: &mut Transaction, number: &mut Number) -> Result<(), Error> {
    if let Some(&older) = number.assignments.iter().nth_back(MOST_DETAILED)
        && let Some(mut work) = work_in(tx, number, older).await?
    {
        work.drop_detail(Results::of(&work).understanding);
        tx.put(Work::key(number.id, older), &work);
    }
    let oldest =
        (number.assignments.len() > MOST_ASSIGNMENTS).then(|| number.assignments.pop_front());
    tx.delete_if_some(Kind::ClassPart, oldest.flatten().map(|it| Work::key(number.id, it))).await
}
