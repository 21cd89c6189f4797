//! The site. A request goes through `server`, then `routes` and its `layers`, to one of the `pages`.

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
pub mod wording;

use ipnet::IpNet;
use tokio::net::TcpListener;

use self::{layers::rate::RateLimit, metrics::Metrics, searches::Searches, urls::Urls};
use crate::store::Store;
pub use public_url::PublicUrl;

pub struct Settings {
    pub public_url: Option<PublicUrl>,
    pub rate_limit: u32,
    pub trusted_proxies: Vec<IpNet>,
}

/// What requests share. It lasts as long as the process, so pages borrow from it freely.
struct App {
    urls: Urls,
    store: Store,
    rate_limit: Option<RateLimit>,
    searches: Searches,
    metrics: Metrics,
}

/// Serves until `stop` resolves and the requests in hand are done.
pub async fn serve(
    settings: Settings,
    store: Store,
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let app: &'static App = Box::leak(Box::new(App {
        urls: Urls::new(settings.public_url),
        store,
        rate_limit: RateLimit::new(settings.rate_limit, settings.trusted_proxies),
        searches: Searches::default(),
        metrics: Metrics::new(),
    }));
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
