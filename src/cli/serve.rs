//! `nimsum serve`: settings, logging and start.

use std::{
    env,
    net::IpAddr,
    path::{Path, PathBuf},
    pin::pin,
};

use anyhow::Context;
use ipnet::IpNet;
use tracing::Level;

use super::{
    greeting,
    logging::{self, LogFormat},
    signals,
};
use crate::{
    app::{self, App},
    i18n,
    server::{ListenAddress, Listener},
    store::{Capacity, Database, Store},
    timestamp::Clock,
    web::{self, FrameAncestors, PublicUrl},
};

// The two URLs are parsed later, because clap would repeat a bad one with its password.
#[derive(clap::Args)]
pub struct Flags {
    /// Where to serve: ADDRESS:PORT, PORT (this computer only), :PORT (every address) or unix:PATH
    /// [default: 127.0.0.1, on $PORT or else 3000]
    #[arg(long, env = "NIMSUM_LISTEN", value_name = "ADDRESS")]
    listen: Option<String>,
    /// An SQLite file or a postgres:// URL [default: nimsum.db in the user's data folder]
    #[arg(long, env = "NIMSUM_DATABASE", value_name = "PATH|URL", hide_env_values = true)]
    database: Option<String>,
    /// The address that players type, when behind a proxy: https://example.org/games/nim
    #[arg(long, env = "NIMSUM_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Who runs this site and how to reach them, as plain text for the privacy page
    #[arg(long, env = "NIMSUM_CONTACT", value_name = "TEXT")]
    contact: Option<String>,
    /// A folder of Fluent files that add or correct languages, in a folder for each language
    #[arg(long, env = "NIMSUM_LOCALES", value_name = "FOLDER")]
    locales: Option<String>,
    /// The language of an address that names none, unless the browser asks for another
    #[arg(long, env = "NIMSUM_LANGUAGE", value_name = "CODE", default_value = "en")]
    language: String,
    /// Origins that may show the site in a frame, separated by commas, or "none"
    #[arg(long, env = "NIMSUM_FRAME_ANCESTORS", value_name = "LIST", default_value = "none")]
    frame_ancestors: FrameAncestors,
    /// Posts a minute for each client address; 0 turns the limit off
    #[arg(long, env = "NIMSUM_RATE_LIMIT", value_name = "POSTS", default_value_t = web::DEFAULT_POSTS_A_MINUTE)]
    rate_limit: u32,
    /// Addresses or networks whose X-Forwarded-For is believed, separated by commas, or "none"
    #[arg(long, env = "NIMSUM_TRUSTED_PROXIES", value_name = "LIST", default_value = "127.0.0.0/8,::1", value_parser = networks)]
    trusted_proxies: Networks,
    /// The most players to store; beyond it, the oldest who made only one move is deleted
    #[arg(long, env = "NIMSUM_MAX_SESSIONS", value_name = "COUNT", default_value_t = Capacity::DEFAULT.players, value_parser = clap::value_parser!(i64).range(1..))]
    max_sessions: i64,
    /// The most matches between friends to store; 0 allows none
    #[arg(long, env = "NIMSUM_MAX_MATCHES", value_name = "COUNT", default_value_t = Capacity::DEFAULT.matches, value_parser = clap::value_parser!(i64).range(0..))]
    max_matches: i64,
    /// The most classes to store; 0 allows none
    #[arg(long, env = "NIMSUM_MAX_CLASSES", value_name = "COUNT", default_value_t = Capacity::DEFAULT.classes, value_parser = clap::value_parser!(i64).range(0..))]
    max_classes: i64,
    /// Serve Prometheus metrics at /metrics here; takes the same forms of address as the site
    #[arg(long, env = "NIMSUM_METRICS_LISTEN", value_name = "ADDRESS")]
    metrics_listen: Option<String>,
    /// How logs are written to standard error
    #[arg(long, env = "NIMSUM_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// error, warn, info, or debug for a line a request
    #[arg(long, env = "NIMSUM_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: Level,
    /// For the project's tests: a file that says how many seconds to put the clock forward
    #[arg(long, hide = true)]
    test_clock: Option<PathBuf>,
}

impl Flags {
    /// Platforms assign `PORT`. It changes only the port, so it never opens a laptop to its
    /// network. The image sets `NIMSUM_EVERY_ADDRESS`, because nobody can reach a container's
    /// loopback.
    pub fn listen(&self) -> anyhow::Result<String> {
        if let Some(address) = given(&self.listen) {
            return Ok(address.into());
        }
        let port: u16 = match given(&env::var("PORT").ok()) {
            Some(port) => port
                .parse()
                .ok()
                .with_context(|| format!("bad PORT: {port:?} is not a number up to 65535"))?,
            None => 3000,
        };
        let is_everywhere = env::var_os("NIMSUM_EVERY_ADDRESS").is_some_and(|value| value == "1");
        Ok(if is_everywhere { format!(":{port}") } else { format!("127.0.0.1:{port}") })
    }

    pub fn database(&self) -> anyhow::Result<Database> {
        given(&self.database)
            .map_or_else(Database::in_data_folder, str::parse)
            .context("bad --database")
    }

    pub fn public_url(&self) -> anyhow::Result<Option<PublicUrl>> {
        given(&self.public_url).map(str::parse).transpose().context("bad --public-url")
    }

    pub async fn open_store(&self, database: &Database) -> anyhow::Result<Store> {
        let capacity = Capacity {
            players: self.max_sessions,
            matches: self.max_matches,
            classes: self.max_classes,
        };
        app::open_store(database, capacity)
            .await
            .with_context(|| format!("cannot use {database} (--database)"))
    }
}

#[derive(Clone)]
struct Networks(Vec<IpNet>);

fn networks(text: &str) -> Result<Networks, String> {
    let items = text.split(',').map(str::trim).filter(|item| !matches!(*item, "" | "none"));
    let network = |item: &str| {
        let parsed = item.parse().or_else(|_| item.parse::<IpAddr>().map(IpNet::from));
        parsed
            .map_err(|_| format!("{item:?} is neither an address nor a network such as 10.0.0.0/8"))
    };
    items.map(network).collect::<Result<_, _>>().map(Networks)
}

pub fn run(flags: Flags) -> anyhow::Result<()> {
    let log = logging::start(flags.log_format, flags.log_level);
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(serve(flags));
    // Dropping the runtime would wait for any name lookup that hangs.
    runtime.shutdown_background();
    log.finish();
    result
}

async fn serve(flags: Flags) -> anyhow::Result<()> {
    let public_url = flags.public_url()?;
    let database = flags.database()?;
    let languages = i18n::load(given(&flags.locales).map(Path::new)).context("bad --locales")?;
    let languages = i18n::with_default(languages, &flags.language).context("bad --language")?;
    let listener = bind(&flags.listen()?, "--listen").await?;
    let metrics_listener = match given(&flags.metrics_listen) {
        Some(address) => Some(bind(address, "--metrics-listen").await?),
        None => None,
    };
    let mut stop = pin!(signals::stop()?);
    // Opening SQLite never yields, so only a wait for PostgreSQL is cut short.
    let store = tokio::select! {
        biased;
        store = flags.open_store(&database) => store?,
        () = &mut stop => return Ok(()),
    };

    greeting::print(&listener, public_url.as_ref(), metrics_listener.as_ref(), &database);
    tracing::info!(version = env!("CARGO_PKG_VERSION"), address = %listener.address().map_or(listener.to_string(), |address| address.to_string()), "started");

    let background_tasks = [
        tokio::spawn(store.clone().sweep_forever()),
        tokio::spawn(store.clone().poll_matches_forever()),
    ];
    let settings = web::Settings {
        public_url,
        listening_on: listener.address(),
        contact: given(&flags.contact).map(String::from),
        frame_ancestors: flags.frame_ancestors,
        rate_limit: flags.rate_limit,
        trusted_proxies: flags.trusted_proxies.0,
    };
    let app = App::new(store.clone(), flags.test_clock.map_or_else(Clock::system, Clock::ahead_by));
    let served = web::serve(settings, languages, app, listener, metrics_listener, stop).await;
    background_tasks.iter().for_each(|task| task.abort());
    store.close().await;
    tracing::info!("stopped");
    served
}

/// Treats an empty setting as unset, since container tools often pass an unset variable that way.
fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().filter(|text| !text.is_empty())
}

async fn bind(address: &str, flag: &str) -> anyhow::Result<Listener> {
    ListenAddress::parse(address)
        .listen()
        .await
        .with_context(|| format!("cannot listen on {address:?} ({flag})"))
}
