//! How long a response may be kept.

use axum::{
    http::{HeaderValue, header::CACHE_CONTROL},
    response::Response,
};

#[derive(Clone, Copy)]
pub enum Cache {
    /// The default, so that Back shows the board as it is now.
    Never,
    /// For the answer to a post, which Back can show only from the cache.
    ForBack,
    AnHour,
    Forever,
}

impl Cache {
    pub fn header(self) -> HeaderValue {
        HeaderValue::from_static(match self {
            Self::Never => "no-store",
            Self::ForBack => "private, max-age=0",
            Self::AnHour => "public, max-age=3600",
            Self::Forever => "public, max-age=31536000, immutable",
        })
    }
}

pub async fn for_anyone(mut response: Response) -> Response {
    if response.status().is_success() {
        response.headers_mut().entry(CACHE_CONTROL).or_insert(Cache::AnHour.header());
    }
    response
}
