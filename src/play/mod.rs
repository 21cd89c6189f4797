//! A player's state, the matches and classes that players share, and what changes them.

mod class;
mod code;
mod local_game;
mod player;
mod register;
mod remote_match;
mod score;
mod setup;
mod stored;
mod view;

pub use class::{Activity, Class, MOST_PUPILS, Pair, Pupil};
pub use code::{ClassCode, DeviceCode};
pub use local_game::{LocalGame, Scoring};
pub use player::{PlayError, Player, SetupChange};
pub use register::{ClassRef, ClassSeat, Classes, Enrolment, Holder, Results};
pub use remote_match::{Match, MatchError, Pairing, Role, SeatToken, Stage};
pub use score::Score;
pub use setup::{First, Hints, Opponent, Setup};
pub use view::{Actor, Participant, PlayedMove, View};

#[cfg(test)]
mod tests;
