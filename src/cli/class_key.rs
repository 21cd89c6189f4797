//! `nimsum class-key`, for a teacher who has lost every way into their class.

use std::{
    net::{Ipv6Addr, SocketAddr},
    sync::Arc,
};

use anyhow::{Context, bail, ensure};

use super::serve;
use crate::{
    app::{App, Error, classes},
    play::{ClassCode, TeacherKey},
    server::{ListenAddress, network},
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

/// The site's address, for the teacher's computer if it is open to others.
fn local_site(listen: &str) -> String {
    let listening = match ListenAddress::parse(listen) {
        ListenAddress::Address(address) => match address.parse::<SocketAddr>() {
            Ok(listening) if listening.ip().is_unspecified() => listening,
            _ => return format!("http://{address}/"),
        },
        ListenAddress::Everywhere(port) => (Ipv6Addr::UNSPECIFIED, port).into(),
        // A proxy has the address, so only the path is known.
        #[cfg(unix)]
        ListenAddress::Socket(_) => return "/".into(),
    };
    match network::addresses(listening).first() {
        Some(likeliest) => format!("http://{}/", likeliest.address),
        None => format!("http://localhost:{}/", listening.port()),
    }
}
