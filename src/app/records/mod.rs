//! The records in the store. A field may be added with a default, but none may change.

mod class;
mod code;
mod encoding;
mod number;
mod own_player;
mod pointers;

pub use self::{
    class::{Activity, Class, MOST_PUPILS, Pair, Plan},
    code::{Code, CodeOwner},
    encoding::{Record, decode, encode},
    number::{Hold, HoldKind, LAPSE_HOURS, Number, NumberId, Usage},
    own_player::{BrowserId, OwnPlayer, SignedIn},
    pointers::Pointers,
};
