//! Keeps the data from the machine's other users. On Windows, the user's own folders do that
//! already.

use std::{fs, path::Path};

/// The mode bits of a file's group and of everyone else.
pub const ALL_BUT_OWNER: u32 = 0o077;
/// The mode bits of those who are neither the owner nor in the file's group.
pub const OTHERS: u32 = 0o007;

/// Makes an empty file that only its owner can use, if there is none. SQLite gives the same mode to
/// the files that it makes beside it, and reports any failure when it tries in its turn.
pub fn create_private(path: &Path) {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    if !path.exists() {
        let _ = options.append(true).create(true).open(path);
    }
}

/// Takes `bits` from a database and from the files that SQLite keeps beside it.
pub fn restrict_database(path: &Path, bits: u32) {
    let Some(path) = fs::canonicalize(path).ok().filter(|path| path.is_file()) else { return };
    for end in ["", "-wal", "-shm"] {
        let mut name = path.clone().into_os_string();
        name.push(end);
        restrict(name.as_ref(), bits);
    }
}

/// Only the owner can change a mode, and some file systems have none. Neither stops the start.
#[cfg(unix)]
pub fn restrict(path: &Path, bits: u32) {
    use std::os::unix::fs::PermissionsExt;
    let Ok(mode) = fs::metadata(path).map(|file| file.permissions().mode()) else { return };
    if mode & bits != 0
        && let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & !bits))
    {
        tracing::warn!(path = %path.display(), %error, "could not keep other users out");
    }
}

#[cfg(not(unix))]
pub fn restrict(_: &Path, _: u32) {}
