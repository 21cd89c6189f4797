//! PostgreSQL, shared by any number of replicas.

mod passfile;
mod pool;
mod servers;
mod tls;
mod url;
mod verifier;

use std::sync::Arc;

use anyhow::anyhow;
use tokio_postgres::{Client, types::Type};

pub use self::servers::Servers;
use self::{
    pool::{Pool, Value},
    servers::describe,
};
use super::query::{EXPIRING, Key, Read, Record, Row, Unavailable, Write, pending_migrations};

const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/postgres-1.sql"),
    include_str!("../migrations/postgres-2.sql"),
    include_str!("../migrations/postgres-3.sql"),
    include_str!("../migrations/postgres-4.sql"),
];

pub struct Postgres(Pool);

impl Postgres {
    pub async fn open(servers: &Arc<Servers>) -> anyhow::Result<Self> {
        let connection = servers.connect().await?;
        migrate(&connection.client).await.map_err(|error| match error.downcast() {
            Ok(error) => anyhow!(describe(error)),
            Err(other) => other,
        })?;
        Ok(Self(Pool::new(servers.clone())))
    }

    pub async fn read(&self, read: Read) -> Result<Vec<Row>, Unavailable> {
        let rows = match &read {
            Read::Session { key, now } => {
                let sql = "SELECT key, revision, convert_to(data, 'UTF8') FROM nimsum_sessions WHERE key = $1 AND expires > $2";
                self.0.run(sql, &[(&key.as_slice(), Type::BYTEA), (now, Type::INT8)]).await
            }
            Read::Sessions { keys, now } => self.read_each("sessions", keys, *now).await,
            Read::Shared { kind, keys, now } => self.read_each(kind.name(), keys, *now).await,
            Read::Count { table } => {
                self.0
                    .run(&format!("SELECT ''::bytea, {table}, ''::bytea FROM nimsum_count"), &[])
                    .await
            }
            Read::Seats { class } => {
                let sql = "SELECT class, revision, convert_to(data, 'UTF8') FROM nimsum_seats WHERE class = $1 ORDER BY number";
                self.0.run(sql, &[(&class.as_slice(), Type::BYTEA)]).await
            }
            Read::MatchesLasting { seconds } => {
                let sql = "SELECT key, revision, ''::bytea FROM nimsum_matches WHERE expires > extract(epoch FROM now())::bigint + $1";
                self.0.run(sql, &[(seconds, Type::INT8)]).await
            }
        };
        let row = |row: &tokio_postgres::Row| {
            let key = row.try_get::<_, &[u8]>(0)?.try_into().unwrap_or_default();
            Ok(Row { key, revision: row.try_get(1)?, data: row.try_get(2)? })
        };
        rows?
            .iter()
            .map(row)
            .collect::<Result<_, _>>()
            .map_err(|error| Unavailable::because(describe(error)))
    }

    pub async fn write(&self, write: Write) -> Result<u64, Unavailable> {
        match &write {
            Write::Create { record, capacity } => {
                let sql = "INSERT INTO nimsum_sessions (key, revision, data, expires)
                    SELECT $1, 1, $2, $3 FROM nimsum_count WHERE sessions < $4 FOR UPDATE
                    ON CONFLICT DO NOTHING RETURNING 1";
                self.put(sql, record, *capacity).await
            }
            Write::Displace { record } => {
                let sql = "WITH gone AS (
                        DELETE FROM nimsum_sessions
                        WHERE key = (SELECT key FROM nimsum_sessions WHERE revision = 1 ORDER BY expires LIMIT 1 FOR UPDATE SKIP LOCKED)
                        AND NOT EXISTS (SELECT FROM nimsum_sessions WHERE key = $1) RETURNING 1)
                    INSERT INTO nimsum_sessions (key, revision, data, expires)
                    SELECT $1, $4, $2, $3 FROM gone ON CONFLICT DO NOTHING RETURNING 1";
                self.put(sql, record, 1).await
            }
            Write::Recreate { record, revision } => {
                let sql = "UPDATE nimsum_sessions SET data = $2, expires = $3
                    WHERE key = $1 AND revision = $4 RETURNING 1";
                self.put(sql, record, *revision).await
            }
            Write::Update { record, revision } => {
                let sql =
                    "UPDATE nimsum_sessions SET revision = revision + 1, data = $2, expires = $3
                    WHERE key = $1 AND revision = $4 RETURNING 1";
                self.put(sql, record, *revision).await
            }
            Write::Delete { key } => {
                let sql = "DELETE FROM nimsum_sessions WHERE key = $1 RETURNING 1";
                self.change(sql, &[(&key.as_slice(), Type::BYTEA)]).await
            }
            Write::Sweep { now, most } => {
                let mut swept = 0;
                for table in EXPIRING {
                    let sql = format!("DELETE FROM nimsum_{table} WHERE key = ANY (ARRAY(
                        SELECT key FROM nimsum_{table} WHERE expires <= $1 ORDER BY expires LIMIT $2 FOR UPDATE SKIP LOCKED)) RETURNING 1");
                    swept += self.change(&sql, &[(now, Type::INT8), (most, Type::INT8)]).await?;
                }
                Ok(swept)
            }
            Write::UpdateBoth { records: [(one, one_revision), (other, other_revision)] } => {
                let sql = "WITH locked AS MATERIALIZED (
                        SELECT key FROM nimsum_sessions WHERE (key, revision) IN (($1, $2), ($4, $5)) ORDER BY key FOR UPDATE)
                    UPDATE nimsum_sessions SET revision = revision + 1, data = CASE key WHEN $1 THEN $3 ELSE $6 END, expires = $7
                    WHERE key IN ($1, $4) AND (SELECT count(*) FROM locked) = 2 RETURNING 1";
                let values: [Value<'_>; 7] = [
                    (&one.key.as_slice(), Type::BYTEA),
                    (one_revision, Type::INT8),
                    (&one.data, Type::TEXT),
                    (&other.key.as_slice(), Type::BYTEA),
                    (other_revision, Type::INT8),
                    (&other.data, Type::TEXT),
                    (&one.expires, Type::INT8),
                ];
                self.change(sql, &values).await
            }
            Write::CreateShared { kind, record, capacity } => {
                let sql = format!("INSERT INTO nimsum_{0} (key, revision, data, expires)
                    SELECT $1, 1, $2, extract(epoch FROM now())::bigint + $3 FROM nimsum_count WHERE {0} < $4 FOR UPDATE
                    ON CONFLICT DO NOTHING RETURNING 1", kind.name());
                self.put(&sql, record, *capacity).await
            }
            Write::UpdateShared { kind, record, revision } => {
                let sql = format!("UPDATE nimsum_{} SET revision = revision + 1, data = $2, expires = extract(epoch FROM now())::bigint + $3
                    WHERE key = $1 AND revision = $4 RETURNING 1", kind.name());
                self.put(&sql, record, *revision).await
            }
            Write::DeleteShared { kind, key } => {
                let sql = format!("DELETE FROM nimsum_{} WHERE key = $1 RETURNING 1", kind.name());
                self.change(&sql, &[(&key.as_slice(), Type::BYTEA)]).await
            }
            Write::PutSeat { class, number, data, revision } => {
                let sql = "INSERT INTO nimsum_seats (class, number, revision, data)
                    SELECT key, $2, 1, $3 FROM nimsum_classes WHERE key = $1 FOR KEY SHARE
                    ON CONFLICT (class, number) DO UPDATE SET revision = nimsum_seats.revision + 1, data = $3
                    WHERE nimsum_seats.revision = $4 RETURNING 1";
                let values: [Value<'_>; 4] = [
                    (&class.as_slice(), Type::BYTEA),
                    (number, Type::INT8),
                    (data, Type::TEXT),
                    (revision, Type::INT8),
                ];
                self.change(sql, &values).await
            }
            Write::MarkCancelled { key } => {
                let sql =
                    "UPDATE nimsum_matches SET is_cancelled = true WHERE key = $1 RETURNING 1";
                self.change(sql, &[(&key.as_slice(), Type::BYTEA)]).await
            }
            Write::DropCancelled => {
                let sql = "DELETE FROM nimsum_matches WHERE key = (
                    SELECT key FROM nimsum_matches WHERE is_cancelled ORDER BY expires LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING 1";
                self.change(sql, &[]).await
            }
            Write::DropInvitation { seconds } => {
                let sql = "DELETE FROM nimsum_matches WHERE key = (
                    SELECT key FROM nimsum_matches WHERE revision = 1 AND expires < extract(epoch FROM now())::bigint + $1
                    ORDER BY expires LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING 1";
                self.change(sql, &[(seconds, Type::INT8)]).await
            }
            Write::Probe => {
                let sql = "WITH sessions AS (DELETE FROM nimsum_sessions WHERE key = '')
                    UPDATE nimsum_probe SET writes = writes + 1 RETURNING 1";
                self.change(sql, &[]).await
            }
        }
    }

    pub fn close(&self) {
        self.0.close();
    }

    async fn read_each(
        &self,
        table: &str,
        keys: &[Key],
        now: i64,
    ) -> Result<Vec<tokio_postgres::Row>, Unavailable> {
        let sql = format!(
            "SELECT key, revision, convert_to(data, 'UTF8') FROM nimsum_{table} WHERE key = ANY ($1) AND expires > $2"
        );
        let keys: Vec<&[u8]> = keys.iter().map(|key| key.as_slice()).collect();
        self.0.run(&sql, &[(&keys, Type::BYTEA_ARRAY), (&now, Type::INT8)]).await
    }

    /// `sql` takes the record's key, data and expiry, and then `number`.
    async fn put(&self, sql: &str, record: &Record, number: i64) -> Result<u64, Unavailable> {
        let values: [Value<'_>; 4] = [
            (&record.key.as_slice(), Type::BYTEA),
            (&record.data, Type::TEXT),
            (&record.expires, Type::INT8),
            (&number, Type::INT8),
        ];
        self.change(sql, &values).await
    }

    /// Counts the rows changed. `sql` must return one row for each.
    async fn change(&self, sql: &str, values: &[Value<'_>]) -> Result<u64, Unavailable> {
        Ok(self.0.run(sql, values).await?.len() as u64)
    }
}

async fn migrate(client: &Client) -> anyhow::Result<()> {
    // Replicas that start together take turns. The lock's number spells "nimsum" in ASCII.
    let begin = "BEGIN ISOLATION LEVEL READ COMMITTED;
        SELECT pg_advisory_xact_lock(x'6e696d73756d'::bigint);
        CREATE TABLE IF NOT EXISTS nimsum_schema AS SELECT 0::bigint AS version";
    client.batch_execute(begin).await?;
    let row = client.query_typed_one("SELECT version FROM nimsum_schema", &[]).await?;
    for migration in pending_migrations(MIGRATIONS, row.try_get(0)?)? {
        client.batch_execute(migration).await?;
    }
    let finish = format!("UPDATE nimsum_schema SET version = {}; COMMIT", MIGRATIONS.len());
    Ok(client.batch_execute(&finish).await?)
}
