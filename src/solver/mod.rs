//! Who wins a position, and how.
//!
//! ```
//! use nimsum::{game::{Move, Rules}, solver};
//!
//! let position = "1, 1, 2".parse()?;
//! assert!(solver::mover_wins(&position, Rules::MISERE));
//! assert_eq!(solver::winning_moves(&position, Rules::MISERE), [Move::new(3, 1)]);
//! # Ok::<(), nimsum::game::RowsError>(())
//! ```

mod any_board;
pub(crate) mod formula;
pub(crate) mod grundy;
pub(crate) mod opponent;
#[cfg(test)]
pub(crate) mod oracle;
pub(crate) mod range;
pub(crate) mod rng;
pub(crate) mod search;
pub(crate) mod sequence;
pub(crate) mod sums;
pub(crate) mod survey;
mod verify;

pub use formula::{mover_wins, moves_left, nim_sum, winning_moves};
pub use range::RangeError;
pub(crate) use verify::check;
pub use verify::{Report, verify};
