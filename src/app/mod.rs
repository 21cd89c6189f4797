//! What the site does, with no HTTP in it.
//!
//! A handler calls a function of [`players`], [`matches`], [`classes`] or [`devices`], and gives it
//! the [`Browser`] that asked. That function runs a transaction (`transaction.rs`), which begins by
//! finding out who the browser is playing as (`identity.rs`).
//!
//! Some words have one meaning here:
//!
//! - A *number* is a place in a class's register. Its record is a player of its own, with all of a
//!   pupil's work.
//! - A *sitting* runs from typing a number at one machine until it is given back or lapses.
//! - A browser *holds* a number if it may play as it.
//! - A *chance* is a turn or a question that a pupil can get right or wrong.
//! - A form is *drawn for* the player and the turn that its page showed.

mod browser;
pub mod classes;
pub mod devices;
mod error;
mod fair_share;
mod guesses;
mod identity;
pub mod matches;
mod metrics;
pub mod players;
mod recording;
mod records;
mod report;
pub mod sessions;
mod set_work;
mod sittings;
mod state;
mod transaction;
mod upgrade;

pub(crate) use self::{
    browser::{Browser, LostRight, PlayerTag, PlayingAs, SessionState, Visitor},
    error::{Error, Outcome},
    records::{
        Activity, ActivityKind, Assignment, Class, LAPSE_MINUTES, LessonPlan, MOST_ASSIGNMENTS,
        MOST_PUPILS, Rival, SessionData, SittingResults, Teacher, Understanding, sitting_began_at,
    },
    report::{Difficulty, Mistake, Results, SECURE_AFTER},
    state::{App, Watched},
    upgrade::open_store,
};

#[cfg(test)]
mod tests;
