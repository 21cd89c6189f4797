//! A class: its page for newcomers, pupils and the teacher, and the teacher's other views of it.

pub mod confirm;
mod handlers;
mod join;
mod key;
mod params;
mod roster;
mod template;

pub use self::{
    handlers::{show, submit},
    join::type_code,
    key::make_key,
    roster::{live, news, projector, results, wait},
};
