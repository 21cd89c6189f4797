//! PostgreSQL, shared by any number of replicas.

use std::time::Duration;

use anyhow::{Context, anyhow};
use sqlx::{
    Connection, PgConnection, PgPool,
    postgres::{PgConnectOptions, PgPoolOptions},
    query, query_as, query_scalar, raw_sql,
};

use super::{Key, Row, SWEEP_BATCH, Unavailable, Write, pending};

const MIGRATIONS: &[&str] = &[include_str!("migrations/postgres-1.sql")];
const CONNECTIONS: u32 = 10;
const CONNECT_WITHIN: Duration = Duration::from_secs(3);

/// The timeout stops a statement that a request has given up on from applying later.
/// A server tuned to acknowledge commits before they are durable is overruled.
const PREPARE_CONNECTION: &str = "SET statement_timeout = '3s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Debug)]
pub struct Postgres(PgPool);

impl Postgres {
    pub async fn open(options: &PgConnectOptions) -> anyhow::Result<Self> {
        // A pool would retry until it timed out, and hide the cause.
        let connected =
            tokio::time::timeout(2 * CONNECT_WITHIN, PgConnection::connect_with(options)).await;
        let mut connection = connected
            .ok()
            .context("the server did not answer")?
            .map_err(|error| anyhow!("{error}"))?;
        migrate(&mut connection).await.map_err(|error| anyhow!("{error}"))?;
        connection.close().await?;
        let pool = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(CONNECT_WITHIN)
            .after_connect(|connection, _| {
                Box::pin(async move {
                    sqlx::Executor::execute(connection, PREPARE_CONNECTION).await.map(drop)
                })
            })
            .connect_lazy_with(options.clone());
        Ok(Self(pool))
    }

    pub async fn read(&self, key: Key, now: i64) -> Result<Option<Row>, Unavailable> {
        let sql = "SELECT revision, data FROM nimsum_sessions WHERE key = $1 AND expires > $2";
        let row: Option<(i64, String)> = query_as(sql)
            .bind(key)
            .bind(now)
            .fetch_optional(&self.0)
            .await
            .map_err(Unavailable::because)?;
        Ok(row.map(|(revision, data)| Row { revision, data: data.into_bytes() }))
    }

    pub async fn write(&self, write: Write) -> Result<u64, Unavailable> {
        let statement = match write {
            Write::Create { key, data, expires, capacity } => query(
                "INSERT INTO nimsum_sessions (key, revision, data, expires)
                 SELECT $1, 1, $2, $3 FROM nimsum_count WHERE sessions < $4 FOR UPDATE
                 ON CONFLICT (key) DO UPDATE SET data = $2, expires = $3 WHERE nimsum_sessions.revision = 1",
            )
            .bind(key)
            .bind(data)
            .bind(expires)
            .bind(capacity),
            Write::Update { key, data, expires, revision } => query(
                "UPDATE nimsum_sessions SET revision = revision + 1, data = $2, expires = $3 WHERE key = $1 AND revision = $4",
            )
            .bind(key)
            .bind(data)
            .bind(expires)
            .bind(revision),
            Write::Delete { key } => query("DELETE FROM nimsum_sessions WHERE key = $1").bind(key),
            Write::Sweep { now } => query(
                "DELETE FROM nimsum_sessions WHERE key IN
                 (SELECT key FROM nimsum_sessions WHERE expires <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED)",
            )
            .bind(now)
            .bind(SWEEP_BATCH),
        };
        Ok(statement.execute(&self.0).await.map_err(Unavailable::because)?.rows_affected())
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

async fn migrate(connection: &mut PgConnection) -> anyhow::Result<()> {
    let mut transaction = connection.begin().await?;
    // Replicas that start together take turns. The lock's number spells "nimsum" in ASCII.
    let begin = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
        SELECT pg_advisory_xact_lock(x'6e696d73756d'::bigint);
        CREATE TABLE IF NOT EXISTS nimsum_schema AS SELECT 0::bigint AS version";
    raw_sql(begin).execute(&mut *transaction).await?;
    let version =
        query_scalar("SELECT version FROM nimsum_schema").fetch_one(&mut *transaction).await?;
    for &migration in pending(MIGRATIONS, version)? {
        raw_sql(migration).execute(&mut *transaction).await?;
    }
    query("UPDATE nimsum_schema SET version = $1")
        .bind(MIGRATIONS.len() as i64)
        .execute(&mut *transaction)
        .await?;
    Ok(transaction.commit().await?)
}
