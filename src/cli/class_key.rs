//! `nimsum class-key`, for a teacher who has lost every way into their class.

use std::sync::Arc;

use anyhow::{Context, bail, ensure};

use super::serve;
use crate::{
    app::{App, Error, classes},
    play::{ClassCode, TeacherKey},
    server::ListenAddress,
    store::Database,
    timestamp::Clock,
};

#[derive(clap::Args)]
pub struct Args {
    /// The class's code, which has five characters
    code: String,
    #[command(flatten)]
    settings: serve::Flags,
}

pub fn run(Args { code, settings }: &Args) -> anyhow::Result<()> {
    let class = ClassCode::read(code).with_context(|| format!("{code:?} is not a class's code"))?;
    let site = match settings.public_url()? {
        Some(url) => url.to_string(),
        None => local_site(&settings.listen()?),
    };
    let key = tokio::runtime::Runtime::new()?.block_on(issue(settings, class))?;
    println!("{site}continue/{key}");
    Ok(())
}

async fn issue(settings: &serve::Flags, class: ClassCode) -> anyhow::Result<TeacherKey> {
    let database = settings.database()?;
    if let Database::Sqlite(path) = &database {
        ensure!(
            path.exists(),
            "there is no database at {}: give the server's --database",
            path.display()
        );
    }
    let store = settings.open_store(&database).await?;
    let key = classes::issue_key(Arc::new(App::new(store.clone(), Clock::system())), class).await;
    store.close().await;
    match key {
        Ok(key) => Ok(key),
        Err(Error::NoSuchClass) => bail!("there is no class {class} in {database}"),
        Err(Error::Unavailable(cause)) => Err(cause).context("cannot use the database"),
        Err(_) => bail!("the class is busy, so try again"),
    }
}

/// The site's address on this computer.
fn local_site(listen: &str) -> String {
    match ListenAddress::parse(listen) {
        ListenAddress::Address(address) => format!("http://{address}/"),
        ListenAddress::Everywhere(port) => format!("http://localhost:{port}/"),
        // A proxy has the address, so only the path is known.
        #[cfg(unix)]
        ListenAddress::Socket(_) => "/".into(),
    }
}
