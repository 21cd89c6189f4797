//! A private folder for a copy that is not finished yet.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::anyhow;

const PREFIX: &str = "nimsum-partial-";

/// Dropping it deletes the folder. If the process is killed, the next one made there does so.
pub struct Staging {
    path: PathBuf,
    lock: Option<File>,
}

impl Staging {
    pub fn new_in(folder: &Path) -> anyhow::Result<Self> {
        remove_abandoned(folder);
        Self::create(folder)
            .map_err(|error| anyhow!("cannot write in {}: {}", folder.display(), error.kind()))
    }

    fn create(folder: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let mut staging =
            Self { path: builder.prefix(PREFIX).tempdir_in(folder)?.keep(), lock: None };
        let lock = staging.lock.insert(File::create(staging.path.join("lock"))?);
        // The file stays empty until it is locked, and for good where there are no locks.
        if lock.try_lock().is_ok() {
            lock.write_all(b"locked")?;
        }
        Ok(staging)
    }

    pub fn path(&self) -> PathBuf {
        self.path.clone()
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        self.lock = None;
        // After an interruption, the thread that copies may add a file while the folder is emptied.
        let _ = (0..3).any(|_| fs::remove_dir_all(&self.path).is_ok());
    }
}

fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let lock = entry.path().join("lock");
        let is_abandoned = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && fs::metadata(&lock).is_ok_and(|file| file.is_file() && file.len() > 0)
            && File::open(&lock).is_ok_and(|file| file.try_lock().is_ok());
        if is_abandoned {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
