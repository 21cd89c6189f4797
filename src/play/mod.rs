//! A player's state and what changes it.

mod local_game;
mod player;
mod remote_match;
mod score;
mod setup;
mod stored;
mod view;

pub use local_game::{LocalGame, Scoring};
pub use player::{PlayError, Player, SetupChange};
pub use remote_match::{Match, MatchError, Role, SeatToken, Stage};
pub use score::Score;
pub use setup::{First, Hints, Opponent, Setup};
pub use view::{Actor, PlayedMove, Seat, View};

#[cfg(test)]
mod tests;
