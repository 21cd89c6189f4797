//! Matches between two people on different screens.

mod actions;
pub(super) mod seats;
mod views;

pub(super) use self::views::list;
pub use self::{
    actions::{MatchAction, act, host},
    views::{MatchView, Onward, changed, find},
};
