//! The site: an axum application. Start at `routes.rs`, which lists every route and middleware.

mod action;
mod assets;
mod base_url;
mod blocking;
mod classes;
mod client;
mod components;
mod context;
mod devices;
mod error;
mod extract;
mod fair_share;
mod layout;
mod long_poll;
mod matches;
mod messages;
mod middleware;
mod pages;
mod params;
mod rate_limit;
mod recovery;
mod routes;
mod seats;
mod session;
mod shared;
mod state;
mod token;
mod urls;
mod waiting;

use std::sync::Arc;

use self::state::AppState;
pub use self::{
    base_url::PublicUrl, middleware::security::FrameAncestors, rate_limit::DEFAULT_POSTS_A_MINUTE,
    state::Settings,
};
use crate::{
    i18n::Messages,
    server::{self, Listener, Server},
    store::Store,
};

const METRICS_CONNECTIONS: usize = 8;

/// Serves until `shutdown` resolves and the requests in progress have finished. The first of the
/// `languages` is the site's default.
pub async fn serve(
    settings: Settings,
    languages: Vec<Messages>,
    store: Store,
    listener: Listener,
    metrics_listener: Option<Listener>,
    shutdown: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let max_connections = server::max_connections();
    let app = Arc::new(AppState::new(settings, languages.leak(), store, max_connections));
    let timeout_body = app.locale(None).t.error_slow();
    tokio::spawn(app.clone().prune_forever());
    if let Some(listener) = metrics_listener {
        let service = routes::metrics(&app);
        let server = Server { service, max_connections: METRICS_CONNECTIONS, timeout_body };
        tokio::spawn(server.serve(listener, std::future::pending()));
    }
    let shutdown = async {
        shutdown.await;
        app.long_polls.shut_down().await;
    };
    let server = Server { service: routes::site(&app)?, max_connections, timeout_body };
    server.serve(listener, shutdown).await;
    Ok(())
}
