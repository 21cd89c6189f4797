//! One lesson. The address holds the moves so far, so Back and a second tab cannot go wrong, and
//! the session holds only which exercises have been won.

mod exercise;
mod page;
mod pictures;
mod template;

pub use self::page::{show, submit};
