//! The front page: the game in progress.

mod controls;
mod handlers;
mod hint;
mod params;
mod template;

pub use self::handlers::{
    again, play, reset_score, resume, retry, show, show_refusal, undo, way_back,
};
