//! Where the data is.

use std::{fmt, path::PathBuf, str::FromStr, sync::Arc};

use anyhow::{Context, bail};

use super::{
    permissions::{self, ALL_BUT_OWNER},
    postgres::Servers,
};

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Arc<Servers>),
}

impl Database {
    /// A file in the user's data folder, which is created if need be. Both are for this user alone.
    pub fn in_data_folder() -> anyhow::Result<Self> {
        let folders = directories::ProjectDirs::from("", "", "nimsum")
            .context("this user has no home folder, so name a file")?;
        let folder = folders.data_local_dir();
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let file = folder.join("nimsum.db");
        permissions::restrict(folder, ALL_BUT_OWNER);
        permissions::restrict_database(&file, ALL_BUT_OWNER);
        Ok(Self::Sqlite(file))
    }
}

/// No error repeats the text, which may hold a password.
impl FromStr for Database {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let url = text.strip_prefix("postgres://").or(text.strip_prefix("postgresql://"));
        if let Some(address) = url {
            return Ok(Self::Postgres(Arc::new(Servers::read(address)?)));
        }
        if let Some(path) = text.strip_prefix("sqlite:").or(text.strip_prefix("file:")) {
            let path = path.strip_prefix("//").unwrap_or(path).split('?').next().unwrap_or(path);
            bail!(
                "an SQLite file is named by its path alone: write --database {path} \
                 (if the file's own name starts with the prefix, rename it or put ./ before it)"
            );
        }
        if text.contains("://") || text.starts_with("postgres:") || text.contains("password=") {
            bail!("give a file's path for SQLite, or a URL that starts with postgres://");
        }
        Ok(Self::Sqlite(std::path::absolute(text)?))
    }
}

/// Leaves out the password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(servers) => servers.fmt(f),
        }
    }
}
