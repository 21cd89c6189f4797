//! The site. `routes` leads each request to one of the `pages`, which are made of `parts`.

mod app;
mod assets;
mod day;
mod edition;
mod error;
mod explain;
mod fields;
mod language;
mod matches;
mod messages;
mod pages;
mod parts;
mod problem;
mod routes;
mod visitor;
mod way_back;

use self::app::App;
use crate::{
    i18n::Messages,
    server::{Listener, Settings},
    store::Store,
};

/// Serves until `stop` resolves and the requests in hand are done. The first language is the one
/// for addresses that name none.
pub async fn serve(
    settings: Settings,
    languages: Vec<Messages>,
    store: Store,
    listener: Listener,
    metrics_listener: Option<Listener>,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let app = App::leak(settings, languages, store);
    let too_slow = app.edition(None).t.error_slow();
    app.gate.serve(routes::site(app)?, too_slow, listener, metrics_listener, stop).await;
    Ok(())
}
