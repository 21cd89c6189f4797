//! Checks that the database file is still the one that was opened. SQLite itself would go on
//! writing to a file that has been deleted or replaced.

use std::{
    cell::Cell,
    fs::{self, File},
    io::{self, Read, Seek},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use rusqlite::ErrorCode;

pub struct DatabaseFile {
    path: PathBuf,
    log: PathBuf,
    identities: [Option<u64>; 2],
    /// Closing any handle on the file would drop SQLite's locks, so this one outlives the writer.
    handle: File,
    pub is_damaged: Cell<bool>,
}

impl DatabaseFile {
    /// Call once the database is open and has been written.
    pub fn watch(path: &Path) -> anyhow::Result<Self> {
        // SQLite puts its log beside the file that a symbolic link leads to.
        let mut log = fs::canonicalize(path)?.into_os_string();
        log.push("-wal");
        let (path, log) = (path.to_owned(), PathBuf::from(log));
        let identities = [identity(&path), identity(&log)];
        let file = Self {
            identities,
            handle: File::open(&path)?,
            path,
            log,
            is_damaged: Cell::new(false),
        };
        ensure!(
            file.is_in_wal_mode()?,
            "it is damaged, or the -wal file beside it belongs to another: put a backup in its place with nimsum restore FILE"
        );
        Ok(file)
    }

    pub fn check(&self) -> anyhow::Result<()> {
        let is_same = [identity(&self.path), identity(&self.log)] == self.identities;
        if is_same && self.is_in_wal_mode().unwrap_or(false) {
            return Ok(());
        }
        // The next start would read this log into whatever file has taken the database's place.
        if identity(&self.log) == self.identities[1] {
            let _ = fs::rename(&self.log, self.log.with_added_extension("displaced"));
        }
        bail!(
            "{} or its -wal file was deleted or replaced; restart nimsum to use what is there now",
            self.path.display()
        )
    }

    pub fn log_size(&self) -> u64 {
        fs::metadata(&self.log).map_or(0, |log| log.len())
    }

    /// A file that was emptied, or had a backup copied over it, is the same file with another
    /// header.
    fn is_in_wal_mode(&self) -> io::Result<bool> {
        let (mut handle, mut header) = (&self.handle, [0; 20]);
        handle.rewind()?;
        handle.read_exact(&mut header)?;
        Ok(header.starts_with(b"SQLite format 3") && header[18..] == [2, 2])
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// Windows lets nobody delete or rename a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<u64> {
    None
}

/// Says what SQLite would only call "unable to open database file".
pub fn check_path(path: &Path) -> anyhow::Result<()> {
    let folder = path.parent().context("name a file, such as nimsum.db")?;
    ensure!(!path.is_dir(), "it is a folder: name a file in it, such as nimsum.db");
    match fs::metadata(folder) {
        Ok(found) => {
            ensure!(found.is_dir(), "{} is not a folder: choose another place", folder.display())
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("the folder {} does not exist: create it first", folder.display())
        }
        Err(error) => bail!(
            "cannot reach {}: {error}; choose a folder that this user can open",
            folder.display()
        ),
    }
    Ok(())
}

/// What the host can do about an error, to append to SQLite's own message.
pub fn advice(error: &anyhow::Error) -> &'static str {
    match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => {
            "; the file or its folder is not writable: let this user write both"
        }
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            "; restore a backup, or name another file"
        }
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
            "; check the disk, and free some space on it"
        }
        Some(ErrorCode::DatabaseBusy) => "; close the program that is writing to it",
        _ => "",
    }
}
