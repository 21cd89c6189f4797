//! PostgreSQL, shared by any number of replicas.

mod passfile;
mod pool;
mod servers;
mod tls;
mod url;
mod verifier;

use std::sync::Arc;

use anyhow::anyhow;
use futures_util::future::join_all;
use tokio_postgres::{
    Client, Error,
    types::{ToSql, Type},
};

pub use self::servers::Servers;
use self::{pool::Pool, servers::describe};
use super::{
    row::{Key, Row, Unavailable},
    sql::{Dialect, Outcome, Read, Statement, Value, Write},
};

pub const DIALECT: Dialect = Dialect {
    now: "date_part('epoch', now())::bigint",
    for_share: "FOR SHARE",
    for_update: "FOR UPDATE",
    skip_locked: "FOR UPDATE SKIP LOCKED",
    lock_number: Some("SELECT pg_advisory_xact_lock($1)"),
    probe: "WITH players AS (DELETE FROM nimsum_players WHERE key = '') UPDATE nimsum_probe SET writes = writes + 1",
};

/// Nothing is left to the connection, which PgBouncer may hand to someone else. The timeout stops a
/// statement that a request has given up on from applying later, and a server tuned to acknowledge
/// commits before they are durable is overruled.
const BEGIN: &str = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = '3s';
    SET LOCAL idle_in_transaction_session_timeout = '3s';
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'";

/// Every query is unnamed, because PgBouncer shares prepared statements' names among its clients.
pub struct Postgres(Pool);

impl Postgres {
    pub fn new(servers: Arc<Servers>) -> Self {
        Self(Pool::new(servers))
    }

    pub async fn read(&self, read: Read) -> Result<Vec<Row>, Unavailable> {
        let read = &read;
        self.0.run(|client| select(client, read)).await
    }

    /// If the answer to a commit is lost, the pool sends it again, and it then ends in a conflict.
    pub async fn write(&self, write: Write) -> Result<Outcome, Unavailable> {
        let statements = &write.statements;
        self.0.run(|client| transact(client, statements)).await
    }

    pub fn close(&self) {
        self.0.close();
    }
}

/// Adds what the host can do about an error from the server.
pub fn with_advice(error: anyhow::Error) -> anyhow::Error {
    error.downcast().map_or_else(|other| other, |error| anyhow!(describe(error)))
}

async fn select(client: Arc<Client>, read: &Read) -> Result<Vec<Row>, Error> {
    let sql = |key_test| DIALECT.select(read, key_test);
    let rows = match read {
        // Every query is planned afresh, and this one is planned faster.
        Read::Rows { keys, .. } if let [key] = &keys[..] => {
            client.query_typed(&sql("key = $1"), &[(&key.0, Type::BYTEA)]).await?
        }
        Read::Rows { keys, .. } => {
            let keys: Vec<&[u8]> = keys.iter().map(|key| &key.0[..]).collect();
            client.query_typed(&sql("key = ANY ($1)"), &[(&keys, Type::BYTEA_ARRAY)]).await?
        }
        _ => client.query_typed(&sql(""), &[]).await?,
    };
    let row = |row: &tokio_postgres::Row| {
        let key = row.try_get::<_, Option<&[u8]>>(0)?.and_then(|key| key.try_into().ok());
        Ok(Row {
            key: Key(key.unwrap_or_default()),
            revision: row.try_get(1)?,
            seconds_left: row.try_get(2)?,
            data: row.try_get::<_, Option<String>>(3)?.unwrap_or_default().into(),
        })
    };
    rows.iter().map(row).collect()
}

/// The statements are pipelined. One alone leaves nothing to roll back, so it costs one round trip,
/// and any more cost two.
async fn transact(client: Arc<Client>, statements: &[Statement]) -> Result<Outcome, Error> {
    let is_alone = statements.len() == 1;
    let (begun, counts, committed) = tokio::join!(
        biased;
        client.batch_execute(BEGIN),
        join_all(statements.iter().map(|statement| count_rows(&client, statement))),
        async { if is_alone { client.batch_execute("COMMIT").await } else { Ok(()) } },
    );
    let counts = begun.and(counts.into_iter().collect::<Result<Vec<_>, _>>())?;
    committed?;
    let outcome: Outcome = statements.iter().zip(counts).map(|(it, rows)| it.outcome(rows)).sum();
    if !is_alone {
        client.batch_execute(if outcome.is_ok() { "COMMIT" } else { "ROLLBACK" }).await?;
    }
    Ok(outcome)
}

async fn count_rows(client: &Client, statement: &Statement) -> Result<u64, Error> {
    let mut values = Vec::<(&(dyn ToSql + Sync), Type)>::new();
    for value in &statement.values {
        values.push(match value {
            Value::Key(key) => (&key.0, Type::BYTEA),
            Value::Number(number) => (number, Type::INT8),
            Value::Text(text) => (text, Type::TEXT),
        });
    }
    client.execute_typed(&statement.sql, &values).await
}
