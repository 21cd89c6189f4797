//! `nimsum backup` and `nimsum restore`.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf, absolute},
};

use anyhow::{anyhow, bail, ensure};
use tokio::runtime::{Handle, Runtime};

use super::{serve, signals};
use crate::{
    app,
    store::{self, Capacity, Database, Source},
};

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
        ensure!(
            !io::stdout().is_terminal(),
            "a terminal would corrupt the backup: send it to a file, and give docker compose -T"
        );
        return unless_stopped(store::backup_to_stream(&database, io::stdout()));
    }
    let file = absolute(&args.file)?;
    unless_stopped(store::backup(&database, &file))?;
    println!("Backed up {} to {}", database.display(), file.display());
    Ok(())
}

pub fn restore(args: &Args) -> anyhow::Result<()> {
    let Database::Sqlite(database) = args.settings.database()? else {
        bail!(
            "nimsum restores only SQLite; for PostgreSQL, use pg_restore --clean --if-exists --no-owner --no-acl --single-transaction --dbname=URL FILE"
        );
    };
    let from = if args.file == Path::new("-") {
        ensure!(
            !io::stdin().is_terminal(),
            "a terminal would corrupt the backup: read it from a file, and give docker compose -T"
        );
        Source::Stream(Box::new(io::stdin()))
    } else {
        Source::File(absolute(&args.file)?)
    };
    let kept = unless_stopped(store::restore(&database, from, try_out))?;
    println!("Restored {}", database.display());
    if let Some(kept) = kept {
        println!("What it replaced is kept, with any -wal file, as {}", kept.display());
    }
    Ok(())
}

/// Does to a database what the server does when it starts, and makes a test write.
fn try_out(path: &Path) -> anyhow::Result<()> {
    Handle::current().block_on(async {
        let store = app::open_store(&Database::Sqlite(path.into()), Capacity::DEFAULT).await?;
        let written = store.check().await;
        store.close().await;
        Ok(written?)
    })
}

/// Drops `work` if the process is asked to stop, which deletes its unfinished copy.
fn unless_stopped<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime = Runtime::new()?;
    let result = runtime.block_on(async {
        let stop = signals::stop()?;
        tokio::select! {
            result = work => result,
            () = stop => Err(anyhow!("stopped before the copy was complete")),
        }
    });
    // Dropping the runtime would wait for the copy.
    runtime.shutdown_background();
    result
}
