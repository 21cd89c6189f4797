//! Classes: what pupils and teachers see of one, and what they can do there.

mod access;
mod codes;
mod keys;
mod matching;
pub(super) mod numbers;
mod pairs;
mod roster;
mod task;
mod teaching;
pub mod together;
mod views;
mod watch;

pub(super) use self::teaching::{MOST_CLASSES_TAUGHT, make_room_to_teach};
pub use self::{
    codes::replace_code,
    keys::{issue_key, make_key},
    numbers::{confirm, correct, give_back, join},
    pairs::keep_waiting,
    roster::{Doing, Mistake, Roster, RosterLine, roster},
    task::{Task, Wish, start_task},
    teaching::{Choice, TeacherAction, act, create},
    views::{
        ClassView, Member, NumberView, PupilView, earlier_assignments, find, find_for_anyone,
        find_number, find_taught, member, taught,
    },
    watch::{changed, poll_forever},
};
