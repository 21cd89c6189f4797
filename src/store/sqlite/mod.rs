//! SQLite, on two threads of its own so that a slow disk never holds up the async ones.
//!
//! The writer commits everything that queued up during its last sync in one transaction. Each
//! write still waits for its own sync, but the cost of the sync is shared.

pub mod backup;
mod file;
mod staging;

use std::{path::Path, thread, time::Duration};

use anyhow::{anyhow, ensure};
use rusqlite::{
    Connection, ErrorCode, OpenFlags, OptionalExtension, TransactionBehavior, config::DbConfig,
};
use tokio::sync::mpsc;

use self::file::DatabaseFile;
use super::{
    permissions,
    queue::{Answer, Request, ask},
    row::{Key, Row, Unavailable},
    sql::{Dialect, Outcome, Purpose, Read, Statement, Value, Write},
};

pub const DIALECT: Dialect = Dialect {
    now: "unixepoch()",
    for_share: "",
    for_update: "",
    skip_locked: "",
    lock_number: None,
    // It writes as many pages as a large move, so that it too fails on a nearly full disk.
    probe: "UPDATE nimsum_probe SET filler = randomblob(20000)",
};

const WAIT_FOR_LOCK: Duration = Duration::from_millis(1500);
const LARGEST_BATCH: usize = 256;
/// A long reader lets the write-ahead log grow. It is cut back to this afterwards.
const LARGEST_LOG: u64 = 40 << 20;

/// `None` asks the thread to close its connection.
type Queue<Job, T> = mpsc::Sender<Option<Request<Job, T>>>;

pub struct Sqlite {
    reads: Queue<Read, Vec<Row>>,
    writes: Queue<Write, Outcome>,
}

impl Sqlite {
    /// `writer` is from [`open_writer`], and has migrated the database.
    pub fn start(path: &Path, writer: Connection) -> anyhow::Result<Self> {
        let file = DatabaseFile::watch(path)?;
        // A migration can leave a log as large as the database.
        if file.log_size() > LARGEST_LOG {
            empty_log(&writer)?;
        }
        Ok(Self {
            reads: spawn("sqlite-reader", connect(path)?, read_batch, drop)?,
            writes: spawn(
                "sqlite-writer",
                writer,
                move |connection, writes| write_batch(connection, &file, writes),
                close_writer,
            )?,
        })
    }

    pub async fn read(&self, read: Read) -> Result<Vec<Row>, Unavailable> {
        ask(&self.reads, read).await
    }

    pub async fn write(&self, write: Write) -> Result<Outcome, Unavailable> {
        ask(&self.writes, write).await
    }

    /// The writer goes last, and folds the write-ahead log into the main file.
    pub async fn close(&self) {
        let _ = self.reads.send(None).await;
        self.reads.closed().await;
        let _ = self.writes.send(None).await;
        self.writes.closed().await;
    }
}

pub fn open_writer(path: &Path) -> anyhow::Result<Connection> {
    file::check_path(path)?;
    permissions::create_private(path);
    // A host may have given the file to a group on purpose, such as one that takes backups.
    permissions::restrict_database(path, permissions::OTHERS);
    connect(path).and_then(prepare_writer).map_err(with_advice)
}

/// Adds what the host can do about an error. rusqlite's errors repeat themselves as their own
/// cause, so only the text is kept.
pub fn with_advice(error: anyhow::Error) -> anyhow::Error {
    anyhow!("{error}{}", file::advice(&error))
}

fn connect(path: &Path) -> anyhow::Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    connection.busy_timeout(WAIT_FOR_LOCK)?;
    connection.set_prepared_statement_cache_capacity(64);
    // A container with a read-only root has no folder for temporary files.
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    // A move rewrites a whole page for a record of a few hundred bytes, so pages are small.
    connection.pragma_update(None, "page_size", 2048)?;
    // Of two processes that switch a new file at once, one is refused without waiting, so it asks
    // again.
    let switch = || connection.query_row("PRAGMA journal_mode = WAL", [], |row| row.get(0));
    let mode: String = switch().or_else(|_| {
        thread::sleep(Duration::from_millis(250));
        switch()
    })?;
    ensure!(
        mode == "wal",
        "its file system does not support SQLite's write-ahead log: use a local disk"
    );
    // secure_delete overwrites what "Forget me" deletes. fullfsync makes a sync real on macOS.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON",
    )?;
    Ok(connection)
}

fn prepare_writer(connection: Connection) -> anyhow::Result<Connection> {
    ensure!(!connection.is_readonly("main")?, "the file is read-only: let this user write it");
    // 6 MB of cache and 32 MB of log hold the pages of a few thousand players, so each is read
    // once, and copied to the main file once for many moves.
    connection.execute_batch("PRAGMA cache_size = -6000; PRAGMA wal_autocheckpoint = 16000")?;
    connection.pragma_update(None, "journal_size_limit", LARGEST_LOG as i64)?;
    Ok(connection)
}

/// Starts a thread that hands `work` whatever has queued up since it last looked.
fn spawn<Job: Send + 'static, T: Send + 'static>(
    name: &str,
    mut connection: Connection,
    work: impl Fn(&mut Connection, &[Job]) -> Vec<Answer<T>> + Send + 'static,
    close: fn(Connection),
) -> std::io::Result<Queue<Job, T>> {
    let (queue, mut waiting): (Queue<Job, T>, _) = mpsc::channel(4 * LARGEST_BATCH);
    thread::Builder::new().name(name.into()).spawn(move || {
        let mut batch = Vec::new();
        let mut closing = false;
        while !closing && waiting.blocking_recv_many(&mut batch, LARGEST_BATCH) > 0 {
            closing = batch.iter().any(Option::is_none);
            // A request that gave up waiting has been told "try again", so its write is dropped.
            let (jobs, replies): (Vec<_>, Vec<_>) =
                batch.drain(..).flatten().filter(|(_, reply)| !reply.is_closed()).unzip();
            for (reply, result) in replies.into_iter().zip(work(&mut connection, &jobs)) {
                let _ = reply.send(result);
            }
        }
        close(connection);
    })?;
    Ok(queue)
}

/// SQLite folds the log in by itself only if no other program has the database open.
fn close_writer(connection: Connection) {
    if connection.db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE).is_ok_and(|is_off| !is_off)
    {
        let is_busy = connection.query_row("PRAGMA wal_checkpoint(FULL)", [], |row| row.get(0));
        if is_busy.unwrap_or(true) {
            tracing::warn!(
                "the latest moves may be only in the -wal file; keep it with the database"
            );
        }
    }
}

fn read_batch(connection: &mut Connection, reads: &[Read]) -> Vec<Answer<Vec<Row>>> {
    // One transaction takes the file locks once. Without it each read would still work.
    let is_one_query = matches!(reads, [Read::Rows { keys, .. }] if keys.len() == 1);
    let _snapshot = (!is_one_query).then(|| connection.unchecked_transaction());
    reads.iter().map(|read| select(connection, read).map_err(Unavailable::because)).collect()
}

fn select(connection: &Connection, read: &Read) -> rusqlite::Result<Vec<Row>> {
    let mut select = connection.prepare_cached(&DIALECT.select(read, "key = $1"))?;
    let row = |row: &rusqlite::Row<'_>| {
        Ok(Row {
            key: Key(row.get::<_, Option<_>>(0)?.unwrap_or_default()),
            revision: row.get(1)?,
            seconds_left: row.get(2)?,
            data: row.get_ref(3)?.as_bytes().unwrap_or_default().to_vec(),
        })
    };
    let Read::Rows { keys, .. } = read else { return select.query_map([], row)?.collect() };
    keys.iter().filter_map(|key| select.query_row([key.0], row).optional().transpose()).collect()
}

fn write_batch(
    connection: &mut Connection,
    file: &DatabaseFile,
    writes: &[Write],
) -> Vec<Answer<Outcome>> {
    let outcomes = match commit(connection, file, writes) {
        Ok(outcomes) => outcomes,
        Err(error) => {
            // Corruption is remembered, because a later probe may not touch the damaged page.
            let code = error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
            if code == Some(ErrorCode::DatabaseCorrupt) {
                file.is_damaged.set(true);
            }
            return vec![Err(Unavailable::because(error)); writes.len()];
        }
    };
    let needs_empty_log = |(write, outcome): (&Write, &Outcome)| match write.purpose {
        Purpose::Save => false,
        Purpose::Erase => outcome.is_ok(),
        Purpose::Sweep => *outcome == Ok(0) && file.log_size() > LARGEST_LOG,
    };
    if writes.iter().zip(&outcomes).any(needs_empty_log) {
        let _ = empty_log(connection);
    }
    outcomes.into_iter().map(Ok).collect()
}

fn commit(
    connection: &mut Connection,
    file: &DatabaseFile,
    writes: &[Write],
) -> anyhow::Result<Vec<Outcome>> {
    let in_place = file.check();
    // If the file was replaced, a checkpoint on closing would corrupt the new one.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, in_place.is_err())?;
    in_place?;
    ensure!(!file.is_damaged.get(), "the database is damaged: stop nimsum and restore a backup");
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let outcomes =
        writes.iter().map(|write| apply(&transaction, write)).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(outcomes)
}

/// The log holds old copies of a deleted record. This does not wait for a reader, such as a backup;
/// the copies then last until the log is next written over.
fn empty_log(connection: &Connection) -> rusqlite::Result<()> {
    connection.busy_timeout(Duration::ZERO)?;
    let emptied = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
    connection.busy_timeout(WAIT_FOR_LOCK).and(emptied)
}

/// A savepoint lets one write be rolled back without the others in its batch.
fn apply(connection: &Connection, write: &Write) -> rusqlite::Result<Outcome> {
    if let [only] = &write.statements[..] {
        return run(connection, only);
    }
    let execute = |sql| connection.prepare_cached(sql)?.execute([]);
    execute("SAVEPOINT write")?;
    let mut outcome = Ok(0);
    for statement in &write.statements {
        let Ok(total) = outcome else { break };
        outcome = run(connection, statement)?.map(|rows| total + rows);
    }
    if outcome.is_err() {
        execute("ROLLBACK TO write")?;
    }
    execute("RELEASE write")?;
    Ok(outcome)
}

fn run(connection: &Connection, statement: &Statement) -> rusqlite::Result<Outcome> {
    let mut prepared = connection.prepare_cached(&statement.sql)?;
    for (name, value) in ["$1", "$2", "$3"].into_iter().zip(&statement.values) {
        match value {
            Value::Key(key) => prepared.raw_bind_parameter(name, key.0),
            Value::Number(number) => prepared.raw_bind_parameter(name, number),
            Value::Text(text) => prepared.raw_bind_parameter(name, text),
        }?;
    }
    let rows = match prepared.column_count() {
        0 => prepared.raw_execute()? as u64,
        _ => prepared.raw_query().next()?.is_some().into(),
    };
    Ok(statement.outcome(rows))
}
