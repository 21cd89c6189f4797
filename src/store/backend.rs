//! The database in use, and the deadline for each query to it.

use std::time::Duration;

use tokio::time::timeout;

use super::{
    postgres::Postgres,
    row::{Row, Unavailable},
    sql::{Outcome, Read, Write},
    sqlite::Sqlite,
};

/// How long a query may wait for the database.
const QUERY_TIMEOUT: Duration = Duration::from_secs(4);

pub enum Backend {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Backend {
    pub async fn read(&self, read: Read) -> Result<Vec<Row>, Unavailable> {
        match self {
            Self::Sqlite(sqlite) => with_timeout(sqlite.read(read)).await,
            // Boxed, or every request would carry this large future whichever database is in use.
            Self::Postgres(postgres) => with_timeout(Box::pin(postgres.read(read))).await,
        }
    }

    pub async fn write(&self, write: Write) -> Result<Outcome, Unavailable> {
        match self {
            Self::Sqlite(sqlite) => with_timeout(sqlite.write(write)).await,
            Self::Postgres(postgres) => with_timeout(Box::pin(postgres.write(write))).await,
        }
    }
}

pub async fn with_timeout<T>(
    work: impl Future<Output = Result<T, Unavailable>>,
) -> Result<T, Unavailable> {
    timeout(QUERY_TIMEOUT, work)
        .await
        .unwrap_or_else(|_| Err(Unavailable::because("the database did not answer in time")))
}
