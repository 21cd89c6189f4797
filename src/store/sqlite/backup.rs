//! Backup and restore. Neither overwrites a file, and neither leaves half of one if it fails.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, config::DbConfig};
use tempfile::NamedTempFile;

use super::file::check_path;
use crate::store::schema::steps_done;

/// Copies the database as it is at one moment, even while a server writes to it.
pub fn backup(database: &Path, to: &Path) -> anyhow::Result<()> {
    ensure!(!to.exists(), "{} exists already: name a new file", to.display());
    // A read-only connection could not remove the -wal and -shm files that it makes.
    let source = open(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    persist(copy_beside(&source, to)?, to)
}

/// As [`backup`], for a container, whose own files are hard to reach.
pub fn backup_to_stream(database: &Path, mut to: impl Write) -> anyhow::Result<()> {
    let source = open(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    io::copy(&mut copy_beside(&source, database)?, &mut to)?;
    Ok(to.flush()?)
}

pub fn restore_from_stream(
    database: &Path,
    mut from: impl Read,
) -> anyhow::Result<Option<PathBuf>> {
    check_path(database)?;
    // A folder, because SQLite may make more files beside the one that it opens.
    let folder = tempfile::tempdir_in(folder_of(database))?;
    let backup = folder.path().join("backup");
    io::copy(&mut from, &mut File::create(&backup)?)?;
    restore(database, &backup)
}

/// Returns the name under which the replaced database has been kept, if there was one.
pub fn restore(database: &Path, from: &Path) -> anyhow::Result<Option<PathBuf>> {
    // A symbolic link stays, and the file that it leads to is replaced.
    let database = &fs::canonicalize(database)
        .or_else(|_| fs::read_link(database).map(|target| folder_of(database).join(target)))
        .unwrap_or(database.into());
    ensure!(
        fs::canonicalize(from).ok().as_ref() != Some(database),
        "that is the database itself: name a backup"
    );
    let source = open(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let verdict = source.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0));
    ensure!(
        verdict.is_ok_and(|verdict| verdict == "ok"),
        "{} is damaged: use another backup",
        from.display()
    );

    let copy = copy_beside(&source, database)?;
    keep_owner(database, &copy);
    check_not_in_use(database)?;
    let kept = move_aside(database)?;
    persist(copy, database).with_context(|| match &kept {
        Some(kept) => format!("the restore failed, and the old database is now {}", kept.display()),
        None => "the restore failed".into(),
    })?;
    Ok(kept)
}

/// Refuses a file that is not a database that this version can use.
fn open(path: &Path, flags: OpenFlags) -> anyhow::Result<Connection> {
    let shown = path.display();
    match File::open(path).map_err(|error| error.kind()) {
        Ok(_) => {}
        Err(io::ErrorKind::NotFound) => bail!("there is no file {shown}"),
        Err(cause) => bail!("cannot open {shown}: {cause}"),
    }
    let read_version = || {
        let connection = Connection::open_with_flags(path, flags)?;
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        let version = connection.query_row(
            "SELECT user_version FROM pragma_user_version, nimsum_count",
            [],
            |row| row.get(0),
        )?;
        Ok::<_, rusqlite::Error>((connection, version))
    };
    let (connection, version) = read_version()
        .map_err(|error| anyhow!("cannot read {shown} as a nimsum database: {error}"))?;
    steps_done(version).with_context(|| format!("cannot use {shown}"))?;
    Ok(connection)
}

/// A temporary copy in the same folder as `path`, synced to disk. Only its owner can read it.
fn copy_beside(source: &Connection, path: &Path) -> anyhow::Result<NamedTempFile> {
    check_path(path)?;
    let folder = folder_of(path);
    let copy = NamedTempFile::new_in(folder)
        .map_err(|error| anyhow!("cannot write in {}: {}", folder.display(), error.kind()))?;
    let name = copy.path().to_str().context("the folder's name is not UTF-8")?;
    source
        .execute("VACUUM INTO ?", [name])
        .map_err(|error| anyhow!("cannot copy the database: {error}"))?;
    copy.as_file().sync_all()?;
    Ok(copy)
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
    let with = |end: &str| PathBuf::from(format!("{}{end}", database.display()));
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
    use std::os::unix::fs::{MetadataExt, fchown};
    if let Some(old) = database.ancestors().find_map(|path| fs::metadata(path).ok()) {
        // Only root may give a file away. Anyone else keeps it.
        let _ = fchown(copy.as_file(), Some(old.uid()), Some(old.gid()));
        if old.is_file() {
            let _ = copy.as_file().set_permissions(old.permissions());
        }
    }
}

#[cfg(not(unix))]
fn keep_owner(_: &Path, _: &NamedTempFile) {}
