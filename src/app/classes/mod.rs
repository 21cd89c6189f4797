//! Classes: what pupils and teachers see of one, and what they can do there.

mod access;
pub mod class_game;
mod codes;
mod keys;
mod members;
mod mix_ups;
mod moving;
pub(super) mod numbers;
mod pairs;
mod partners;
mod roster;
mod task;
pub(super) mod teachers;
mod teaching;
mod too_small;
mod views;
mod watch;

pub(super) use self::pairs::delete_class;
pub use self::{
    codes::replace_code,
    keys::{issue_key, make_key},
    members::{Member, member, newcomer},
    mix_ups::{correct, move_sitting},
    numbers::{confirm, give_back, join},
    pairs::keep_waiting,
    roster::{ClassRows, Concern, Doing, QUIET_MINUTES, Roster, RosterLine, roster},
    task::{Destination, StartOptions, start_task},
    teaching::{ActivityChoice, TeacherAction, act, create},
    too_small::is_too_small,
    views::{
        ClassView, NumberView, PupilView, earlier_assignments, find, find_for_anyone, find_number,
        find_taught, is_taken, taught,
    },
    watch::{changed, poll_forever},
};
