//! Backup and restore. Neither overwrites a file, and neither leaves half of one if it fails.
//!
//! The slow work is done on another thread, in a [`Staging`] folder. So dropping one of these
//! futures cancels it: the folder is deleted, and nothing else has changed.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, config::DbConfig};
use tempfile::NamedTempFile;
use tokio::task::spawn_blocking;

use super::{file::check_path, staging::Staging};
use crate::store::schema::{latest_complete, sqlite_version, steps_done};

/// Where a backup is read from.
pub enum Source {
    File(PathBuf),
    Stream(Box<dyn Read + Send>),
}

/// Copies the database as it is at one moment, even while a server writes to it.
pub async fn backup(database: &Path, to: &Path) -> anyhow::Result<()> {
    ensure!(!to.exists(), "{} exists already: name a new file", to.display());
    let source = open_database(database)?;
    check_path(to)?;
    let staging = Staging::new_in(folder_of(to))?;
    let folder = staging.path();
    persist(spawn_blocking(move || vacuum_into(&source, &folder)).await??, to)
}

/// As [`backup`], for a container, whose own files are hard to reach. The copy is made in the
/// temporary folder, or else beside the database, or in memory if neither has room.
pub async fn backup_to_stream(
    database: &Path,
    mut to: impl Write + Send + 'static,
) -> anyhow::Result<()> {
    for place in [&std::env::temp_dir(), folder_of(database)] {
        let source = open_database(database)?;
        let Ok(staging) = Staging::new_in(place) else { continue };
        let folder = staging.path();
        let Ok(copy) = spawn_blocking(move || vacuum_into(&source, &folder)).await? else {
            continue;
        };
        // An open file outlives its name, so nothing is left if a slow reader gets this killed.
        let mut copy = copy.into_file();
        drop(staging);
        return Ok(
            spawn_blocking(move || io::copy(&mut copy, &mut to).and_then(|_| to.flush())).await??
        );
    }
    let mut source = open_database(database)?;
    spawn_blocking(move || {
        check_integrity(&source, "the database")?;
        let bytes = source
            .serialize(MAIN_DB)
            .context("there is no room for a copy, on disk or in memory")?;
        // These two bytes of the header say that there is no write-ahead log, as in any other
        // backup.
        for part in [&bytes[..18], &[1, 1], &bytes[20..]] {
            to.write_all(part)?;
        }
        Ok(to.flush()?)
    })
    .await?
}

/// Replaces the database with a copy of the backup, once `try_out` has opened, migrated and closed
/// that copy. Returns the name under which the replaced database has been kept, if there was one.
pub async fn restore(
    database: &Path,
    from: Source,
    try_out: impl FnOnce(&Path) -> anyhow::Result<()> + Send + 'static,
) -> anyhow::Result<Option<PathBuf>> {
    // A symbolic link stays, and the file that it leads to is replaced.
    let database = &fs::canonicalize(database)
        .or_else(|_| fs::read_link(database).map(|target| folder_of(database).join(target)))
        .unwrap_or(database.into());
    let name = match &from {
        Source::File(path) => {
            let is_same = fs::canonicalize(path).is_ok_and(|path| path == *database);
            ensure!(!is_same, "that is the database itself: name a backup");
            path.display().to_string()
        }
        Source::Stream(_) => "the input".into(),
    };
    check_path(database)?;
    let staging = Staging::new_in(folder_of(database))?;
    let folder = staging.path();
    let copy = spawn_blocking(move || {
        let copy = copy_backup(from, &folder)?;
        check_backup(copy.path(), &name)?;
        try_out(copy.path()).with_context(|| format!("the site would not start on {name}"))?;
        ensure!(!with_end(copy.path(), "-wal").exists(), "cannot finish the copy: free some space");
        copy.as_file().sync_all()?;
        Ok(copy)
    })
    .await??;

    keep_owner(database, &copy);
    check_not_in_use(database)?;
    let kept = move_aside(database)?;
    persist(copy, database).with_context(|| match &kept {
        Some(kept) => format!("the restore failed, and the old database is now {}", kept.display()),
        None => "the restore failed".into(),
    })?;
    Ok(kept)
}

/// Writes nothing beside a stopped database, whose folder may be read-only.
fn copy_backup(from: Source, folder: &Path) -> anyhow::Result<NamedTempFile> {
    let mut copy = NamedTempFile::new_in(folder)?;
    match from {
        Source::Stream(mut stream) => _ = io::copy(&mut stream, &mut copy)?,
        Source::File(path) => {
            let mut file = open_file(&path)?;
            let path = fs::canonicalize(&path).unwrap_or(path);
            // A server may be writing to this one, and then only SQLite can copy it whole.
            if with_end(&path, "-shm").exists()
                && let Ok(source) = connect(&path, OpenFlags::SQLITE_OPEN_READ_ONLY, "NORMAL")
            {
                return vacuum_into(&source, folder);
            }
            io::copy(&mut file, &mut copy)
                .with_context(|| format!("cannot copy {}", path.display()))?;
            for end in ["-wal", "-journal"].into_iter().filter(|end| with_end(&path, end).exists())
            {
                let mut log = open_file(&with_end(&path, end))?;
                io::copy(&mut log, &mut File::create(with_end(copy.path(), end))?)?;
            }
        }
    }
    Ok(copy)
}

/// Refuses a file that is not a whole database that this version can use.
fn check_backup(copy: &Path, name: &str) -> anyhow::Result<()> {
    let connection = connect(copy, OpenFlags::SQLITE_OPEN_READ_WRITE, "NORMAL")
        .map_err(|error| anyhow!("cannot read {name} as a nimsum database: {error}"))?;
    check_integrity(&connection, name)?;
    let version = sqlite_version(&connection)?;
    steps_done(version).with_context(|| format!("cannot use {name}"))?;
    ensure!(
        version > 0 && version == latest_complete(&connection)?,
        "{name} lacks some of nimsum's tables, indexes or triggers: use another backup"
    );
    Ok(())
}

fn check_integrity(connection: &Connection, name: &str) -> anyhow::Result<()> {
    let verdict = connection.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0));
    ensure!(verdict.is_ok_and(|verdict| verdict == "ok"), "{name} is damaged: use another backup");
    Ok(())
}

/// Opens the site's own database, if this version can use it.
fn open_database(path: &Path) -> anyhow::Result<Connection> {
    open_file(path)?;
    // A read-only connection could not remove the -wal and -shm files that it makes.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE;
    let connection = connect(path, flags, "NORMAL")
        // A full disk has no room for a new -shm file, and an exclusive connection needs none.
        .or_else(|error| connect(path, flags, "EXCLUSIVE").map_err(|_| error))
        .map_err(|error| anyhow!("cannot read {} as a nimsum database: {error}", path.display()))?;
    steps_done(sqlite_version(&connection)?)
        .with_context(|| format!("cannot use {}", path.display()))?;
    Ok(connection)
}

fn open_file(path: &Path) -> anyhow::Result<File> {
    File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!("there is no file {}", path.display()),
        cause => anyhow!("cannot open {}: {cause}", path.display()),
    })
}

/// Fails unless the file has the one table that every schema has.
fn connect(path: &Path, flags: OpenFlags, locking_mode: &str) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, flags)?;
    connection.pragma_update(None, "locking_mode", locking_mode)?;
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    connection.query_row("SELECT 1 FROM nimsum_count", [], |_| Ok(()))?;
    Ok(connection)
}

/// A temporary copy, synced to disk. Only its owner can read it.
fn vacuum_into(source: &Connection, folder: &Path) -> anyhow::Result<NamedTempFile> {
    let copy = NamedTempFile::new_in(folder)?;
    let name = copy.path().to_str().context("the folder's name is not UTF-8")?;
    source
        .execute("VACUUM INTO ?", [name])
        .map_err(|error| anyhow!("cannot copy the database: {error}"))?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

fn with_end(path: &Path, end: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(end);
    name.into()
}

/// Gives the copy its name, in a way that survives a power cut.
fn persist(copy: NamedTempFile, path: &Path) -> anyhow::Result<()> {
    copy.persist_noclobber(path)
        .map_err(|failure| anyhow!("cannot write {}: {}", path.display(), failure.error))?;
    // Windows cannot open a folder to sync it.
    if cfg!(unix) {
        File::open(folder_of(path))?.sync_all()?;
    }
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Every open connection holds a shared lock on the file, so an exclusive one is refused.
fn check_not_in_use(database: &Path) -> anyhow::Result<()> {
    let lock = || {
        let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.busy_timeout(Duration::ZERO)?;
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    };
    // SQLite would delete the -wal file of an empty database.
    let is_empty = fs::metadata(database).map_or(true, |file| file.len() == 0);
    let Err(error) = (if is_empty { Ok(()) } else { lock() }) else { return Ok(()) };
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Ok(()),
        Some(ErrorCode::DatabaseBusy) => {
            bail!("another program is using {}: stop nimsum first", database.display())
        }
        _ => bail!(
            "cannot tell whether {} is in use ({error}): run this as the server's user",
            database.display()
        ),
    }
}

/// Renames the database with its -wal file, which after a crash holds the latest moves.
fn move_aside(database: &Path) -> anyhow::Result<Option<PathBuf>> {
    let with = |end: &str| with_end(database, end);
    let is_free = |name: &String| !with(name).exists() && !with(&format!("{name}-wal")).exists();
    let Some(name) = (1..10_000).map(|number| format!(".replaced-{number}")).find(is_free) else {
        bail!("there are too many .replaced files beside {}", database.display());
    };
    for end in ["", "-wal", "-shm"].into_iter().filter(|end| with(end).exists()) {
        fs::rename(with(end), with(&format!("{name}{end}")))
            .with_context(|| format!("cannot rename {}", with(end).display()))?;
    }
    Ok(Some(with(&name)).filter(|kept| kept.exists()))
}

/// A restore that is run as root must leave a file that the server's own user can write.
#[cfg(unix)]
fn keep_owner(database: &Path, copy: &NamedTempFile) {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    if let Some(old) = database.ancestors().find_map(|path| fs::metadata(path).ok()) {
        // Only root may give a file away. Anyone else keeps it.
        let _ = fchown(copy.as_file(), Some(old.uid()), Some(old.gid()));
        if old.is_file() {
            let mode = old.mode() & !crate::store::permissions::OTHERS;
            let _ = copy.as_file().set_permissions(fs::Permissions::from_mode(mode));
        }
    }
}

#[cfg(not(unix))]
fn keep_owner(_: &Path, _: &NamedTempFile) {}
