//! Durable records in SQLite or PostgreSQL. Knows nothing of Nim.
//!
//! There is one way to write: [`Store::commit`] takes several rows, each with the revision that was
//! read, and writes all of them or none. So two requests never overwrite each other, even from
//! different machines.

mod backend;
mod change;
mod database;
mod handle;
mod migration;
mod notifier;
mod permissions;
mod postgres;
mod queue;
mod row;
mod row_reader;
mod schema;
mod sql;
mod sqlite;
mod sweeper;
mod watch;

pub use change::{Change, Committed, Operation};
pub use database::Database;
pub use handle::{Capacity, Store};
pub use migration::Migration;
pub use row::{CLASS_DAYS, CODE_HOURS, Key, Kind, MATCH_DAYS, PLAYER_DAYS, Row, Unavailable};
pub use schema::{MigratedRow, OldTable};
pub use sqlite::backup::{Source, backup, backup_to_stream, restore};
