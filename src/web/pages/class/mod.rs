//! A class: its page for newcomers, pupils and the teacher, and its other views.

pub mod confirm;
mod csv;
mod handlers;
mod join;
mod key;
pub mod number;
pub mod params;
pub mod polls;
mod projector;
mod pupil;
mod roster;
mod teacher;
pub mod together;

pub use self::{
    csv::results,
    handlers::{show, submit},
    join::type_code,
    key::make_key,
    projector::projector,
    roster::live,
};
