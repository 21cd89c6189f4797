//! The parameters of a query or a form.
//!
//! A handler's `Params` struct implements [`FromParams`], using the readers of [`RawParams`]. They
//! accept what people really type, and a [`Problem`] keeps the text, so that it can be shown again.

pub mod board;
mod choice;
mod from_params;
mod moves;
mod query;
mod raw;
pub mod setup;
pub mod unknown;

pub(crate) use self::from_params::FromParams;
pub use self::{
    choice::{Choice, Direction, Done, HintStep},
    from_params::Turn,
    raw::{RANDOM, RawParams},
};
