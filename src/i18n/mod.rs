//! All text that a player sees or hears, from the Fluent files in `locales/`.
//!
//! `build/messages.rs` gives [`Messages`] a method for each message. `web/messages` chooses among them.

mod catalogue;
mod check;
mod files;
mod generated;
mod markup;
mod negotiate;
mod values;
mod variables;

pub(crate) use self::{
    catalogue::Messages,
    files::{load, with_default},
    markup::Html,
    negotiate::preferred,
};
