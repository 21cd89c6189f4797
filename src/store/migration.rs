//! Brings a database up to date, in one transaction, so that a kill at any moment loses nothing.

use rusqlite::{Connection, params};
use strum::VariantArray;
use tokio_postgres::{Client, types::Type};

use super::{
    postgres,
    row::{Key, Kind},
    schema::{
        AFTER_CONVERSION, BEFORE_CONVERSION, CONVERTED_AT, MigratedRow, OldTable, STEPS, Step,
        sqlite_version, steps_done,
    },
    sqlite,
};

const BATCH_ROWS: usize = 5000;
/// How long a copy of an unreadable row is kept.
const UNREADABLE_DAYS: i64 = 90;

/// A migration that is under way.
pub struct Migration<'a> {
    database: Open<'a>,
    /// The table that is being read, and the last `rowid` that SQLite gave from it.
    reading: Option<(OldTable, i64)>,
}

#[derive(Clone, Copy)]
enum Open<'a> {
    Sqlite(&'a Connection),
    Postgres(&'a Client),
}

impl<'a> Migration<'a> {
    pub(super) fn on_sqlite(connection: &'a Connection) -> Self {
        Self { database: Open::Sqlite(connection), reading: None }
    }

    pub(super) fn on_postgres(client: &'a Client) -> Self {
        Self { database: Open::Postgres(client), reading: None }
    }

    /// If this fails, the caller closes the connection, which rolls everything back.
    pub(super) async fn run(
        mut self,
        convert: impl AsyncFnOnce(&mut Migration<'_>, usize) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        // Replicas that start together take turns. The lock's number spells "nimsum" in ASCII.
        let postgres = "BEGIN ISOLATION LEVEL READ COMMITTED;
            SELECT pg_advisory_xact_lock(x'6e696d73756d'::bigint);
            CREATE TABLE IF NOT EXISTS nimsum_schema AS SELECT 0::bigint AS version";
        self.execute(&Step { sqlite: "BEGIN IMMEDIATE", postgres }).await?;
        let version = match self.database {
            Open::Sqlite(connection) => sqlite_version(connection)?,
            Open::Postgres(_) => self.number("SELECT version FROM nimsum_schema").await?,
        };
        let done = steps_done(version)?;
        for step in STEPS.iter().take(CONVERTED_AT).skip(done) {
            self.execute(step).await?;
        }
        if done < STEPS.len() {
            self.execute(&BEFORE_CONVERSION).await?;
            convert(&mut self, done.max(4)).await?;
            self.log_unreadable().await?;
        }
        if done < CONVERTED_AT {
            self.execute(&AFTER_CONVERSION).await?;
        }
        for step in &STEPS[done.max(CONVERTED_AT)..] {
            self.execute(step).await?;
        }
        let latest = STEPS.len();
        match self.database {
            Open::Sqlite(connection) => {
                connection.execute_batch(&format!("PRAGMA user_version = {latest}; COMMIT"))?
            }
            Open::Postgres(client) => {
                client
                    .batch_execute(&format!("UPDATE nimsum_schema SET version = {latest}; COMMIT"))
                    .await?
            }
        }
        Ok(())
    }

    /// How many sessions the old database has.
    pub async fn old_sessions(&self) -> anyhow::Result<i64> {
        self.number("SELECT sessions FROM nimsum_count").await
    }

    /// Keeps a copy of a row that cannot be read whole.
    pub async fn keep_aside(&self, table: OldTable, row: &MigratedRow) -> anyhow::Result<()> {
        let (source, expires) = (table.name(), self.expiry_of_copies());
        let sql = format!("INSERT INTO nimsum_unreadable VALUES ('{source}', $1, {expires}, $2)");
        match self.database {
            Open::Sqlite(connection) => {
                _ = connection.execute(&sql, params![row.key.0, row.data])?
            }
            Open::Postgres(client) => {
                client
                    .query_typed(&sql, &[(&&row.key.0[..], Type::BYTEA), (&row.data, Type::TEXT)])
                    .await?;
            }
        }
        Ok(())
    }

    fn expiry_of_copies(&self) -> String {
        let dialect = if matches!(self.database, Open::Postgres(_)) {
            &postgres::DIALECT
        } else {
            &sqlite::DIALECT
        };
        format!("{} + {}", dialect.now, UNREADABLE_DAYS * 86_400)
    }

    async fn log_unreadable(&self) -> anyhow::Result<()> {
        let mut counts = Vec::new();
        for table in Kind::VARIANTS.iter().map(|kind| kind.table()).chain([OldTable::Seats.name()])
        {
            let rows = self
                .number(&format!("SELECT count(*) FROM nimsum_unreadable WHERE source = '{table}'"))
                .await?;
            counts.extend((rows > 0).then(|| format!("{rows} of {table}")));
        }
        if !counts.is_empty() {
            let rows = counts.join(", ");
            tracing::warn!(
                rows,
                "the upgrade could not read some rows whole; copies stay in the table nimsum_unreadable for {UNREADABLE_DAYS} days"
            );
        }
        Ok(())
    }

    /// The table's next rows. There are none once all have been read, and another table may follow.
    pub async fn read(&mut self, table: OldTable) -> anyhow::Result<Vec<MigratedRow>> {
        let is_postgres = matches!(self.database, Open::Postgres(_));
        // SQLite converts its players in place, and PostgreSQL into a new table. Each is faster so.
        let sessions = if is_postgres { "nimsum_old_sessions" } else { "nimsum_players" };
        let (name, test) = match table {
            OldTable::Players => (sessions, r#"data NOT LIKE '{"format":3,%'"#),
            OldTable::Aliases => (sessions, r#"data LIKE '{"format":3,%'"#),
            _ => (table.name(), "true"),
        };
        let (key, expires) =
            if table == OldTable::Seats { ("class", "revision") } else { ("key", "expires") };
        let columns = format!("{key}, revision, {expires}, data");
        let after = self.reading.filter(|&(other, _)| other == table).map(|(_, rowid)| rowid);
        if after.is_none() {
            let (source, expires, is_bad) =
                (table.name(), self.expiry_of_copies(), format!("length({key}) <> 32"));
            let sql = format!(
                "INSERT INTO nimsum_unreadable SELECT '{source}', {key}, {expires}, data FROM {name} WHERE {is_bad};
                 DELETE FROM {name} WHERE {is_bad}"
            );
            self.execute(&Step { sqlite: &sql, postgres: &sql }).await?;
        }
        let (mut rows, mut last) = (Vec::new(), after.unwrap_or(i64::MIN));
        match self.database {
            Open::Sqlite(connection) => {
                let mut select = connection.prepare(&format!(
                    "SELECT {columns}, rowid FROM {name} WHERE rowid > {last} AND {test} ORDER BY rowid LIMIT {BATCH_ROWS}"
                ))?;
                let mut found = select.query([])?;
                while let Some(row) = found.next()? {
                    let data = String::from_utf8_lossy(row.get_ref(3)?.as_bytes()?).into();
                    let (key, revision, expires) =
                        (Key(row.get_ref(0)?.as_bytes()?.try_into()?), row.get(1)?, row.get(2)?);
                    rows.push(MigratedRow { key, revision, expires, data, class: None });
                    last = row.get(4)?;
                }
            }
            Open::Postgres(client) => {
                if after.is_none() {
                    let select = format!("SELECT {columns} FROM {name} WHERE {test}");
                    client.batch_execute(&format!("DECLARE old_rows CURSOR FOR {select}")).await?;
                }
                for row in
                    client.query_typed(&format!("FETCH {BATCH_ROWS} FROM old_rows"), &[]).await?
                {
                    let key = Key(row.try_get::<_, &[u8]>(0)?.try_into()?);
                    let (revision, expires, data) =
                        (row.try_get(1)?, row.try_get(2)?, row.try_get(3)?);
                    rows.push(MigratedRow { key, revision, expires, data, class: None });
                }
                if rows.is_empty() {
                    client.batch_execute("CLOSE old_rows").await?;
                }
            }
        }
        self.reading = (!rows.is_empty()).then_some((table, last));
        Ok(rows)
    }

    /// Adds the rows. One that is there already only has its data replaced.
    pub async fn write(&self, kind: Kind, rows: &[MigratedRow]) -> anyhow::Result<()> {
        let table = kind.table();
        let class = if kind == Kind::ClassPart { ", class" } else { "" };
        let columns = format!("key, revision, expires, data{class}");
        let replace = "ON CONFLICT (key) DO UPDATE SET data = excluded.data";
        match self.database {
            Open::Sqlite(connection) => {
                let mut insert = connection.prepare(&format!(
                    "INSERT INTO {table} ({columns}) SELECT {columns}
                     FROM (SELECT ? AS key, ? AS revision, ? AS expires, ? AS data, ? AS class) WHERE true {replace}"
                ))?;
                for MigratedRow { key, revision, expires, data, class } in rows {
                    insert.execute(params![
                        key.0,
                        revision,
                        expires,
                        data,
                        class.map(|it| it.0)
                    ])?;
                }
            }
            Open::Postgres(client) => {
                // The new table of players gets its indexes afterwards.
                let replace = if kind == Kind::Player { "" } else { replace };
                let sql = format!(
                    "INSERT INTO {table} ({columns}) SELECT {columns}
                     FROM unnest($1, $2, $3, $4, $5) AS batch (key, revision, expires, data, class) {replace}"
                );
                for rows in rows.chunks(BATCH_ROWS) {
                    let keys: Vec<&[u8]> = rows.iter().map(|row| &row.key.0[..]).collect();
                    let revisions: Vec<i64> = rows.iter().map(|row| row.revision).collect();
                    let expiries: Vec<i64> = rows.iter().map(|row| row.expires).collect();
                    let data: Vec<&str> = rows.iter().map(|row| row.data.as_str()).collect();
                    let classes: Vec<Option<&[u8]>> =
                        rows.iter().map(|row| row.class.as_ref().map(|key| &key.0[..])).collect();
                    client
                        .query_typed(
                            &sql,
                            &[
                                (&keys, Type::BYTEA_ARRAY),
                                (&revisions, Type::INT8_ARRAY),
                                (&expiries, Type::INT8_ARRAY),
                                (&data, Type::TEXT_ARRAY),
                                (&classes, Type::BYTEA_ARRAY),
                            ],
                        )
                        .await?;
                }
            }
        }
        Ok(())
    }

    async fn execute(&self, step: &Step<'_>) -> anyhow::Result<()> {
        match self.database {
            Open::Sqlite(connection) => connection.execute_batch(step.sqlite)?,
            Open::Postgres(client) => client.batch_execute(step.postgres).await?,
        }
        Ok(())
    }

    async fn number(&self, query: &str) -> anyhow::Result<i64> {
        Ok(match self.database {
            Open::Sqlite(connection) => connection.query_row(query, [], |row| row.get(0))?,
            Open::Postgres(client) => client.query_typed_one(query, &[]).await?.try_get(0)?,
        })
    }
}
