//! The front page: the game in progress.

mod actions;
mod hint;
mod next_game;
mod page;

pub use self::{
    actions::{again, play, reset_score, retry, undo},
    page::{redirect, show},
};
