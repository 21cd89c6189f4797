//! Classes: what pupils and teachers see of one, and what they can do there.

mod access;
pub(super) mod numbers;
mod pairs;
mod task;
mod teaching;
mod views;
mod watch;

pub(super) use self::teaching::{MOST_CLASSES_TAUGHT, make_room_to_teach};
pub use self::{
    numbers::{confirm, correct, give_back, join},
    task::{Task, start_task},
    teaching::{TeacherAction, act, create, issue_key, make_key},
    views::{
        ClassView, Member, PupilView, RosterLine, check_exists, check_teaches, find, member,
        roster, taught,
    },
    watch::{fingerprint, poll_forever, roster_changed},
};
