//! The game itself: positions, moves and rules, with no I/O, clock or chance.
//!
//! ```
//! use nimsum::game::{Game, Move, Rules, Side};
//!
//! let mut game = Game::new("1, 2".parse()?, Rules::NORMAL);
//! game.play(Move::new(2, 1))?;
//! game.play(Move::new(1, 1))?;
//! game.play(Move::new(2, 1))?;
//! assert_eq!(game.winner(), Some(Side::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_board;
mod any_game;
mod any_move;
mod history;
pub(crate) mod notation;
mod position;
mod rules;
pub(crate) mod sum;
mod takes;

pub(crate) use any_board::AnyBoard;
pub(crate) use any_game::AnyGame;
pub(crate) use any_move::{AnyMove, Square};
pub use history::{Game, Side};
pub(crate) use position::Bounds;
pub use position::{IllegalMove, Move, Position, RowsError};
pub use rules::{Rule, Rules};
pub(crate) use takes::Takes;
