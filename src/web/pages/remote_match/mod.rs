//! A match with a friend elsewhere: its page, its actions, and waiting for the other player.

mod actions;
mod page;
mod template;
mod waiting;

pub use self::{
    actions::submit,
    page::show,
    waiting::{news, wait},
};
