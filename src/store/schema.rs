//! The schema, as the steps that make it. A released step never changes.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::row::{Key, Kind};

macro_rules! step {
    ($name:literal) => {
        Step {
            sqlite: include_str!(concat!("migrations/sqlite-", $name, ".sql")),
            postgres: include_str!(concat!("migrations/postgres-", $name, ".sql")),
        }
    };
}

pub struct Step<'a> {
    pub sqlite: &'a str,
    pub postgres: &'a str,
}

/// A database at schema N has had the first N of these.
pub const STEPS: [Step; 6] =
    [step!("1"), step!("2"), step!("3"), step!("4"), step!("5"), step!("6")];
/// After this schema's step, the records are converted, between [`BEFORE_CONVERSION`] and
/// [`AFTER_CONVERSION`].
pub const CONVERTED_AT: usize = 5;
pub const BEFORE_CONVERSION: Step = step!("6-start");
pub const AFTER_CONVERSION: Step = step!("5-finish");

/// How many steps a database at schema `version` has had. Refuses a schema that is not known.
pub fn steps_done(version: i64) -> anyhow::Result<usize> {
    let known = STEPS.len();
    usize::try_from(version).ok().filter(|&done| done <= known).ok_or_else(|| {
        anyhow::anyhow!("it was written by a newer version of nimsum (schema {version}; this one knows {known}), so upgrade nimsum")
    })
}

/// An SQLite database's schema. `sqlite3 .dump` leaves the number out, so without one it is the
/// latest schema of which the database has every part.
pub fn sqlite_version(database: &Connection) -> anyhow::Result<i64> {
    match database.query_row("PRAGMA user_version", [], |row| row.get(0))? {
        0 => latest_complete(database),
        version => Ok(version),
    }
}

/// The latest schema whose tables, columns, indexes and triggers are all in the database, or 0.
pub fn latest_complete(database: &Connection) -> anyhow::Result<i64> {
    let (found, model, mut latest) = (parts(database)?, Connection::open_in_memory()?, 0);
    for (version, step) in (1..).zip(&STEPS) {
        model.execute_batch(step.sqlite)?;
        if version == CONVERTED_AT {
            model.execute_batch(AFTER_CONVERSION.sqlite)?;
        }
        if parts(&model)?.is_subset(&found) {
            latest = version;
        }
    }
    Ok(latest as i64)
}

fn parts(database: &Connection) -> rusqlite::Result<BTreeSet<String>> {
    let mut select = database.prepare(
        "SELECT concat_ws(' ', part.type, part.tbl_name, part.name, field.name)
         FROM sqlite_schema AS part LEFT JOIN pragma_table_info(part.name) AS field
         WHERE part.name GLOB 'nimsum_*'",
    )?;
    select.query_map([], |row| row.get(0))?.collect()
}

/// The tables of schemas 4 and 5, as the conversions read them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OldTable {
    /// The sessions that hold a player.
    Players,
    /// The sessions that only point to another.
    Aliases,
    /// Each row has its class's key, and no expiry.
    Seats,
    /// All of a table that is still in use.
    Of(Kind),
}

impl OldTable {
    /// As the earlier version named it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Players | Self::Aliases => Kind::Session.table(),
            Self::Seats => "nimsum_seats",
            Self::Of(kind) => kind.table(),
        }
    }
}

/// A row that the conversion reads or writes.
pub struct MigratedRow {
    pub key: Key,
    pub revision: i64,
    /// In Unix seconds.
    pub expires: i64,
    pub data: String,
    /// For a part of a class that is written: its class's key.
    pub class: Option<Key>,
}
