//! Reads each table of schema 4, and writes the new records.

use std::collections::HashMap;

use super::{
    classes::{Classes, Gathered},
    old,
    rows::{new_row, read_all, rewritten, work_row},
    schema_5,
};
use crate::{
    app::records::{Code, CodeOwner, OwnPlayer, SessionData, SignedIn},
    store::{Capacity, Database, Key, Kind, MigratedRow, Migration, OldTable, Store},
    timestamp::{Clock, Timestamp},
};

/// Progress is logged after the first batch, and then after so many more rows.
const LOG_EVERY: usize = 100_000;

/// Opens the database, and converts it if an earlier version wrote it.
pub async fn open_store(database: &Database, capacity: Capacity) -> anyhow::Result<Store> {
    let convert = async |migration: &mut Migration<'_>, schema| match schema {
        4 => convert(migration).await,
        _ => schema_5::convert(migration).await,
    };
    Store::open(database, capacity, convert).await
}

/// Everything but the players and matches is few enough to keep in memory.
#[derive(Default)]
struct Conversion {
    classes: Classes,
    /// For each player, the browsers that were aliases of it.
    linked: HashMap<Key, Vec<SignedIn>>,
    /// By their keys. One that no player claims keeps an owner that does not exist.
    codes: HashMap<Key, (MigratedRow, Code)>,
    sessions: Vec<MigratedRow>,
}

async fn convert(migration: &mut Migration<'_>) -> anyhow::Result<()> {
    let (mut conversion, now) = (Conversion::default(), Clock::system().now());
    let aliases = read_all(migration, OldTable::Aliases).await?;
    conversion.add_aliases(&aliases);
    for row in aliases.iter().filter(|row| old::alias_target(&row.data).is_none()) {
        migration.keep_aside(OldTable::Aliases, row).await?;
    }
    let mut class_rows = HashMap::new();
    for row in read_all(migration, OldTable::Of(Kind::Class)).await? {
        let class = old::decode::<old::Class>(&row.data);
        if class.as_ref().and_then(old::Class::setup).is_none() {
            migration.keep_aside(OldTable::Of(Kind::Class), &row).await?;
        }
        conversion.classes.classes.extend(class.map(|class| (row.key, Gathered::new(class))));
        class_rows.insert(row.key, row);
    }
    for row in read_all(migration, OldTable::Seats).await? {
        match conversion.classes.classes.get_mut(&row.key).zip(old::decode(&row.data)) {
            Some((class, seat)) => class.seats.push(seat),
            None => migration.keep_aside(OldTable::Seats, &row).await?,
        }
    }
    for row in read_all(migration, OldTable::Of(Kind::Code)).await? {
        let owner = CodeOwner::Player { key: Key::default(), made_in: Key::default() };
        conversion.codes.insert(row.key, (row, Code { owner, is_used: false }));
    }

    while let rows @ [_, ..] = &migration.read(OldTable::Of(Kind::Match)).await?[..] {
        let mut converted = Vec::new();
        for row in rows {
            match conversion.convert_match(row) {
                Some(row) => converted.push(row),
                None => migration.keep_aside(OldTable::Of(Kind::Match), row).await?,
            }
        }
        migration.write(Kind::Match, &converted).await?;
    }
    let (total, mut done) = (migration.old_sessions().await?, aliases.len());
    let mut next_log = 0;
    while let rows @ [_, ..] = &migration.read(OldTable::Players).await?[..] {
        let mut converted = Vec::new();
        for row in rows {
            let session = old::Session::read(&row.data);
            converted.push(conversion.convert_player(row, &session, now));
            if session.is_damaged.get() {
                migration.keep_aside(OldTable::Players, row).await?;
            }
        }
        migration.write(Kind::Player, &converted).await?;
        done += rows.len();
        if done >= next_log {
            tracing::info!(done, of = total, "migrating players; the site starts when this ends");
            next_log = done + LOG_EVERY;
        }
    }

    let Conversion { classes, codes, sessions, .. } = conversion;
    migration.write(Kind::Session, &sessions).await?;
    let codes: Vec<_> = codes.values().map(|(row, code)| rewritten(row, code)).collect();
    migration.write(Kind::Code, &codes).await?;
    for (mut class, numbers, works) in classes.finish(now) {
        // The time when its activity was set is not known, but that of its last change is.
        let changed_at = class_rows[&class.key()].expires - Kind::Class.lifetime();
        class.assignment.set_at = changed_at.max(0).unsigned_abs();
        let numbers = numbers.iter().map(|number| new_row(number.id.key(), number, now));
        let parts: Vec<_> = numbers.chain(works.iter().map(|work| work_row(work, now))).collect();
        migration.write(Kind::Class, &[rewritten(&class_rows[&class.key()], &class)]).await?;
        migration.write(Kind::ClassPart, &parts).await?;
    }
    Ok(())
}

impl Conversion {
    /// Follows each chain of aliases to its player.
    fn add_aliases(&mut self, rows: &[MigratedRow]) {
        let targets: HashMap<Key, Key> =
            rows.iter().filter_map(|row| Some((row.key, old::alias_target(&row.data)?))).collect();
        for row in rows {
            let chain = std::iter::successors(Some(row.key), |key| targets.get(key).copied());
            let player = chain.take(rows.len() + 1).last().unwrap_or(row.key);
            self.linked.entry(player).or_default().push(signed_in(row));
        }
    }

    /// A damaged match is left as it is, and counts as missing.
    fn convert_match(&mut self, row: &MigratedRow) -> Option<MigratedRow> {
        let state = old::read_match(&row.data)?;
        let converted = rewritten(row, &state);
        if state.pairing.is_some() {
            self.classes.matches.insert(row.key, state);
        }
        Some(converted)
    }

    /// The player keeps their key, which is also the id of the browser that began them.
    fn convert_player(
        &mut self,
        row: &MigratedRow,
        session: &old::Session,
        now: Timestamp,
    ) -> MigratedRow {
        let mut own = OwnPlayer {
            player: session.player(),
            browsers: vec![signed_in(row)],
            ..OwnPlayer::default()
        };
        own.browsers.extend(self.linked.remove(&row.key).into_iter().flatten());
        let classes = session.part("classes").unwrap_or_default();
        let shared = self.classes.add_player(&mut own, classes, now);

        if let Some(old::OfferedCode { key, used_by }) = session.part("code")
            && let Some((_, code)) = self.codes.get_mut(&Key(key))
        {
            let (owner, latest) = match shared.in_use.and_then(|id| self.classes.number(id)) {
                Some(number) => (CodeOwner::Number(number.id), &mut number.code),
                None => (CodeOwner::Player { key: row.key, made_in: row.key }, &mut own.code),
            };
            (*code, *latest) = (Code { owner, is_used: used_by.is_some() }, Some(Key(key)));
        }
        own.has_stored_session = shared != SessionData::default();
        for browser in &own.browsers {
            let player = Some(row.key).filter(|&key| key != browser.id);
            let session = SessionData { player, ..shared.clone() };
            if session != SessionData::default() {
                self.sessions.push(new_row(browser.id, &session, now));
            }
        }
        rewritten(row, &own)
    }
}

/// The browser whose session this row was. It was last used when the row was last written.
fn signed_in(row: &MigratedRow) -> SignedIn {
    SignedIn {
        id: row.key,
        last_used: (row.expires - Kind::Player.lifetime()).max(0).unsigned_abs(),
    }
}
