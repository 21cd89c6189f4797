//! The two addresses that follow the browser's language: the front page, and a match's link.
//!
//! Any other that names no language is in the site's default, so that it can be cached and shared.

use axum::http::{
    header::{ACCEPT_LANGUAGE, REFERER},
    request::Parts,
};

use super::{
    app::App,
    fields::{Field, Fields},
    parts::share::whole_address,
};
use crate::{i18n, server::Language};

/// Gives such a request its language, and says whether it was one.
pub fn negotiate(app: &'static App, request: &mut Parts) -> bool {
    let path = request.uri.path();
    let is_entrance =
        path == "/" || path.strip_prefix("/match/").is_some_and(|id| !id.contains('/'));
    // With a turn, it is the next page of a game that is being played in the default language.
    if !is_entrance
        || !request.method.is_safe()
        || request.extensions.get::<Language>().is_some()
        || Fields::of_link(&request.uri).has(Field::Turn)
    {
        return false;
    }
    let header = request.headers.get(ACCEPT_LANGUAGE).and_then(|header| header.to_str().ok());
    if let Some(index @ 1..) = header.map(|header| i18n::preferred(app.gate.languages(), header))
        && !(path == "/" && is_from_this_site(app, request))
    {
        request.extensions.insert(Language(index));
    }
    true
}

/// Someone who is reading in the default language, as from a class link, stays in it.
fn is_from_this_site(app: &'static App, request: &Parts) -> bool {
    let (site, headers) = (app.edition(None), &request.headers);
    let referer = headers.get(REFERER).zip(whole_address(site, headers, &site.to("/")).ok());
    referer.is_some_and(|(page, root)| page.as_bytes().starts_with(root.as_str().as_bytes()))
}
