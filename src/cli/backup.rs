//! `nimsum backup` and `nimsum restore`.

use std::{
    io,
    path::{Path, PathBuf, absolute},
};

use anyhow::bail;

use super::serve;
use crate::store::{self, Database};

#[derive(clap::Args)]
pub struct Args {
    /// The backup file, or - for standard output or input
    file: PathBuf,
    #[command(flatten)]
    settings: serve::Flags,
}

pub fn backup(args: &Args) -> anyhow::Result<()> {
    let Database::Sqlite(database) = args.settings.database()? else {
        bail!(
            "nimsum backs up only SQLite; for PostgreSQL, use pg_dump --format=custom --file=FILE URL"
        );
    };
    if args.file == Path::new("-") {
        return store::backup_to_stream(&database, io::stdout());
    }
    let file = absolute(&args.file)?;
    store::backup(&database, &file)?;
    println!("Backed up {} to {}", database.display(), file.display());
    Ok(())
}

pub fn restore(args: &Args) -> anyhow::Result<()> {
    let Database::Sqlite(database) = args.settings.database()? else {
        bail!(
            "nimsum restores only SQLite; for PostgreSQL, use pg_restore --clean --if-exists --no-owner --no-acl --single-transaction --dbname=URL FILE"
        );
    };
    let kept = if args.file == Path::new("-") {
        store::restore_from_stream(&database, io::stdin())?
    } else {
        store::restore(&database, &absolute(&args.file)?)?
    };
    println!("Restored {}", database.display());
    if let Some(kept) = kept {
        println!("What it replaced is kept, with any -wal file, as {}", kept.display());
    }
    Ok(())
}
