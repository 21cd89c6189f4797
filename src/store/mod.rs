//! Durable sessions and shared records in SQLite or PostgreSQL. Knows nothing of Nim.
//!
//! A write names the revision that it read and fails if another got there first, so two requests
//! never overwrite each other, even from different machines.

mod database;
mod handle;
mod notifier;
mod postgres;
mod query;
mod sessions;
mod shared;
mod sqlite;
mod sweeper;

pub use database::Database;
pub use handle::{Capacity, Store, deadline};
pub use query::{Key, Kind, Record, Row, Unavailable, key};
pub use shared::{CLASS_DAYS, CODE_HOURS, MATCH_DAYS};
pub use sqlite::backup::{backup, backup_to_stream, restore, restore_from_stream};
