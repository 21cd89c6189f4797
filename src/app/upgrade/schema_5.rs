//! Converts the records of schema 5, and checks that the rest can be read.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::{
    classes::teachers_of,
    results,
    rows::{new_row, read_all, rewritten, work_row},
};
use crate::{
    app::records::{
        Class, Code, EarlierAssignments, LaterCode, OwnPlayer, Record, SessionData, Teacher, Work,
        decode_whole, salvage,
    },
    play::Match,
    store::{Key, Kind, MigratedRow, Migration, OldTable},
    timestamp::Clock,
};

/// The format of that schema's classes and numbers.
const FORMAT: u64 = 2;
const LOG_EVERY: usize = 50_000;

pub async fn convert(migration: &mut Migration<'_>) -> anyhow::Result<()> {
    convert_numbers(migration).await?;
    let mut teachers = HashMap::new();
    let note_teacher = |key, own: OwnPlayer| {
        teachers
            .extend((!own.classes.is_empty()).then(|| (key, Vec::from_iter(teachers_of(&own)))));
    };
    check(migration, note_teacher).await?;
    check(migration, |_, _: Match| {}).await?;
    check(migration, |_, _: Code| {}).await?;
    check(migration, |_, _: SessionData| {}).await?;
    convert_classes(migration, &teachers).await
}

/// Reads a table that stays as it is, and gives `visit` as much of each record as can be read.
async fn check<T: Record>(
    migration: &mut Migration<'_>,
    mut visit: impl FnMut(Key, T),
) -> anyhow::Result<()> {
    let mut done = 0;
    while let rows @ [_, ..] = &migration.read(OldTable::Of(T::KIND)).await?[..] {
        for row in rows {
            done += 1;
            if done % LOG_EVERY == 0 {
                tracing::info!(
                    table = T::KIND.table(),
                    done,
                    "migrating; the site starts when this ends"
                );
            }
            let whole = decode_whole(row.data.as_bytes());
            if whole.is_none() {
                migration.keep_aside(OldTable::Of(T::KIND), row).await?;
            }
            whole
                .or_else(|| salvage(&parse(row)["data"]))
                .into_iter()
                .for_each(|it| visit(row.key, it));
        }
    }
    Ok(())
}

/// A class named the players who taught it, and now names their browsers.
async fn convert_classes(
    migration: &mut Migration<'_>,
    teachers: &HashMap<Key, Vec<Teacher>>,
) -> anyhow::Result<()> {
    let (table, mut converted) = (OldTable::Of(Kind::Class), Vec::new());
    for row in read_all(migration, table).await? {
        let data = old_data(&row);
        let (whole, keys) =
            (Class::deserialize(&data).ok(), Vec::<Key>::deserialize(&data["teachers"]));
        if whole.is_none() || keys.is_err() {
            migration.keep_aside(table, &row).await?;
        }
        let teachers =
            keys.iter().flatten().filter_map(|key| teachers.get(key)).flatten().copied().collect();
        let class = whole.or_else(|| salvage(&data));
        converted.extend(class.map(|class| rewritten(&row, &Class { teachers, ..class })));
    }
    migration.write(Kind::Class, &converted).await
}

/// Gives each number's results a row for each assignment.
async fn convert_numbers(migration: &mut Migration<'_>) -> anyhow::Result<()> {
    let (table, now) = (OldTable::Of(Kind::ClassPart), Clock::system().now());
    while let rows @ [_, ..] = &migration.read(table).await?[..] {
        let mut parts = Vec::new();
        for row in rows.iter().filter(|row| !is_another_part(row)) {
            let split = results::split(&old_data(row));
            if split.as_ref().is_none_or(|it| !it.is_whole) {
                migration.keep_aside(table, row).await?;
            }
            if let Some(results::Split { number, works, .. }) = split {
                parts.push(new_row(row.key, &number, now));
                parts.extend(works.iter().map(|work| work_row(work, now)));
            }
        }
        migration.write(Kind::ClassPart, &parts).await?;
    }
    Ok(())
}

/// Whether it is a whole record that is not a number. SQLite also reads back the work that has just
/// been written.
fn is_another_part(row: &MigratedRow) -> bool {
    let text = row.data.as_bytes();
    if row.data.contains(r#""assignments":"#) {
        return decode_whole::<EarlierAssignments>(text).is_some();
    }
    decode_whole::<LaterCode>(text).is_some() || decode_whole::<Work>(text).is_some()
}

fn parse(row: &MigratedRow) -> Value {
    serde_json::from_str(&row.data).unwrap_or_default()
}

/// Null if the row is cut off, or in another format.
fn old_data(row: &MigratedRow) -> Value {
    let mut row = parse(row);
    if row["format"] == FORMAT { row["data"].take() } else { Value::Null }
}
