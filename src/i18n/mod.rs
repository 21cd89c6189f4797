//! All text that a player sees or hears, from the Fluent files in `locales/`.
//!
//! `build/messages.rs` gives [`Messages`] a method for each message. `web/messages` chooses among
//! them.

mod catalogue;
mod generated;
mod host_folder;
mod languages;
mod markup;
mod negotiate;
mod parse;
mod pattern;
mod plurals;
mod syntax;
mod values;

pub(crate) use self::{
    catalogue::Messages,
    languages::{load, with_default},
    markup::{Html, escaped},
    negotiate::{closest, preferred},
};
