//! Chooses among the catalogue's messages, and hands them their values.
//!
//! These are more methods of `Messages`, so a page asks for any text in the same way. The text
//! itself is all in `locales/`.

mod class;
mod explanation;
mod forms;
pub mod lesson;
mod play;
pub mod problems;
mod puzzle;
mod review;
mod sums;
pub mod teach;
mod theory;
