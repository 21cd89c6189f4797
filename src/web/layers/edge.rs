//! The outermost layer: every response gets its error page, its headers and its log line here.

use std::time::Instant;

use axum::{
    extract::{MatchedPath, Request, State},
    http::{
        HeaderValue, Method, StatusCode,
        header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS},
    },
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};

use super::cache::Cache;
use crate::web::{App, address::Misspelt, error::Error, server::LARGEST_HEADERS, way_back::Asked};

pub const LONGEST_ADDRESS: usize = 4096;

pub async fn finish(State(app): State<&'static App>, request: Request, next: Next) -> Response {
    let started = Instant::now();
    let mut asked = Asked::of(&request);
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("unknown", MatchedPath::as_str);

    let mut response = if asked.address().len() > LONGEST_ADDRESS {
        Error::AddressTooLong.into_response()
    } else if header_bytes(&request) > LARGEST_HEADERS {
        Error::HeadersTooLarge.into_response()
    } else if request.extensions().get::<Misspelt>().is_some() {
        Redirect::temporary(&app.urls.to(asked.address()).to_string()).into_response()
    } else {
        next.run(request).await
    };
    asked.posted = response.extensions_mut().remove();
    if matches!(response.status(), StatusCode::BAD_REQUEST | StatusCode::CONFLICT)
        && let Some(link) = asked.repeated(&app.urls).filter(|link| link.len() <= LONGEST_ADDRESS)
    {
        response = link.into_response();
    }
    if let Some(error) = response.extensions_mut().remove::<Error>() {
        response = error.page(&app.urls, &asked);
    }

    let is_posts_page = asked.method == Method::POST && !response.status().is_redirection();
    let cache = if is_posts_page { Cache::ForBack } else { Cache::Never };
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(cache.header());
    headers.insert(CONTENT_SECURITY_POLICY, app.security_policy.clone());
    headers.insert(X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    // Under no-referrer a browser sends "Origin: null", which on plain HTTP looks like another site.
    headers.insert(REFERRER_POLICY, const { HeaderValue::from_static("same-origin") });

    let took = started.elapsed();
    app.metrics.count_request(route, response.status(), took);
    tracing::debug!(method = %asked.method, route, status = response.status().as_u16(), micros = took.as_micros() as u64, "request");
    response
}

/// hyper refuses only headers that are still unfinished at the limit.
fn header_bytes(request: &Request) -> usize {
    request.headers().iter().map(|(name, value)| name.as_str().len() + value.len() + 4).sum()
}
