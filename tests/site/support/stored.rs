//! Reads the store's rows, and lets time pass for the servers that use it.

use std::{fs, path::PathBuf};

use super::Database;

pub const HOUR: u64 = 3600;
pub const MINUTE: u64 = 60;
pub const DAY: u64 = 24 * HOUR;

pub(super) const TABLES: [&str; 6] =
    ["players", "sessions", "class_parts", "classes", "matches", "codes"];

impl Database {
    /// The data of every row.
    pub fn everything(&self) -> String {
        let rows = TABLES.map(|table| format!("SELECT data FROM nimsum_{table}"));
        let rows = rows.join(" UNION ALL ");
        self.text(&format!("SELECT coalesce(string_agg(data, ' '), '') FROM ({rows}) AS stored"))
    }

    pub fn count(&self, table: &str) -> usize {
        self.text(&format!("SELECT count(*) FROM nimsum_{table}")).parse().unwrap()
    }

    /// The file that says how far ahead the clock of this database's servers is.
    pub fn clock(&self) -> PathBuf {
        self.clock_folder.path().join("clock")
    }

    /// Puts the servers' clock forward. Rows expire by the database's own clock, which cannot be
    /// set, so their expiry is brought nearer instead.
    pub fn pass_time(&self, seconds: u64) {
        let ahead: i64 = fs::read_to_string(self.clock()).map_or(0, |text| text.parse().unwrap());
        let next = self.clock().with_extension("next");
        fs::write(&next, (ahead + seconds.cast_signed()).to_string()).unwrap();
        fs::rename(next, self.clock()).unwrap();
        let update = |table| format!("UPDATE nimsum_{table} SET expires = expires - {seconds};");
        self.execute(&TABLES.map(update).concat());
    }
}
