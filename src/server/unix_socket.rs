//! A Unix socket's file, which is removed when the listener is dropped.

use std::{
    fs::{self, Permissions},
    io,
    os::unix::{
        fs::{FileTypeExt, PermissionsExt},
        net::UnixStream,
    },
    path::{Path, PathBuf},
};

use tokio::net::UnixListener;

pub struct SocketFile {
    pub listener: UnixListener,
    pub path: PathBuf,
}

impl SocketFile {
    pub fn bind(path: &Path) -> io::Result<Self> {
        // A crash leaves a socket behind. A live one, or any other kind of file, is not ours to
        // remove.
        let found = fs::symlink_metadata(path).map(|file| file.file_type().is_socket()).ok();
        if found == Some(false) {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, "that is not a socket"));
        }
        if found.is_some()
            && UnixStream::connect(path)
                .is_err_and(|error| error.kind() == io::ErrorKind::ConnectionRefused)
        {
            fs::remove_file(path)?;
        }
        let socket = Self { listener: UnixListener::bind(path)?, path: path.into() };
        // As open as a port on loopback. Its folder can keep it from other users.
        fs::set_permissions(path, Permissions::from_mode(0o666))?;
        Ok(socket)
    }
}

impl Drop for SocketFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
