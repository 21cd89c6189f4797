//! Chooses among the catalogue's messages, and hands them their values.
//!
//! These are more methods of `Words`, so a page asks for any text in the same way. None of them
//! holds a word or builds a sentence.

mod explanation;
mod forms;
pub mod lesson;
mod play;
pub mod problems;
mod puzzle;
mod review;
mod theory;
