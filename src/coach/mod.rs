//! Teaching: hints, reviews, lessons, puzzles and the challenge. Returns data; `web` turns it into
//! text.

pub mod analysis;
pub mod attempt;
pub mod challenge;
pub mod chances;
pub mod curriculum;
pub mod exercise;
pub mod progress;
pub mod puzzle;
mod puzzle_order;
pub mod review;
pub mod shape;

/// The seed of a puzzle or a run has up to 18 digits.
pub const LARGEST_SEED: u64 = 999_999_999_999_999_999;
