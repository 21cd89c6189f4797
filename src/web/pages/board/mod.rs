//! The front page: the game in progress.

mod controls;
mod hint;
mod page;
mod params;
mod template;

pub use self::page::{again, play, redirect, reset_score, retry, show, undo};
