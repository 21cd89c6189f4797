//! What both conversions do with rows.

use crate::{
    app::records::{Record, Work, encode},
    store::{Key, MigratedRow, Migration, OldTable},
    timestamp::Timestamp,
};

pub async fn read_all(
    migration: &mut Migration<'_>,
    table: OldTable,
) -> anyhow::Result<Vec<MigratedRow>> {
    let mut all = Vec::new();
    loop {
        let rows = migration.read(table).await?;
        if rows.is_empty() {
            return Ok(all);
        }
        all.extend(rows);
    }
}

pub fn rewritten(row: &MigratedRow, record: &impl Record) -> MigratedRow {
    MigratedRow { data: encode(record), class: None, ..*row }
}

pub fn new_row<T: Record>(key: Key, record: &T, now: Timestamp) -> MigratedRow {
    let expires = now.unix_time().cast_signed() + T::KIND.lifetime();
    MigratedRow { key, revision: 1, expires, data: encode(record), class: record.class() }
}

pub fn work_row(work: &Work, now: Timestamp) -> MigratedRow {
    new_row(Work::key(work.number, work.assignment), work, now)
}
