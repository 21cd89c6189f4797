//! `nimsum backup` and `nimsum restore`.

use std::path::{PathBuf, absolute};

use anyhow::bail;

use super::serve;
use crate::store::{self, Database};

#[derive(clap::Args)]
pub struct Args {
    /// The backup file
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
    let file = absolute(&args.file)?;
    store::backup(&database, &file)?;
    println!("Backed up {} to {}", database.display(), file.display());
    Ok(())
}

pub fn restore(args: &Args) -> anyhow::Result<()> {
    let Database::Sqlite(database) = args.settings.database()? else {
        bail!(
            "nimsum restores only SQLite; for PostgreSQL, use pg_restore --clean --if-exists --single-transaction --dbname=URL FILE"
        );
    };
    let kept = store::restore(&database, &absolute(&args.file)?)?;
    println!("Restored {} from {}", database.display(), args.file.display());
    if let Some(kept) = kept {
        println!("What it replaced is kept as {}", kept.display());
    }
    Ok(())
}
