//! Classes in the store. `play/register.rs` explains how results are counted.

mod banner;
mod leaving;
mod lookup;
mod pairing;
mod roster;

pub use self::{
    banner::{Banner, banner},
    leaving::{free_numbers, leave_all},
    lookup::{
        ClassRecord, create, delete, find, make_room, setup_of, share_a_class, still_held,
        write_setup,
    },
    pairing::{note_match, pair_up, stop_waiting},
    roster::{Seat, load_seats, roster},
};
