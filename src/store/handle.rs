//! The `Store` handle, through which everything is read and written.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until},
};

use super::{
    backend::{Backend, with_timeout},
    change::{Change, Committed, Operation},
    database::Database,
    migration::Migration,
    notifier::Notifier,
    postgres::{self, Postgres},
    row::{Key, Kind, Row, Unavailable},
    row_reader::RowReader,
    sql::{Dialect, Outcome, Read, Write},
    sqlite::{self, Sqlite},
};

/// However often `/readyz` is asked, the database is written no more often than this.
const PROBE_INTERVAL: Duration = Duration::from_millis(100);

/// The most that the database may hold.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub players: i64,
    pub matches: i64,
    pub classes: i64,
}

impl Capacity {
    pub const DEFAULT: Self = Self { players: 2_000_000, matches: 200_000, classes: 10_000 };

    pub fn of(self, kind: Kind) -> i64 {
        match kind {
            // A player has at most one code.
            Kind::Player | Kind::Code | Kind::Session => self.players,
            Kind::Match => self.matches,
            Kind::Class => self.classes,
            Kind::ClassPart => i64::MAX,
        }
    }
}

#[derive(Clone)]
pub struct Store(pub(super) Arc<Inner>);

pub(super) struct Inner {
    backend: Arc<Backend>,
    rows: RowReader,
    capacity: Capacity,
    pub notifier: Notifier,
    /// When the latest probe began, and its result.
    probe: Mutex<(Instant, Result<(), Unavailable>)>,
    /// Set by each commit and cleared by the sweeper, which slows down while people play.
    pub has_recent_commit: AtomicBool,
}

impl Store {
    /// Opens and migrates the database. If it holds records of an earlier schema, `convert` is
    /// given that schema's number, and rewrites them in the same transaction. Schemas before 4
    /// count as 4.
    pub async fn open(
        database: &Database,
        capacity: Capacity,
        convert: impl AsyncFnOnce(&mut Migration<'_>, usize) -> anyhow::Result<()>,
    ) -> anyhow::Result<Self> {
        let backend = match database {
            Database::Sqlite(path) => {
                let writer = sqlite::open_writer(path)?;
                Migration::on_sqlite(&writer).run(convert).await.map_err(sqlite::with_advice)?;
                Backend::Sqlite(Sqlite::start(path, writer)?)
            }
            Database::Postgres(servers) => {
                let connection = servers.connect().await?;
                let migration = Migration::on_postgres(&connection.client);
                migration.run(convert).await.map_err(postgres::with_advice)?;
                Backend::Postgres(Postgres::new(servers.clone()))
            }
        };
        let backend = Arc::new(backend);
        Ok(Self(Arc::new(Inner {
            rows: RowReader::start(&backend),
            backend,
            capacity,
            notifier: Notifier::default(),
            probe: Mutex::new((Instant::now(), Ok(()))),
            has_recent_commit: AtomicBool::new(false),
        })))
    }

    /// The rows with these keys that exist and have not expired, in any order.
    pub async fn rows(&self, kind: Kind, keys: Vec<Key>) -> Result<Vec<Row>, Unavailable> {
        self.0.rows.read(kind, keys).await
    }

    /// Makes all of the changes, or none. It returns once they are durable.
    pub async fn commit(&self, mut changes: Vec<Change>) -> Result<Committed, Unavailable> {
        self.0.has_recent_commit.store(true, Relaxed);
        changes.sort_by_key(|change| (change.kind, change.key));
        let (capacity, mut full) = (|kind| self.0.capacity.of(kind), Vec::new());
        while let Err(failure) =
            self.write(self.dialect().commit(&changes, capacity, &full)).await?
        {
            match failure {
                Committed::Full(kind) if capacity(kind) > 0 && !full.contains(&kind) => {
                    full.push(kind)
                }
                _ => return Ok(failure),
            }
        }
        for change in changes {
            if change.kind == Kind::Match && !matches!(change.operation, Operation::Check) {
                self.0.notifier.notify(&change.key, change.revision + 1);
            }
        }
        Ok(Committed::Written)
    }

    pub fn capacity(&self) -> Capacity {
        self.0.capacity
    }

    /// How many records of a kind are stored, or 0 for a kind that has no cap.
    pub async fn count(&self, kind: Kind) -> Result<i64, Unavailable> {
        let Some(counter) = kind.counter() else { return Ok(0) };
        Ok(self.read(Read::Count { counter }).await?.pop().map_or(0, |row| row.revision))
    }

    /// Makes a test write and says whether it succeeded. Concurrent callers share one write.
    pub async fn check(&self) -> Result<(), Unavailable> {
        let asked = Instant::now();
        let check = async {
            let mut latest = self.0.probe.lock().await;
            if latest.0 <= asked {
                sleep_until(latest.0 + PROBE_INTERVAL).await;
                *latest = (Instant::now(), self.write(self.dialect().probe()).await.map(drop));
            }
            latest.1.clone()
        };
        with_timeout(check).await
    }

    /// Closes the database. SQLite is then one complete file, however long the disk takes.
    pub async fn close(&self) {
        match &*self.0.backend {
            Backend::Sqlite(sqlite) => sqlite.close().await,
            Backend::Postgres(postgres) => postgres.close(),
        }
    }

    pub(super) fn is_postgres(&self) -> bool {
        matches!(*self.0.backend, Backend::Postgres(_))
    }

    pub(super) fn dialect(&self) -> &'static Dialect {
        if self.is_postgres() { &postgres::DIALECT } else { &sqlite::DIALECT }
    }

    pub(super) async fn read(&self, read: Read) -> Result<Vec<Row>, Unavailable> {
        self.0.backend.read(read).await
    }

    pub(super) async fn write(&self, write: Write) -> Result<Outcome, Unavailable> {
        self.0.backend.write(write).await
    }
}
