//! Where the data is.

use std::{fmt, path::PathBuf, str::FromStr};

use anyhow::{Context, bail};
use sqlx::postgres::PgConnectOptions;

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Database {
    /// A file in the user's data folder, which is created if need be.
    pub fn in_data_folder() -> anyhow::Result<Self> {
        let folders = directories::ProjectDirs::from("", "", "nimsum")
            .context("this user has no home folder")?;
        let folder = folders.data_local_dir();
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(Self::Sqlite(folder.join("nimsum.db")))
    }
}

/// No error repeats the text, which may hold a password.
impl FromStr for Database {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        if text.starts_with("postgres://") || text.starts_with("postgresql://") {
            // An unencoded slash pushes the rest of a password into the database's name, which is shown.
            let is_whole = |options: &PgConnectOptions| {
                !options.get_database().is_some_and(|name| name.contains('@'))
            };
            let options = text.parse().ok().filter(is_whole).context(
                "this is not a valid URL: write postgres://user:password@host:port/database?sslmode=MODE, \
                 with any odd characters in the password percent-encoded",
            )?;
            return Ok(Self::Postgres(Box::new(options)));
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
            Self::Postgres(options) => {
                let (user, host, port) =
                    (options.get_username(), options.get_host(), options.get_port());
                write!(
                    f,
                    "postgres://{user}@{host}:{port}/{}",
                    options.get_database().unwrap_or(user)
                )
            }
        }
    }
}
