//! The outermost layer: every response gets its error page, its headers and its log line here.

use std::time::Instant;

use axum::{
    extract::{MatchedPath, Request, State},
    http::{
        HeaderValue,
        header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::cache::Cache;
use crate::web::{App, error::Error};

pub const LONGEST_ADDRESS: usize = 4096;

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub async fn finish(State(app): State<&'static App>, request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("unknown", MatchedPath::as_str);

    let mut response = match request.uri().path_and_query() {
        Some(address) if address.as_str().len() > LONGEST_ADDRESS => {
            Error::AddressTooLong.into_response()
        }
        _ => next.run(request).await,
    };
    if let Some(error) = response.extensions_mut().remove::<Error>() {
        response = error.page(&app.urls);
    }

    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(Cache::Never.header());
    headers.insert(CONTENT_SECURITY_POLICY, const { HeaderValue::from_static(POLICY) });
    headers.insert(X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    // Under no-referrer a browser sends "Origin: null", which on plain HTTP looks like another site.
    headers.insert(REFERRER_POLICY, const { HeaderValue::from_static("same-origin") });

    let took = started.elapsed();
    app.metrics.count_request(route, response.status(), took);
    tracing::debug!(%method, route, status = response.status().as_u16(), micros = took.as_micros() as u64, "request");
    response
}
