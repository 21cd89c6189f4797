//! One lesson. The address holds the moves so far, so Back and a second tab cannot go wrong, and
//! the player holds only which exercises have been won.

mod exercise;
mod handlers;
mod pictures;
mod template;

pub use self::handlers::{show, submit};
