//! Chooses the request's language, and gives the request its [`Context`].
//!
//! A language in the path always decides. Without one, only the front page and a match's link
//! follow the browser's language. Every other page is in the site's default, so it can be cached
//! and shared, and has a link to the browser's language.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{
        HeaderMap,
        header::{ACCEPT_LANGUAGE, CONTENT_TYPE, REFERER, VARY},
        request::Parts,
    },
    middleware::Next,
    response::Response,
};

use super::normalise::PathLanguage;
use crate::{
    i18n,
    web::{context::Context, params::RawParams, state::AppState},
};

pub async fn add_context(
    State(state): State<Arc<AppState>>,
    request: Request,
    next: Next,
) -> Response {
    let (mut parts, body) = request.into_parts();
    let query = RawParams::from_uri(&parts.uri);
    let in_path = parts.extensions.get().map(|&PathLanguage(index)| index);
    let is_negotiated = in_path.is_none() && follows_the_browser(&parts, &query);
    let language = if is_negotiated { preferred(&state, &parts) } else { in_path };
    let ctx = Context::new(state, language, &parts, query);
    parts.extensions.insert(ctx);

    let mut response = next.run(Request::from_parts(parts, body)).await;
    // Any other page with no language in its path may offer the browser's.
    if is_negotiated || in_path.is_none() && is_page(&response) {
        response.headers_mut().append(VARY, ACCEPT_LANGUAGE.into());
    }
    response
}

pub fn is_page(response: &Response) -> bool {
    response.headers().get(CONTENT_TYPE).is_some_and(|it| it.as_bytes().starts_with(b"text/html"))
}

fn follows_the_browser(request: &Parts, query: &RawParams) -> bool {
    let path = request.uri.path();
    let is_entry = path == "/" || path.strip_prefix("/match/").is_some_and(|id| !id.contains('/'));
    // A game that was begun in the default language stays in it.
    is_entry && request.method.is_safe() && !query.continues_a_game()
}

/// The index of the browser's language, or `None` if the default should be used.
fn preferred(state: &AppState, request: &Parts) -> Option<usize> {
    let header = request.headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?;
    let index = i18n::preferred(&state.languages, header);
    // Someone who is reading in the default language, as from a class link, stays in it.
    let stays = || request.uri.path() == "/" && is_from_this_site(state, &request.headers);
    (index != 0 && !stays()).then_some(index)
}

fn is_from_this_site(state: &AppState, headers: &HeaderMap) -> bool {
    let root = state.base_url.absolute(headers, state.locale(None).urls.to("/"));
    let referer = headers.get(REFERER).zip(root);
    referer.is_some_and(|(page, root)| page.as_bytes().starts_with(root.as_str().as_bytes()))
}
