//! Durable sessions and matches in SQLite or PostgreSQL. Knows nothing of Nim.
//!
//! A write names the revision that it read and fails if another got there first, so two requests
//! never overwrite each other, even from different machines.

mod database;
mod matches;
mod news;
mod postgres;
mod request;
mod sqlite;
mod sweeper;

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use time::OffsetDateTime;
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until, timeout_at},
};

pub use database::Database;
pub use matches::MATCH_DAYS;
pub use request::{Failure, Outcome, RequestStore};

/// How long one request may wait for the database in all.
const PATIENCE: Duration = Duration::from_secs(4);
/// However often `/readyz` is asked, the database is written no more often than this.
const PROBE_EVERY: Duration = Duration::from_millis(100);

type Key = [u8; 32];

pub struct Row {
    pub revision: i64,
    pub data: Vec<u8>,
}

enum Read {
    Session {
        key: Key,
        now: i64,
    },
    Match {
        key: Key,
        now: i64,
    },
    /// The matches that expire more than `seconds` from now. Each row's data is its key.
    MatchesLasting {
        seconds: i64,
    },
}

/// The most that the database may hold.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub sessions: i64,
    pub matches: i64,
}

#[derive(Clone)]
struct Record {
    key: Key,
    data: String,
    expires: i64,
}

/// A change to the table. Each backend answers with the number of rows changed, once that is durable.
enum Write {
    /// Adds a record whose key is new, if there is room.
    Create {
        record: Record,
        capacity: i64,
    },
    /// Replaces the record with the same key, if that has been written only once.
    Recreate {
        record: Record,
    },
    /// Adds a record whose key is new, in place of the oldest that has been written only once.
    Displace {
        record: Record,
    },
    Update {
        record: Record,
        revision: i64,
    },
    Delete {
        key: Key,
    },
    Sweep {
        now: i64,
        most: i64,
    },
    /// A match's `expires` is in seconds from now, by the database's clock, which all replicas share.
    CreateMatch {
        record: Record,
        capacity: i64,
    },
    UpdateMatch {
        record: Record,
        revision: i64,
    },
    /// Deletes the oldest match that was never changed, if it expires within `seconds`.
    DropInvitation {
        seconds: i64,
    },
    /// Changes no session, but needs all that a move needs.
    Probe,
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

enum Backend {
    Sqlite(sqlite::Sqlite),
    Postgres(postgres::Postgres),
}

#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    backend: Backend,
    capacity: Capacity,
    news: news::News,
    /// When the latest probe began, and how it fared.
    probe: Mutex<(Instant, Result<(), Unavailable>)>,
    /// Set by each move, and cleared by the sweeper, which keeps out of their way.
    is_in_play: AtomicBool,
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Store")
    }
}

impl Store {
    /// Opens and migrates the database.
    pub async fn open(database: &Database, capacity: Capacity) -> anyhow::Result<Self> {
        let backend = match database {
            Database::Sqlite(path) => Backend::Sqlite(sqlite::Sqlite::open(path)?),
            Database::Postgres(servers) => {
                Backend::Postgres(postgres::Postgres::open(servers).await?)
            }
        };
        Ok(Self(Arc::new(Shared {
            backend,
            capacity,
            news: news::News::default(),
            probe: Mutex::new((Instant::now(), Ok(()))),
            is_in_play: AtomicBool::new(false),
        })))
    }

    /// Whether a write made after this call began got through. Callers who ask together share one.
    pub async fn check(&self) -> Result<(), Unavailable> {
        let (asked, deadline) = (Instant::now(), deadline());
        let check = async {
            let mut latest = self.0.probe.lock().await;
            if latest.0 <= asked {
                sleep_until(latest.0 + PROBE_EVERY).await;
                *latest = (Instant::now(), self.write(Write::Probe, deadline).await.map(drop));
            }
            latest.1.clone()
        };
        by(deadline, check).await
    }

    /// Waits briefly for the database to be left tidy.
    pub async fn close(&self) {
        let closed = async {
            match &self.0.backend {
                Backend::Sqlite(sqlite) => sqlite.close().await,
                Backend::Postgres(postgres) => postgres.close(),
            }
        };
        // Every acknowledged write is durable already, so giving up here loses nothing.
        let _ = tokio::time::timeout(Duration::from_secs(1), closed).await;
    }

    async fn read(&self, read: Read, deadline: Instant) -> Result<Vec<Row>, Unavailable> {
        match &self.0.backend {
            Backend::Sqlite(sqlite) => by(deadline, sqlite.read(read)).await,
            // Boxed, or every request would carry this large future whichever database is in use.
            Backend::Postgres(postgres) => by(deadline, Box::pin(postgres.read(read))).await,
        }
    }

    /// False if there is no room, or the key belongs to a session that has been played on.
    async fn create(&self, record: Record, deadline: Instant) -> Result<bool, Unavailable> {
        for write in [
            Write::Create { record: record.clone(), capacity: self.0.capacity.sessions },
            Write::Recreate { record: record.clone() },
            Write::Displace { record },
        ] {
            if self.write(write, deadline).await? > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn write(&self, write: Write, deadline: Instant) -> Result<u64, Unavailable> {
        if matches!(write, Write::Create { .. } | Write::Update { .. } | Write::UpdateMatch { .. })
        {
            self.0.is_in_play.store(true, Relaxed);
        }
        match &self.0.backend {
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
