//! Classes in the store. `play/register.rs` explains how results are counted.

mod banner;
mod enrolments;
mod leaving;
mod pairing;
mod record;
mod roster;

pub use self::{
    banner::{Banner, banner},
    enrolments::{MOST_CLASSES, drop_if_freed, make_room, share_a_class, still_held},
    leaving::{free_numbers, leave_all},
    pairing::{note_match, pair_up, stop_waiting},
    record::{ClassRecord, create, delete, find, setup_of, write_setup},
    roster::{SeatRecord, load_seats, roster},
};
