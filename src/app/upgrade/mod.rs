//! Converts what earlier versions stored. Nothing else reads those formats.
//!
//! `schema_5.rs` and `results.rs` are for version 0.2, and the rest for 0.1. There, a browser's
//! session held its player, linked browsers were chains of aliases, and a pupil's results lay
//! partly in their session and partly in their class.

mod classes;
mod convert;
mod old;
mod results;
mod rows;
mod schema_5;

pub use self::convert::open_store;
