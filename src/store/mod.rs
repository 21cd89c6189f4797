//! Durable sessions and matches in SQLite or PostgreSQL. Knows nothing of Nim.
//!
//! A write names the revision that it read and fails if another got there first, so two requests
//! never overwrite each other, even from different machines.

mod database;
mod handle;
mod matches;
mod notifier;
mod postgres;
mod query;
mod sessions;
mod sqlite;
mod sweeper;

pub use database::Database;
pub use handle::{Capacity, Store, deadline};
pub use matches::MATCH_DAYS;
pub use query::{Row, Unavailable};
pub use sessions::SessionRecord;
