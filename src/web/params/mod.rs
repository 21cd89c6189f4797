//! The parameters of a query or a form.
//!
//! A handler's `Params` struct implements [`FromParams`], using the readers of [`RawParams`]. They
//! accept what people really type, and a [`Problem`] keeps the text, so that it can be shown again.

mod choice;
mod done;
mod from_params;
mod hint_step;
mod query;
mod raw;
pub mod setup;
pub mod sum;
pub mod unknown;

pub(crate) use self::from_params::FromParams;
pub use self::{
    choice::{Choice, Direction},
    from_params::Turn,
    hint_step::HintStep,
    raw::{RANDOM, RawParams},
};
pub use done::Done;
