//! Connections to reuse. A connection returns to the pool only after a statement has succeeded, so
//! one that hung, or was opened while the server was read-only, is not used again.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::Semaphore,
    time::{Instant, timeout},
};
use tokio_postgres::{Client, Error, error::SqlState};

use super::servers::{Connection, Servers, describe};
use crate::store::row::Unavailable;

const CONNECTIONS: usize = 10;
/// A connection that has been idle for longer than this must answer a ping within this time.
const TRUSTED_FOR: Duration = Duration::from_secs(1);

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

    /// If an old connection fails, `work` runs again on a new one, so it must be safe to repeat.
    /// Dropping the future closes its connection.
    pub async fn run<T, F: Future<Output = Result<T, Error>>>(
        &self,
        work: impl Fn(Arc<Client>) -> F,
    ) -> Result<T, Unavailable> {
        let _place = self.places.acquire().await.map_err(Unavailable::because)?;
        let old = self.idle.lock().pop();
        if let Some((connection, since)) = old {
            let is_alive = since.elapsed() < TRUSTED_FOR
                || matches!(
                    timeout(TRUSTED_FOR, connection.client.batch_execute("")).await,
                    Ok(Ok(()))
                );
            if is_alive {
                match work(connection.client.clone()).await {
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
        let result = work(connection.client.clone()).await.map_err(describe);
        Ok(self.keep(connection, result.map_err(Unavailable::because)?))
    }

    pub fn close(&self) {
        self.idle.lock().clear();
    }

    fn keep<T>(&self, connection: Connection, result: T) -> T {
        self.idle.lock().push((connection, Instant::now()));
        result
    }
}
