//! How long a response may be cached. A handler names a policy, and only this file writes the
//! header.

use std::convert::Infallible;

use axum::{
    extract::Request,
    http::{HeaderValue, Method, header::CACHE_CONTROL},
    middleware::Next,
    response::{IntoResponseParts, Response, ResponseParts},
};

#[derive(Clone, Copy)]
pub enum Cache {
    /// The default, so that Back shows the board as it is now.
    Never,
    /// The default for a page that answers a POST. Back can show such a page only from the cache.
    Private,
    /// For a page that is the same for everyone.
    OneHour,
    /// For such a page, if it names a host that the visitor may have forged.
    PrivateOneHour,
    Forever,
}

pub async fn set_header(request: Request, next: Next) -> Response {
    let is_post = request.method() == Method::POST;
    let mut response = next.run(request).await;
    let status = response.status();
    let policy = match response.extensions().get() {
        Some(&named) if status.is_success() || matches!(named, Cache::Never) => named,
        _ if is_post && !status.is_redirection() => Cache::Private,
        _ => Cache::Never,
    };
    let header = match policy {
        Cache::Never => "no-store",
        Cache::Private => "private, max-age=0",
        Cache::OneHour => "public, max-age=3600",
        Cache::PrivateOneHour => "private, max-age=3600",
        Cache::Forever => "public, max-age=31536000, immutable",
    };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(header));
    response
}

/// The first policy to be named is kept, so a handler can overrule its group of routes.
impl IntoResponseParts for Cache {
    type Error = Infallible;

    fn into_response_parts(self, mut parts: ResponseParts) -> Result<ResponseParts, Infallible> {
        parts.extensions_mut().get_or_insert(self);
        Ok(parts)
    }
}
