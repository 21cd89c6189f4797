//! Nim, to play and to learn in any browser.
//!
//! [`game`] holds the rules, [`solver`] says who wins and how, and [`run`] is the `nimsum` command.

mod app;
mod cli;
mod coach;
mod field;
pub mod game;
mod i18n;
mod play;
mod problem;
mod server;
pub mod solver;
mod store;
mod timestamp;
mod web;

pub use cli::run;
