//! Every route, and every middleware in the order in which a request meets it.

use std::sync::Arc;

use axum::{
    Router,
    http::{
        HeaderValue,
        header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS},
    },
    middleware::{from_fn, from_fn_with_state, map_response},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};
use tower::ServiceBuilder;
use tower_http::{catch_panic::CatchPanicLayer, set_header::SetResponseHeaderLayer as SetHeader};

use super::{
    assets,
    context::Context,
    error::AppError,
    form_route::{action, form},
    middleware::{
        cache::{self, Cache},
        error_page, limits, locale, metrics, normalise, security, session,
    },
    pages::{
        analyse, board, challenge,
        class::{self, class_game},
        devices, embed, grundy, health, learn, lesson, lost, manifest, oembed, privacy, puzzle,
        remote_match, review, robots, rules, setup, sheet, sign_in, start, table, teach, theory,
    },
    params::FromParams,
    state::AppState,
    waiting::long_polls,
};
use crate::{problem::Problem, server::HttpService};

type Routes = Vec<(&'static str, MethodRouter<Arc<AppState>>)>;

/// These depend on who the visitor is, so they pass through the session middleware. A route that
/// takes a POST also names the way back from an error page to its form.
fn personal() -> Routes {
    vec![
        ("/", get(board::show)),
        ("/move", form(board::show_refusal, board::play, board::way_back)),
        ("/undo", form(board::show_refusal, board::undo, board::way_back)),
        ("/again", form(board::show_refusal, board::again, board::way_back)),
        ("/resume", form(board::show_refusal, board::resume, board::way_back)),
        ("/reset", action(board::reset_score, board::way_back)),
        ("/new", form(setup::show, setup::submit, setup::way_back)),
        ("/start", get(start::show)),
        ("/review", form(review::show, board::retry, review::way_back)),
        ("/match/{id}", form(remote_match::show, remote_match::submit, remote_match::way_back)),
        ("/learn", get(learn::show)),
        ("/learn/{lesson}", form(lesson::show, lesson::submit, lesson::way_back)),
        ("/challenge", form(challenge::show, challenge::submit, challenge::way_back)),
        ("/puzzle", form(puzzle::show, puzzle::submit, puzzle::way_back)),
        ("/continue", action(devices::offer_code, devices::way_back).get(devices::show)),
        ("/continue/{secret}", form(sign_in::show, sign_in::submit, sign_in::way_back)),
        ("/sign-in", action(sign_in::show_typed, devices::way_back).get(devices::show)),
        ("/sign-out", action(devices::sign_out_others, devices::way_back)),
        ("/leave", action(devices::leave, devices::way_back)),
        ("/privacy", get(privacy::show)),
        ("/forget", action(privacy::forget, privacy::way_back)),
        ("/teach", form(teach::show, teach::submit, teach::way_back)),
        ("/c/{code}", form(class::show, class::submit, class::way_back)),
        ("/c/{code}/{number}", form(class::number::show, class::number::submit, class::way_back)),
        ("/c/{code}/board", form(class_game::show, class_game::submit, class_game::way_back)),
        ("/c/{code}/confirm", action(class::confirm::answer, class::way_back)),
        ("/c/{code}/key", action(class::make_key, class::way_back)),
        ("/c/{code}/projector", get(class::show_code)),
        ("/c/{code}/results.csv", get(class::results)),
        ("/c/{code}/live", get(class::live)),
    ]
}

/// These are the same for everyone. They need no cookie, can be cached, and work while the database
/// is down.
fn public() -> Routes {
    vec![
        ("/theory", costly(theory::show)),
        ("/analyse", costly(analyse::show)),
        ("/sheet", costly(sheet::show)),
        ("/table", costly(table::show)),
        ("/grundy", costly(grundy::show)),
        ("/lost", costly(lost::show)),
        ("/analyse.json", get(analyse::json)),
        ("/embed", get(embed::show)),
        ("/games", get(start::from_games)),
        ("/oembed", get(oembed::show)),
        ("/c", get(class::enter_code)),
        ("/rules", get(rules::show)),
        ("/plans", get(teach::plans)),
        ("/manifest.webmanifest", get(manifest::show)),
        ("/robots.txt", get(robots::show)),
    ]
}

/// Long polls, files and health checks. None of them saves a session.
fn background() -> Vec<(String, MethodRouter<Arc<AppState>>)> {
    let waits = [
        long_polls("/match/{id}", remote_match::change),
        long_polls("/c/{code}", class::polls::class_change),
        long_polls("/c/{code}/board", class::polls::board_change),
        long_polls("/c/{code}/live", class::polls::roster_change),
    ];
    let others = [
        ("/static/{file}".into(), get(assets::serve)),
        ("/healthz".into(), get(health::alive)),
        ("/readyz".into(), get(health::ready)),
    ];
    waits.into_iter().flatten().chain(others).collect()
}

/// The path of every route, for the tests that must visit them all.
pub fn paths() -> Vec<String> {
    let pages = personal().into_iter().chain(public()).map(|(path, _)| path.into());
    pages.chain(background().into_iter().map(|(path, _)| path)).collect()
}

pub fn site(state: &Arc<AppState>) -> anyhow::Result<impl HttpService + use<>> {
    let personal = router(personal())
        .route_layer(from_fn(session::load_and_save))
        .route_layer(security::csrf(&state.base_url)?);
    let public = router(public()).route_layer(map_response(allow_caching));
    Ok(with_middleware(state, personal.merge(public).merge(router(background()))))
}

fn router(routes: Vec<(impl AsRef<str>, MethodRouter<Arc<AppState>>)>) -> Router<Arc<AppState>> {
    routes
        .into_iter()
        .fold(Router::new(), |router, (path, route)| router.route(path.as_ref(), route))
}

/// A page that can take many milliseconds. Its query is read, and it is drawn, on the blocking
/// pool.
fn costly<P: FromParams + 'static, R: IntoResponse + 'static>(
    show: fn(Context, Result<P, Problem>) -> R,
) -> MethodRouter<Arc<AppState>> {
    get(async move |ctx: Context| {
        let (pool, client) = (ctx.state.costly_pages.clone(), ctx.client());
        let render = move || {
            let params = FromParams::read(ctx.params())?;
            Ok::<_, AppError>(show(ctx, params).into_response())
        };
        pool.run(client, render).await?
    })
}

/// Each page has its own address in its head, so a forged `Host` must not reach a shared cache.
async fn allow_caching(ctx: Context, response: Response) -> (Cache, Response) {
    let is_trusted = ctx.state.base_url.trusts_origin(&ctx.headers);
    (if is_trusted { Cache::OneHour } else { Cache::PrivateOneHour }, response)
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
        // Under no-referrer a browser sends "Origin: null", which on plain HTTP looks like another
        // site.
        .layer(SetHeader::overriding(REFERRER_POLICY, HeaderValue::from_static("same-origin")))
        .layer(from_fn(cache::set_header))
        .layer(from_fn_with_state(state.clone(), normalise::path));

    let after_routing = ServiceBuilder::new()
        .layer(from_fn_with_state(state.metrics.clone(), metrics::record))
        .layer(from_fn_with_state(state.clone(), locale::add_context))
        .layer(from_fn(error_page::render))
        .layer(CatchPanicLayer::custom(error_page::on_panic))
        .layer(from_fn(limits::check_size));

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
mod field_tests;
#[cfg(test)]
mod tests;
