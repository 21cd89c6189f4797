//! The one route table, and the order of the layers.

use axum::{
    Router,
    middleware::{from_fn_with_state, map_response},
    routing::{get, post},
};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;

use super::{
    App, assets,
    error::{self, Error},
    layers::{aside, cache, edge, posts, sessions},
    metrics,
    pages::{
        actions, analyse, board, health, learn, lesson, lost, puzzle, reading, review, setup,
        sheet, teach, theory,
    },
};

pub fn site(app: &'static App) -> anyhow::Result<Router> {
    let personal = Router::new()
        .route("/", get(board::show))
        .route("/move", get(actions::play).post(actions::play))
        .route("/undo", get(actions::undo).post(actions::undo))
        .route("/again", get(actions::again).post(actions::again))
        .route("/reset", post(actions::reset_score))
        .route("/forget", post(actions::forget))
        .route("/new", get(setup::show).post(setup::start))
        .route("/review", get(review::show).post(actions::retry))
        .route("/learn", get(learn::show))
        .route("/learn/{lesson}", get(lesson::show).post(lesson::play))
        .route("/puzzle", get(puzzle::show).post(puzzle::answer))
        .route_layer(
            ServiceBuilder::new()
                .layer(posts::same_site_only(&app.urls)?)
                .layer(from_fn_with_state(app, posts::admit))
                .layer(from_fn_with_state(app, sessions::keep)),
        );

    // The same for everyone: these need no cookie and work while the database is down.
    let shared = Router::new()
        .route("/theory", get(theory::show))
        .route("/analyse", get(analyse::page))
        .route("/teach", get(teach::show))
        .route("/sheet", get(sheet::show))
        .route("/lost", get(lost::show))
        .route_layer(from_fn_with_state(app, aside::run))
        .route("/analyse.json", get(analyse::json))
        .route("/rules", get(reading::rules))
        .route("/privacy", get(reading::privacy))
        .route("/robots.txt", get(reading::robots))
        .route_layer(map_response(cache::for_anyone));

    let routes = Router::new()
        .merge(personal)
        .merge(shared)
        .route("/static/{file}", get(assets::serve))
        .route("/healthz", get(health::alive))
        .route("/readyz", get(health::ready));
    Ok(finished(app, routes))
}

fn finished(app: &'static App, routes: Router<&'static App>) -> Router {
    routes
        .fallback(async || Error::NotFound)
        .method_not_allowed_fallback(async || Error::WrongMethod)
        .layer(
            ServiceBuilder::new()
                .layer(from_fn_with_state(app, edge::finish))
                .layer(CatchPanicLayer::custom(error::panicked)),
        )
        .with_state(app)
}

pub fn metrics(app: &'static App) -> Router {
    Router::new().route("/metrics", get(metrics::serve)).with_state(app)
}

#[cfg(test)]
mod tests;
