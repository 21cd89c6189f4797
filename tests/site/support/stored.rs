//! Reads the store's rows, and makes them older.

use std::collections::BTreeSet;

use super::Database;

pub const HOUR: u64 = 3600;
pub const DAY: u64 = 24 * HOUR;

const TABLES: [&str; 6] = ["players", "sessions", "numbers", "classes", "matches", "codes"];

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

    /// Moves every stored time back by `seconds`.
    pub fn pass_time(&self, seconds: u64) {
        const FIELD: &str = "\"last_used\":";
        let time = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let times: BTreeSet<u64> = self.everything().split(FIELD).filter_map(time).collect();
        // Oldest first, so that no time is moved twice.
        let data = times.iter().fold("data".to_owned(), |data, time| {
            format!("replace({data}, '{FIELD}{time}', '{FIELD}{}')", time.saturating_sub(seconds))
        });
        let update = |table| {
            format!("UPDATE nimsum_{table} SET data = {data}, expires = expires - {seconds};")
        };
        self.execute(&TABLES.map(update).concat());
    }
}
