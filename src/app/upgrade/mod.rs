//! Converts what version 0.1 stored. Nothing else reads those formats.
//!
//! There, a browser's session held its player, linked browsers were chains of aliases, and a pupil's
//! results lay partly in their session and partly in their class.

mod classes;
mod convert;
mod old;

pub use self::convert::open_store;
