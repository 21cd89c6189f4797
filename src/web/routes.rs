//! Every route, and every middleware in the order in which a request meets it.

use std::sync::Arc;

use axum::{
    Router,
    http::{
        HeaderValue,
        header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS},
    },
    middleware::{from_fn, from_fn_with_state, map_response},
    routing::{get, post},
};
use tower::ServiceBuilder;
use tower_http::{catch_panic::CatchPanicLayer, set_header::SetResponseHeaderLayer as SetHeader};

use super::{
    assets,
    error::AppError,
    form_route::form,
    middleware::{
        cache, costly, error_page, limits, locale, metrics, normalise, public_page, security,
        session,
    },
    pages::{
        analyse, board, challenge, class, devices, embed, games, grundy, health, learn, lesson,
        lost, manifest, oembed, privacy, puzzle, remote_match, review, robots, rules, setup, sheet,
        sign_in, start, table, teach, theory,
    },
    state::AppState,
};
use crate::server::HttpService;

pub fn site(state: &Arc<AppState>) -> anyhow::Result<impl HttpService + use<>> {
    // These depend on who the visitor is. `form` takes a page's handler and its form's.
    let personal = Router::new()
        .route("/", get(board::show))
        .route("/move", form(board::show_refusal, board::play))
        .route("/undo", form(board::show_refusal, board::undo))
        .route("/again", form(board::show_refusal, board::again))
        .route("/retry", form(board::show_refusal, board::retry))
        .route("/resume", form(board::show_refusal, board::resume))
        .route("/reset", post(board::reset_score))
        .route("/new", form(setup::show, setup::submit))
        .route("/start", get(start::show))
        .route("/review", form(review::show, board::retry))
        .route("/match/{id}", form(remote_match::show, remote_match::submit))
        .route("/learn", get(learn::show))
        .route("/learn/{lesson}", form(lesson::show, lesson::submit))
        .route("/challenge", form(challenge::show, challenge::submit))
        .route("/puzzle", form(puzzle::show, puzzle::submit))
        .route("/continue", get(devices::show).post(devices::offer_code))
        .route("/continue/{secret}", form(sign_in::show, sign_in::submit))
        .route("/sign-in", get(devices::show).post(sign_in::show_typed))
        .route("/sign-out", post(devices::sign_out_others))
        .route("/leave", post(devices::leave))
        .route("/privacy", get(privacy::show))
        .route("/forget", post(privacy::forget))
        .route("/teach", form(teach::show, teach::submit))
        .route("/c/{code}", form(class::show, class::submit))
        .route("/c/{code}/{number}", get(class::number::show))
        .route("/c/{code}/board", form(class::class_game::show, class::class_game::submit))
        .route("/c/{code}/confirm", post(class::confirm::answer))
        .route("/c/{code}/key", post(class::make_key))
        .route("/c/{code}/projector", get(class::show_code))
        .route("/c/{code}/results.csv", get(class::results))
        .route("/c/{code}/live", get(class::live))
        .route_layer(map_response(session::save))
        .route_layer(security::csrf(&state.base_url)?);

    // These can take many milliseconds, so they run on a blocking pool.
    let costly = Router::new()
        .route("/theory", get(theory::show))
        .route("/analyse", get(analyse::show))
        .route("/sheet", get(sheet::show))
        .route("/table", get(table::show))
        .route("/grundy", get(grundy::show))
        .route("/lost", get(lost::show))
        .route_layer(from_fn(costly::run_on_pool));

    // These are the same for everyone. They need no cookie, and work while the database is down.
    let public = costly
        .route("/analyse.json", get(analyse::json))
        .route("/embed", get(embed::show))
        .route("/games", get(games::show))
        .route("/oembed", get(oembed::show))
        .route("/c", get(class::enter_code))
        .route("/rules", get(rules::show))
        .route("/plans", get(teach::plans))
        .route("/manifest.webmanifest", get(manifest::show))
        .route("/robots.txt", get(robots::show))
        .route_layer(map_response(public_page::set_cache_policy));

    // The rest are files, long polls and health checks. None of them saves a session.
    let routes = personal
        .merge(public)
        .route("/static/{file}", get(assets::serve))
        .route("/match/{id}/news", get(remote_match::news))
        .route("/match/{id}/wait", get(remote_match::wait))
        .route("/c/{code}/news", get(class::polls::news))
        .route("/c/{code}/wait", get(class::polls::wait))
        .route("/c/{code}/board/news", get(class::polls::news))
        .route("/c/{code}/board/wait", get(class::polls::wait))
        .route("/c/{code}/live/news", get(class::polls::news))
        .route("/c/{code}/live/wait", get(class::polls::wait))
        .route("/healthz", get(health::alive))
        .route("/readyz", get(health::ready));
    Ok(with_middleware(state, routes))
}

/// A request passes down `before_routing`, down `after_routing`, and then through the layers of its
/// group of routes above. Its response passes back up.
fn with_middleware(
    state: &Arc<AppState>,
    routes: Router<Arc<AppState>>,
) -> impl HttpService + use<> {
    let before_routing = ServiceBuilder::new()
        .layer(SetHeader::if_not_present(CONTENT_SECURITY_POLICY, state.frame_ancestors.policy()))
        .layer(SetHeader::overriding(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")))
        // Under no-referrer a browser sends "Origin: null", which on plain HTTP looks like another site.
        .layer(SetHeader::overriding(REFERRER_POLICY, HeaderValue::from_static("same-origin")))
        .layer(from_fn(cache::set_header))
        .layer(from_fn_with_state(state.clone(), normalise::path));

    let after_routing = ServiceBuilder::new()
        .layer(from_fn_with_state(state.metrics.clone(), metrics::record))
        .layer(from_fn_with_state(state.clone(), locale::add_context))
        .layer(from_fn(error_page::render))
        .layer(CatchPanicLayer::custom(error_page::on_panic))
        .layer(from_fn(limits::check));

    let router: Router = routes
        .fallback(async || AppError::NotFound)
        .method_not_allowed_fallback(async || AppError::MethodNotAllowed)
        .layer(after_routing)
        .with_state(state.clone());
    before_routing.service(router)
}

/// Served on an address of its own.
pub fn metrics(state: &Arc<AppState>) -> Router {
    Router::new().route("/metrics", get(health::metrics)).with_state(state.clone())
}

#[cfg(test)]
mod tests;
