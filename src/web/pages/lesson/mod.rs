//! One lesson. The address holds the moves so far, so Back and a second tab cannot go wrong, and
//! the player holds only which exercises have been won.
//!
//! `nim.rs` and `sums.rs` each play one kind of exercise, and `template.rs` puts the lesson round it.

mod current;
mod handlers;
mod nim;
mod pictures;
mod sums;
mod template;

pub use self::handlers::{show, submit, way_back};
