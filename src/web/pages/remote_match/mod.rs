//! A match with a friend elsewhere: its page, its forms, and waiting for the other player.

mod handlers;
mod params;
mod template;

pub use self::handlers::{change, show, submit, way_back};
