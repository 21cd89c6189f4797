//! Teaching: hints, reviews, lessons and puzzles. Returns data; `web` puts it into words.

pub mod analysis;
pub mod ladder;
pub mod lessons;
pub mod progress;
pub mod puzzle;
pub mod review;
mod run;
