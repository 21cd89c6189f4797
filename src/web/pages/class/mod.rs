//! A class: its page for newcomers, pupils and the teacher, and the teacher's other views of it.

mod actions;
mod join;
mod page;
mod pupil;
mod roster;
mod teacher;
mod template;

pub use self::{
    actions::Plan,
    join::type_code,
    page::{show, submit},
    roster::{live, news, projector, results, wait},
};
