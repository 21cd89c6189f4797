//! SQLite, on two threads of its own so that a slow disk never holds up the async ones.
//!
//! The writer commits everything that queued up during its last sync in one transaction. Each
//! write still waits for its own sync, but the cost of the sync is shared.

pub mod backup;
mod file;
mod migrations;

use std::{path::Path, thread, time::Duration};

use anyhow::{anyhow, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, config::DbConfig, params};
use tokio::sync::{mpsc, oneshot};

use self::{file::DatabaseFile, migrations::MIGRATIONS};
use super::query::{
    EXPIRING, Key, Kind, Read, Record, Row, Unavailable, Write, pending_migrations,
};

const WAIT_FOR_LOCK: Duration = Duration::from_millis(1500);
const LARGEST_BATCH: usize = 256;
/// A long reader lets the write-ahead log grow. It is cut back to this afterwards.
const LARGEST_LOG: u64 = 40 << 20;

type Answer<T> = Result<T, Unavailable>;

/// `None` asks the thread to close its connection.
type Queue<Job, T> = mpsc::Sender<Option<(Job, oneshot::Sender<Answer<T>>)>>;

pub struct Sqlite {
    reads: Queue<Read, Vec<Row>>,
    writes: Queue<Write, u64>,
}

impl Sqlite {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        file::check_path(path)?;
        // rusqlite's errors repeat themselves as their own cause, so keep only the text.
        let writer = connect(path)
            .and_then(prepare_writer)
            .map_err(|error| anyhow!("{error}{}", file::advice(&error)))?;
        let file = DatabaseFile::watch(path)?;
        Ok(Self {
            reads: spawn("sqlite-reader", connect(path)?, read_batch)?,
            writes: spawn("sqlite-writer", writer, move |connection, writes| {
                write_batch(connection, &file, writes)
            })?,
        })
    }

    pub async fn read(&self, read: Read) -> Result<Vec<Row>, Unavailable> {
        ask(&self.reads, read).await
    }

    pub async fn write(&self, write: Write) -> Result<u64, Unavailable> {
        ask(&self.writes, write).await
    }

    /// The last connection to close folds the write-ahead log into the main file.
    pub async fn close(&self) {
        let _ = self.reads.send(None).await;
        self.reads.closed().await;
        let _ = self.writes.send(None).await;
        self.writes.closed().await;
    }
}

fn connect(path: &Path) -> anyhow::Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    connection.busy_timeout(WAIT_FOR_LOCK)?;
    // A container with a read-only root has no folder for temporary files.
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    // A move rewrites a whole page for a record of a few hundred bytes, so pages are small.
    connection.pragma_update(None, "page_size", 2048)?;
    // Of two processes that switch a new file at once, one is refused without waiting, so it asks again.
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

fn prepare_writer(mut connection: Connection) -> anyhow::Result<Connection> {
    ensure!(!connection.is_readonly("main")?, "the file is read-only: let this user write it");
    // 8 MB of cache and 32 MB of log hold the pages of a few thousand players, so each is read
    // once, and copied to the main file once for many moves.
    connection.execute_batch("PRAGMA cache_size = -8000; PRAGMA wal_autocheckpoint = 16000")?;
    connection.pragma_update(None, "journal_size_limit", LARGEST_LOG as i64)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = transaction.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    for migration in pending_migrations(MIGRATIONS, version)? {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    transaction.commit()?;
    Ok(connection)
}

/// Starts a thread that hands `work` whatever has queued up since it last looked.
fn spawn<Job: Send + 'static, T: Send + 'static>(
    name: &str,
    mut connection: Connection,
    work: impl Fn(&mut Connection, &[Job]) -> Vec<Answer<T>> + Send + 'static,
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
        drop(connection);
    })?;
    Ok(queue)
}

async fn ask<Job, T>(queue: &Queue<Job, T>, job: Job) -> Result<T, Unavailable> {
    let (reply, answer) = oneshot::channel();
    // A closed queue drops the job and its reply with it, which the next line reports.
    let _ = queue.send(Some((job, reply))).await;
    answer.await.unwrap_or_else(|_| Err(Unavailable::because("the database is closed")))
}

fn read_batch(connection: &mut Connection, reads: &[Read]) -> Vec<Answer<Vec<Row>>> {
    // One transaction takes the file locks once. Without it each read would still work.
    let _snapshot = (reads.len() > 1).then(|| connection.unchecked_transaction());
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| -> rusqlite::Result<Vec<Row>> {
        let row = |row: &rusqlite::Row<'_>| {
            let data = row.get_ref(2)?.as_bytes().unwrap_or_default().to_vec();
            Ok(Row { key: row.get(0)?, revision: row.get(1)?, data })
        };
        connection.prepare_cached(sql)?.query_map(values, row)?.collect()
    };
    let run_for_each = |table: &str, keys: &[Key], now: i64| {
        let sql =
            format!("SELECT key, revision, data FROM nimsum_{table} WHERE key = ? AND expires > ?");
        let rows = keys.iter().map(|key| run(&sql, params![key, now]));
        Ok(rows.collect::<rusqlite::Result<Vec<_>>>()?.into_iter().flatten().collect())
    };
    let read = |read: &Read| match read {
        Read::Session { key, now } => run(
            "SELECT key, revision, data FROM nimsum_sessions WHERE key = ? AND expires > ?",
            params![key, now],
        ),
        Read::Sessions { keys, now } => run_for_each("sessions", keys, *now),
        Read::Shared { kind, keys, now } => run_for_each(kind.name(), keys, *now),
        Read::Count { table } => {
            run(&format!("SELECT zeroblob(32), {table}, NULL FROM nimsum_count"), params![])
        }
        Read::Seats { class } => run(
            "SELECT class, revision, data FROM nimsum_seats WHERE class = ? ORDER BY number",
            params![class],
        ),
        Read::MatchesLasting { seconds } => run(
            "SELECT key, revision, NULL FROM nimsum_matches WHERE expires > unixepoch() + ?",
            params![seconds],
        ),
    };
    reads.iter().map(|job| read(job).map_err(Unavailable::because)).collect()
}

fn write_batch(
    connection: &mut Connection,
    file: &DatabaseFile,
    writes: &[Write],
) -> Vec<Answer<u64>> {
    let changed = commit(connection, file, writes);
    let code = changed
        .as_ref()
        .err()
        .and_then(|error| error.downcast_ref::<rusqlite::Error>()?.sqlite_error_code());
    // Corruption is remembered, because a later probe may not touch the damaged page.
    if code == Some(ErrorCode::DatabaseCorrupt) {
        file.is_damaged.set(true);
    }
    let tidies = |(write, &rows): (&Write, &usize)| match write {
        Write::Delete { .. } | Write::DeleteShared { kind: Kind::Class, .. } => rows > 0,
        Write::Sweep { .. } => rows == 0 && file.log_size() > LARGEST_LOG,
        _ => false,
    };
    if changed.as_ref().is_ok_and(|changed| writes.iter().zip(changed).any(tidies)) {
        let _ = empty_log(connection);
    }
    match changed {
        Ok(changed) => changed.into_iter().map(|rows| Ok(rows as u64)).collect(),
        Err(error) => vec![Err(Unavailable::because(error)); writes.len()],
    }
}

fn commit(
    connection: &mut Connection,
    file: &DatabaseFile,
    writes: &[Write],
) -> anyhow::Result<Vec<usize>> {
    let in_place = file.check();
    // If the file was replaced, a checkpoint on closing would corrupt the new one.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, in_place.is_err())?;
    in_place?;
    ensure!(!file.is_damaged.get(), "the database is damaged: stop nimsum and restore a backup");
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let changed =
        writes.iter().map(|write| apply(&transaction, write)).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(changed)
}

/// The log holds old copies of a deleted record. This does not wait for a reader, such as a backup;
/// the copies then last until the log is next written over.
fn empty_log(connection: &Connection) -> rusqlite::Result<()> {
    connection.busy_timeout(Duration::ZERO)?;
    let emptied = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
    connection.busy_timeout(WAIT_FOR_LOCK).and(emptied)
}

fn apply(connection: &Connection, write: &Write) -> rusqlite::Result<usize> {
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
        connection.prepare_cached(sql)?.execute(values)
    };
    match write {
        Write::Create { record: Record { key, data, expires }, capacity } => run(
            "INSERT OR IGNORE INTO nimsum_sessions (key, revision, data, expires)
             SELECT ?, 1, ?, ? FROM nimsum_count WHERE sessions < ?",
            params![key, data, expires, capacity],
        ),
        Write::Recreate { record: Record { key, data, expires }, revision } => run(
            "UPDATE nimsum_sessions SET data = ?, expires = ? WHERE key = ? AND revision = ?",
            params![data, expires, key, revision],
        ),
        Write::Displace { record } => {
            let gone = run(
                "DELETE FROM nimsum_sessions
                 WHERE rowid = (SELECT rowid FROM nimsum_sessions WHERE revision = 1 ORDER BY expires LIMIT 1)
                 AND NOT EXISTS (SELECT 1 FROM nimsum_sessions WHERE key = ?)",
                params![record.key],
            )?;
            let capacity = if gone > 0 { i64::MAX } else { 0 };
            apply(connection, &Write::Create { record: record.clone(), capacity })
        }
        Write::Update { record: Record { key, data, expires }, revision } => run(
            "UPDATE nimsum_sessions SET revision = revision + 1, data = ?, expires = ? WHERE key = ? AND revision = ?",
            params![data, expires, key, revision],
        ),
        Write::Delete { key } => run("DELETE FROM nimsum_sessions WHERE key = ?", params![key]),
        Write::UpdateBoth { records } => {
            // This is the only writer, so nothing can come between the check and the updates.
            let sql = "SELECT 1 FROM nimsum_sessions WHERE key = ? AND revision = ?";
            for (record, revision) in records {
                if !connection.prepare_cached(sql)?.exists(params![record.key, revision])? {
                    return Ok(0);
                }
            }
            records.iter().cloned().map(|(record, revision)| apply(connection, &Write::Update { record, revision })).sum()
        }
        Write::Sweep { now, most } => {
            let sweep = |table| {
                let sql = format!("DELETE FROM nimsum_{table} WHERE rowid IN (SELECT rowid FROM nimsum_{table} WHERE expires <= ? LIMIT ?)");
                run(&sql, params![now, most])
            };
            EXPIRING.into_iter().map(sweep).sum()
        }
        Write::CreateShared { kind, record: Record { key, data, expires }, capacity } => run(
            &format!("INSERT OR IGNORE INTO nimsum_{0} (key, revision, data, expires)
             SELECT ?, 1, ?, unixepoch() + ? FROM nimsum_count WHERE {0} < ?", kind.name()),
            params![key, data, expires, capacity],
        ),
        Write::UpdateShared { kind, record: Record { key, data, expires }, revision } => run(
            &format!("UPDATE nimsum_{} SET revision = revision + 1, data = ?, expires = unixepoch() + ?
             WHERE key = ? AND revision = ?", kind.name()),
            params![data, expires, key, revision],
        ),
        Write::DeleteShared { kind, key } => {
            run(&format!("DELETE FROM nimsum_{} WHERE key = ?", kind.name()), params![key])
        }
        Write::PutSeat { class, number, data, revision } => run(
            "INSERT INTO nimsum_seats (class, number, revision, data)
             SELECT key, ?2, 1, ?3 FROM nimsum_classes WHERE key = ?1
             ON CONFLICT DO UPDATE SET revision = revision + 1, data = ?3 WHERE revision = ?4",
            params![class, number, data, revision],
        ),
        Write::MarkCancelled { key } => run("UPDATE nimsum_matches SET is_cancelled = 1 WHERE key = ?", params![key]),
        Write::DropCancelled => run(
            "DELETE FROM nimsum_matches WHERE rowid = (SELECT rowid FROM nimsum_matches WHERE is_cancelled ORDER BY expires LIMIT 1)",
            params![],
        ),
        Write::DropInvitation { seconds } => run(
            "DELETE FROM nimsum_matches WHERE rowid =
             (SELECT rowid FROM nimsum_matches WHERE revision = 1 AND expires < unixepoch() + ? ORDER BY expires LIMIT 1)",
            params![seconds],
        ),
        // The probe writes as many pages as a large move, so that it too fails on a nearly full disk.
        Write::Probe => run("UPDATE nimsum_probe SET filler = randomblob(20000)", params![]),
    }
}
