//! Durable sessions in SQLite or PostgreSQL. Knows nothing of Nim.
//!
//! A write names the revision that it read and fails if another got there first, so two requests
//! never overwrite each other, even from different machines.

mod database;
mod lease;
mod postgres;
mod sqlite;

use std::{sync::Arc, time::Duration};

use time::OffsetDateTime;
use tokio::time::{Instant, timeout_at};

pub use database::Database;
pub use lease::{Failure, Lease, Outcome};

/// How long one request may wait for the database in all.
const PATIENCE: Duration = Duration::from_secs(4);
const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// Small enough that a move queued behind a sweep does not notice it.
const SWEEP_BATCH: i64 = 500;

type Key = [u8; 32];

struct Row {
    revision: i64,
    data: Vec<u8>,
}

/// A change to the table. Each backend answers with the number of rows changed, once that is durable.
enum Write {
    /// Replaces a record with the same key, if that has been written only once.
    Create {
        key: Key,
        data: String,
        expires: i64,
        capacity: i64,
    },
    Update {
        key: Key,
        data: String,
        expires: i64,
        revision: i64,
    },
    Delete {
        key: Key,
    },
    Sweep {
        now: i64,
    },
}

/// The database could not be used. The text is for the log, never for a page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(String);

impl Unavailable {
    fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

#[derive(Debug)]
enum Backend {
    Sqlite(sqlite::Sqlite),
    Postgres(postgres::Postgres),
}

#[derive(Clone, Debug)]
pub struct Store {
    backend: Arc<Backend>,
    capacity: i64,
}

impl Store {
    /// Opens and migrates the database. It will hold at most `capacity` sessions.
    pub async fn open(database: &Database, capacity: u64) -> anyhow::Result<Self> {
        let backend = match database {
            Database::Sqlite(path) => Backend::Sqlite(sqlite::Sqlite::open(path)?),
            Database::Postgres(options) => {
                Backend::Postgres(postgres::Postgres::open(options).await?)
            }
        };
        Ok(Self { backend: Arc::new(backend), capacity: capacity.try_into().unwrap_or(i64::MAX) })
    }

    /// Whether a write would get through. No session has the key that this deletes.
    pub async fn check(&self) -> Result<(), Unavailable> {
        self.write(Write::Delete { key: [0; 32] }, deadline()).await.map(drop)
    }

    /// Deletes expired sessions for as long as the server runs, whatever goes wrong on the way.
    pub async fn sweep_forever(self) {
        let mut pause = Duration::from_secs(1);
        loop {
            pause = match self.write(Write::Sweep { now: now() }, deadline()).await {
                Ok(swept) if swept == SWEEP_BATCH as u64 => Duration::from_millis(20),
                Ok(_) => SWEEP_EVERY,
                Err(error) => {
                    tracing::warn!(%error, "could not delete expired sessions; will try again");
                    (pause * 2).clamp(Duration::from_secs(1), SWEEP_EVERY)
                }
            };
            tokio::time::sleep(pause).await;
        }
    }

    /// Waits briefly for the database to be left tidy.
    pub async fn close(&self) {
        let closed = async {
            match &*self.backend {
                Backend::Sqlite(sqlite) => sqlite.close().await,
                Backend::Postgres(postgres) => postgres.close().await,
            }
        };
        // Every acknowledged write is durable already, so giving up here loses nothing.
        let _ = tokio::time::timeout(Duration::from_secs(1), closed).await;
    }

    async fn read(&self, key: Key, deadline: Instant) -> Result<Option<Row>, Unavailable> {
        match &*self.backend {
            Backend::Sqlite(sqlite) => by(deadline, sqlite.read(key, now())).await,
            // Boxed, or every request would carry this large future whichever database is in use.
            Backend::Postgres(postgres) => by(deadline, Box::pin(postgres.read(key, now()))).await,
        }
    }

    async fn write(&self, write: Write, deadline: Instant) -> Result<u64, Unavailable> {
        match &*self.backend {
            Backend::Sqlite(sqlite) => by(deadline, sqlite.write(write)).await,
            Backend::Postgres(postgres) => by(deadline, Box::pin(postgres.write(write))).await,
        }
    }
}

async fn by<T>(
    deadline: Instant,
    work: impl Future<Output = Result<T, Unavailable>>,
) -> Result<T, Unavailable> {
    timeout_at(deadline, work)
        .await
        .unwrap_or_else(|_| Err(Unavailable::because("the database did not answer in time")))
}

/// When a request that starts now must stop waiting for the database.
pub fn deadline() -> Instant {
    Instant::now() + PATIENCE
}

fn now() -> i64 {
    OffsetDateTime::now_utc().unix_timestamp()
}

/// The migrations that a database at schema `version` still needs.
fn pending<'a>(migrations: &'a [&'static str], version: i64) -> anyhow::Result<&'a [&'static str]> {
    usize::try_from(version).ok().and_then(|done| migrations.get(done..)).ok_or_else(|| {
        let known = migrations.len();
        anyhow::anyhow!("it was written by a newer version of nimsum (schema {version}; this one knows {known}), so upgrade nimsum")
    })
}
