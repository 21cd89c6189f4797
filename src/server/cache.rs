//! How long a response may be kept. A page names its policy, and only this file writes the header.

use std::convert::Infallible;

use axum::{
    http::{HeaderValue, Method, header::CACHE_CONTROL},
    response::{IntoResponseParts, Response, ResponseParts},
};

#[derive(Clone, Copy)]
pub enum Cache {
    /// The default, so that Back shows the board as it is now.
    Never,
    /// The default for the answer to a post, which Back can show only from the cache.
    ForBack,
    /// For a page that is the same for everyone.
    AnHour,
    Forever,
}

impl Cache {
    pub(super) fn set_header(method: &Method, response: &mut Response) {
        let status = response.status();
        let policy = match response.extensions().get() {
            Some(&named) if status.is_success() => named,
            _ if method == Method::POST && !status.is_redirection() => Self::ForBack,
            _ => Self::Never,
        };
        let header = match policy {
            Self::Never => const { HeaderValue::from_static("no-store") },
            Self::ForBack => const { HeaderValue::from_static("private, max-age=0") },
            Self::AnHour => const { HeaderValue::from_static("public, max-age=3600") },
            Self::Forever => {
                const { HeaderValue::from_static("public, max-age=31536000, immutable") }
            }
        };
        response.headers_mut().insert(CACHE_CONTROL, header);
    }
}

/// The first to be named stands, so a page can overrule its group of routes.
impl IntoResponseParts for Cache {
    type Error = Infallible;

    fn into_response_parts(self, mut parts: ResponseParts) -> Result<ResponseParts, Infallible> {
        parts.extensions_mut().get_or_insert(self);
        Ok(parts)
    }
}
