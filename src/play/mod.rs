//! A player's state and what changes it.

mod bout;
mod player;
mod score;
mod setup;
mod stored;

pub use bout::{Bout, Standing};
pub use player::{Player, Refused};
pub use score::{Score, Tally};
pub use setup::{First, Hints, Opponent, Setup};

#[cfg(test)]
mod tests;
