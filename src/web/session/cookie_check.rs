//! Detects a browser that refuses cookies, with nothing kept on the server.
//!
//! A request with no cookie may also come from someone who followed a friend's link, or whose data was
//! deleted. So the redirect that carries a new cookie gets a parameter with the time. A browser that
//! returns the cookie is redirected once more, to the same address without it. The parameter therefore
//! stays only in the address bar of a browser that refused the cookie.

use axum::{
    http::{HeaderValue, header::LOCATION},
    response::Response,
};

use crate::coach::day::Clock;
use crate::web::{context::Context, params::Field, urls::Link};

/// A browser follows a redirect at once. A bookmark of that address is no evidence.
const VALID_SECONDS: u64 = 60;

/// Adds the parameter to a redirect that sets a new cookie.
pub fn mark(response: &mut Response) {
    let Some(location) = response.headers().get(LOCATION).and_then(|to| to.to_str().ok()) else {
        return;
    };
    let (address, fragment) = location.split_at(location.find('#').unwrap_or(location.len()));
    let separator = if address.contains('?') { '&' } else { '?' };
    let marked =
        format!("{address}{separator}{}={}{fragment}", Field::CookieSet, Clock::now().unix_time());
    if let Ok(marked) = HeaderValue::try_from(marked) {
        response.headers_mut().insert(LOCATION, marked);
    }
}

/// Whether this browser was given a cookie a moment ago.
pub fn expects_cookie(ctx: &Context) -> bool {
    ctx.params().has(Field::CookieSet)
        && ctx
            .params()
            .number(Field::CookieSet)
            .is_ok_and(|at| Clock::now().unix_time().abs_diff(at) < VALID_SECONDS)
}

/// If the request has both the parameter and the cookie, its address without the parameter.
pub fn passed(ctx: &Context) -> Option<Link> {
    (ctx.params().has(Field::CookieSet) && ctx.has_cookie()).then(|| {
        let dropped = [Field::CookieSet.name()];
        let rest = ctx.params().except(&dropped);
        ctx.urls.to(ctx.uri.path()).with_typed(rest).at_status()
    })
}
