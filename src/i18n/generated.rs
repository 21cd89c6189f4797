//! What `build/messages.rs` writes: the built-in files, and a method of `Messages` for each
//! message.

use std::fmt::Display;

use super::{
    catalogue::Messages,
    markup::Html,
    values::{Flag, Number, Value},
};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
