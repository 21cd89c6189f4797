//! The site: an axum application. Start at `routes.rs`, which lists every route and middleware.

mod assets;
mod base_url;
mod blocking;
mod client;
mod components;
mod context;
mod error;
mod error_links;
mod extract;
mod form_route;
mod long_poll;
mod messages;
mod middleware;
mod pages;
mod params;
mod rate_limit;
mod routes;
mod session_store;
mod state;
mod urls;
mod waiting;

use std::sync::Arc;

use self::state::AppState;
pub use self::{
    base_url::PublicUrl, middleware::security::FrameAncestors, rate_limit::DEFAULT_POSTS_A_MINUTE,
    routes::paths, state::Settings,
};
use crate::{
    app::{App, Watched, classes},
    i18n::Messages,
    server::{self, Listener, Server},
};

const METRICS_CONNECTIONS: usize = 8;

/// Serves until `shutdown` resolves and the requests in progress have finished. The first of the
/// `languages` is the site's default.
pub async fn serve(
    settings: Settings,
    languages: Vec<Messages>,
    app: App,
    listener: Listener,
    metrics_listener: Option<Listener>,
    shutdown: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let max_connections = server::max_connections();
    let state = Arc::new(AppState::new(settings, languages.leak(), app, max_connections));
    let timeout_body = state.locale(None).t.error_slow();
    tokio::spawn(state.clone().prune_forever());
    for watched in [Watched::Class, Watched::Votes, Watched::Roster] {
        tokio::spawn(classes::poll_forever(state.app.clone(), watched));
    }
    if let Some(listener) = metrics_listener {
        let service = routes::metrics(&state);
        let server = Server { service, max_connections: METRICS_CONNECTIONS, timeout_body };
        tokio::spawn(server.serve(listener, std::future::pending()));
    }
    let shutdown = async {
        shutdown.await;
        state.long_polls.shut_down().await;
    };
    let server = Server { service: routes::site(&state)?, max_connections, timeout_body };
    server.serve(listener, shutdown).await;
    Ok(())
}
