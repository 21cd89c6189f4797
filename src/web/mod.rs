//! The site. A request goes through `server`, then `routes` and its `layers`, to one of the `pages`.

mod address;
mod arrivals;
mod assets;
mod error;
mod fields;
mod layers;
mod metrics;
mod pages;
mod parts;
mod public_url;
mod routes;
mod searches;
mod server;
mod session;
mod urls;
mod way_back;
pub mod wording;

use ipnet::IpNet;
use tokio::net::TcpListener;

use self::{
    arrivals::Arrivals, layers::rate::RateLimit, metrics::Metrics, searches::Searches, urls::Urls,
};
use crate::store::Store;
pub use layers::rate::DEFAULT_POSTS_A_MINUTE;
pub use public_url::PublicUrl;

#[derive(Default)]
pub struct Settings {
    pub public_url: Option<PublicUrl>,
    pub rate_limit: u32,
    pub trusted_proxies: Vec<IpNet>,
}

/// What requests share. It lasts as long as the process, so pages borrow from it freely.
struct App {
    urls: Urls,
    store: Store,
    arrivals: Arrivals,
    rate_limit: Option<RateLimit>,
    searches: Searches,
    metrics: Metrics,
}

impl App {
    fn leak(settings: Settings, store: Store) -> &'static Self {
        Box::leak(Box::new(Self {
            urls: Urls::new(settings.public_url),
            store,
            arrivals: Arrivals::default(),
            rate_limit: RateLimit::new(settings.rate_limit, settings.trusted_proxies),
            searches: Searches::default(),
            metrics: Metrics::new(),
        }))
    }
}

/// Serves until `stop` resolves and the requests in hand are done.
pub async fn serve(
    settings: Settings,
    store: Store,
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let app: &'static App = App::leak(settings, store);
    let site = routes::site(app)?;
    if let Some(limit) = &app.rate_limit {
        tokio::spawn(limit.forget_idle_clients());
    }
    if let Some(listener) = metrics_listener {
        tokio::spawn(server::serve(listener, routes::metrics(app), "", std::future::pending()));
    }
    server::serve(listener, site, app.urls.prefix(), stop).await;
    Ok(())
}
