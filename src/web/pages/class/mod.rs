//! A class: its page for newcomers, pupils and the teacher, and its other views.

pub mod class_game;
pub mod confirm;
mod csv;
mod enter_code;
mod handlers;
mod key;
pub mod number;
pub mod params;
pub mod polls;
mod pupil;
mod roster;
mod show_code;
mod teacher;

pub use self::{
    csv::results,
    enter_code::enter_code,
    handlers::{show, submit, way_back},
    key::make_key,
    roster::live,
    show_code::show_code,
};
