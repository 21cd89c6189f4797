//! Reads the store's rows, and makes them older.

use std::collections::BTreeSet;

use super::Database;

pub const HOUR: u64 = 3600;
pub const DAY: u64 = 24 * HOUR;

const TABLES: [&str; 6] = ["players", "sessions", "class_parts", "classes", "matches", "codes"];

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
        let (stored, mut data) = (self.everything(), "data".to_owned());
        for name in ["last_used", "set_at", "began_at", "seen_at", "acted_at", "ended_at"] {
            let field = format!("\"{name}\":");
            let time = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
            // Oldest first, so that no time is moved twice.
            for time in stored.split(&field).filter_map(time).collect::<BTreeSet<u64>>() {
                data = format!(
                    "replace({data}, '{field}{time}', '{field}{}')",
                    time.saturating_sub(seconds)
                );
            }
        }
        let update = |table| {
            format!("UPDATE nimsum_{table} SET data = {data}, expires = expires - {seconds};")
        };
        self.execute(&TABLES.map(update).concat());
    }
}
