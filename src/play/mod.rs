//! A player's games and progress, the matches that players share, and what changes them.

mod class_game;
mod code;
mod compact_game;
mod local_game;
mod moved_games;
mod player;
mod remote_match;
mod score;
mod seat;
mod setup;
mod stored;
mod stored_board;
mod view;

pub use class_game::ClassGame;
pub(crate) use code::{ClassCode, ClassId, DeviceCode, TeacherKey};
pub use compact_game::{CompactBoard, CompactGame};
pub use local_game::{LocalGame, Scoring};
pub use moved_games::MovedGames;
pub use player::{Player, SetupChange};
pub use remote_match::{Match, MatchStage, Pairing, Role};
pub use score::{Score, Tally};
pub(crate) use seat::{MatchId, Seat};
pub use setup::{First, Hints, Opponent, Setup};
pub use view::{Actor, Participant, PlayedMove, View};

#[cfg(test)]
mod tests;
