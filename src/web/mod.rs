//! The site. A request goes through `server`, then `routes` and its `layers`, to one of the `pages`.

mod address;
mod arrivals;
mod assets;
mod error;
mod fields;
mod framing;
mod lane;
mod layers;
mod metrics;
mod pages;
mod parts;
mod public_url;
mod routes;
mod server;
mod session;
mod urls;
mod way_back;
pub mod wording;

use axum::{http::HeaderValue, response::Response};
use ipnet::IpNet;

use self::{
    arrivals::Arrivals, error::Error, lane::Lane, layers::rate::RateLimit, metrics::Metrics,
    urls::Urls,
};
use crate::store::Store;
pub use framing::FrameAncestors;
pub use layers::rate::DEFAULT_POSTS_A_MINUTE;
pub use public_url::PublicUrl;
pub use server::{Listener, Place};

const FEW_STICKS: u64 = 40;
const METRICS_CONNECTIONS: usize = 8;

#[derive(Default)]
pub struct Settings {
    pub public_url: Option<PublicUrl>,
    pub frame_ancestors: FrameAncestors,
    pub rate_limit: u32,
    pub trusted_proxies: Vec<IpNet>,
}

/// What requests share. It lasts as long as the process, so pages borrow from it freely.
struct App {
    urls: Urls,
    store: Store,
    arrivals: Arrivals,
    rate_limit: Option<RateLimit>,
    /// For theory, analysis and the teacher's pages.
    studies: Lane,
    /// For games with hundreds of sticks, whose players should not wait behind those.
    large_boards: Lane,
    security_policy: HeaderValue,
    may_be_framed: bool,
    metrics: Metrics,
}

impl App {
    fn leak(settings: Settings, store: Store) -> &'static Self {
        Box::leak(Box::new(Self {
            urls: Urls::new(settings.public_url),
            store,
            arrivals: Arrivals::default(),
            rate_limit: RateLimit::new(settings.rate_limit, settings.trusted_proxies),
            studies: Lane::default(),
            large_boards: Lane::default(),
            security_policy: settings.frame_ancestors.policy(),
            may_be_framed: !settings.frame_ancestors.is_empty(),
            metrics: Metrics::new(),
        }))
    }

    /// Makes a page about a game that began with so many `sticks`, in place unless they are many.
    async fn draw(
        &'static self,
        sticks: u64,
        page: impl FnOnce() -> Response + Send + 'static,
    ) -> Result<Response, Error> {
        if sticks > FEW_STICKS { self.large_boards.run(page).await } else { Ok(page()) }
    }
}

/// Serves until `stop` resolves and the requests in hand are done.
pub async fn serve(
    settings: Settings,
    store: Store,
    listener: Listener,
    metrics_listener: Option<Listener>,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let app: &'static App = App::leak(settings, store);
    let site = routes::site(app)?;
    if let Some(limit) = &app.rate_limit {
        tokio::spawn(limit.forget_idle_clients());
    }
    if let Some(listener) = metrics_listener {
        tokio::spawn(server::serve(
            listener,
            routes::metrics(app),
            "",
            METRICS_CONNECTIONS,
            std::future::pending(),
        ));
    }
    server::serve(listener, site, app.urls.prefix(), server::most_connections(), stop).await;
    Ok(())
}
