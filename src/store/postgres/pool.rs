//! Connections to reuse. A connection returns to the pool only after a statement has succeeded, so
//! one that hung, or was opened while the server was read-only, is not used again.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::Semaphore,
    time::{Instant, timeout},
};
use tokio_postgres::{
    Client, Row,
    error::SqlState,
    types::{ToSql, Type},
};

use super::servers::{Connection, Servers, describe};
use crate::store::query::Unavailable;

const CONNECTIONS: usize = 10;
/// A connection that has been idle for longer than this must answer a ping within this time.
const TRUSTED_FOR: Duration = Duration::from_secs(1);

/// Nothing is left to the session, which PgBouncer may hand to someone else. The timeout stops a
/// statement that a request has given up on from applying later, and a server tuned to acknowledge
/// commits before they are durable is overruled.
const BEGIN: &str = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = '3s';
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'";

pub type Value<'a> = (&'a (dyn ToSql + Sync), Type);

pub struct Pool {
    servers: Arc<Servers>,
    places: Semaphore,
    /// Latest last, each with the time that it last worked.
    idle: Mutex<Vec<(Connection, Instant)>>,
}

impl Pool {
    pub fn new(servers: Arc<Servers>) -> Self {
        Self { servers, places: Semaphore::new(CONNECTIONS), idle: Mutex::default() }
    }

    /// If an old connection fails, the statement runs again on a new one, so it must be safe to
    /// repeat. Dropping the future closes its connection.
    pub async fn run(&self, sql: &str, values: &[Value<'_>]) -> Result<Vec<Row>, Unavailable> {
        let _place = self.places.acquire().await.map_err(Unavailable::because)?;
        let old = self.idle().pop();
        if let Some((connection, since)) = old {
            let is_alive = since.elapsed() < TRUSTED_FOR
                || matches!(
                    timeout(TRUSTED_FOR, connection.client.batch_execute("")).await,
                    Ok(Ok(()))
                );
            if is_alive {
                match transact(&connection.client, sql, values).await {
                    Ok(result) => return Ok(self.keep(connection, result)),
                    // Another try would only wait as long again.
                    Err(error) if error.code() == Some(&SqlState::QUERY_CANCELED) => {
                        return Err(Unavailable::because(describe(error)));
                    }
                    Err(_) => {}
                }
            }
            // The other idle connections are older, so they have probably failed too.
            self.close();
        }
        let connection = self.servers.connect().await.map_err(Unavailable::because)?;
        let result = transact(&connection.client, sql, values).await.map_err(describe);
        Ok(self.keep(connection, result.map_err(Unavailable::because)?))
    }

    pub fn close(&self) {
        self.idle().clear();
    }

    fn keep<T>(&self, connection: Connection, result: T) -> T {
        self.idle().push((connection, Instant::now()));
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Connection, Instant)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The three statements are pipelined, so they cost one round trip. The query is unnamed, because
/// PgBouncer shares prepared statements' names among its clients.
async fn transact(
    client: &Client,
    sql: &str,
    values: &[Value<'_>],
) -> Result<Vec<Row>, tokio_postgres::Error> {
    let (begun, rows, committed) = tokio::join!(
        biased;
        client.batch_execute(BEGIN),
        client.query_typed(sql, values),
        client.batch_execute("COMMIT"),
    );
    begun.and(rows).and_then(|rows| committed.map(|()| rows))
}
