//! The `Store` handle, which sends each query to the database in use, with a deadline.

use std::{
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

use super::{
    database::Database,
    notifier::Notifier,
    postgres,
    query::{Kind, Read, Row, Unavailable, Write},
    sqlite,
};

/// How long one request may wait for the database in all.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(4);
/// However often `/readyz` is asked, the database is written no more often than this.
const PROBE_INTERVAL: Duration = Duration::from_millis(100);

/// The most that the database may hold.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub sessions: i64,
    pub matches: i64,
    pub classes: i64,
}

impl Capacity {
    pub const DEFAULT: Self = Self { sessions: 2_000_000, matches: 200_000, classes: 10_000 };
}

enum Backend {
    Sqlite(sqlite::Sqlite),
    Postgres(postgres::Postgres),
}

#[derive(Clone)]
pub struct Store(pub(super) Arc<Inner>);

pub(super) struct Inner {
    backend: Backend,
    pub capacity: Capacity,
    pub notifier: Notifier,
    /// When the latest probe began, and its result.
    probe: Mutex<(Instant, Result<(), Unavailable>)>,
    /// Set by each move and cleared by the sweeper, which slows down while people play.
    pub has_recent_move: AtomicBool,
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
        Ok(Self(Arc::new(Inner {
            backend,
            capacity,
            notifier: Notifier::default(),
            probe: Mutex::new((Instant::now(), Ok(()))),
            has_recent_move: AtomicBool::new(false),
        })))
    }

    /// The most records of a kind that may be stored. `None` means sessions.
    pub fn capacity(&self, kind: Option<Kind>) -> i64 {
        match kind {
            Some(Kind::Match) => self.0.capacity.matches,
            Some(Kind::Class) => self.0.capacity.classes,
            // A player has at most one code.
            Some(Kind::Code) | None => self.0.capacity.sessions,
        }
    }

    /// How many records of a kind are stored. `None` means sessions.
    pub async fn count(&self, kind: Option<Kind>, deadline: Instant) -> Result<i64, Unavailable> {
        let table = kind.map_or("sessions", Kind::name);
        Ok(self.read(Read::Count { table }, deadline).await?.pop().map_or(0, |row| row.revision))
    }

    /// Makes a test write and says whether it succeeded. Concurrent callers share one write.
    pub async fn check(&self) -> Result<(), Unavailable> {
        let (asked, deadline) = (Instant::now(), deadline());
        let check = async {
            let mut latest = self.0.probe.lock().await;
            if latest.0 <= asked {
                sleep_until(latest.0 + PROBE_INTERVAL).await;
                *latest = (Instant::now(), self.write(Write::Probe, deadline).await.map(drop));
            }
            latest.1.clone()
        };
        with_deadline(deadline, check).await
    }

    /// Waits briefly for the database to close cleanly.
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

    pub(super) fn is_postgres(&self) -> bool {
        matches!(self.0.backend, Backend::Postgres(_))
    }

    pub(super) async fn read(
        &self,
        read: Read,
        deadline: Instant,
    ) -> Result<Vec<Row>, Unavailable> {
        match &self.0.backend {
            Backend::Sqlite(sqlite) => with_deadline(deadline, sqlite.read(read)).await,
            // Boxed, or every request would carry this large future whichever database is in use.
            Backend::Postgres(postgres) => {
                with_deadline(deadline, Box::pin(postgres.read(read))).await
            }
        }
    }

    pub(super) async fn write(&self, write: Write, deadline: Instant) -> Result<u64, Unavailable> {
        if matches!(write, Write::Create { .. } | Write::Update { .. } | Write::UpdateShared { .. })
        {
            self.0.has_recent_move.store(true, Relaxed);
        }
        match &self.0.backend {
            Backend::Sqlite(sqlite) => with_deadline(deadline, sqlite.write(write)).await,
            Backend::Postgres(postgres) => {
                with_deadline(deadline, Box::pin(postgres.write(write))).await
            }
        }
    }
}

async fn with_deadline<T>(
    deadline: Instant,
    work: impl Future<Output = Result<T, Unavailable>>,
) -> Result<T, Unavailable> {
    timeout_at(deadline, work)
        .await
        .unwrap_or_else(|_| Err(Unavailable::because("the database did not answer in time")))
}

/// When a request that starts now must stop waiting for the database.
pub fn deadline() -> Instant {
    Instant::now() + REQUEST_TIMEOUT
}

pub(super) fn now() -> i64 {
    OffsetDateTime::now_utc().unix_timestamp()
}
