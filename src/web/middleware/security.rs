//! Defences against other sites: the content security policy, and the check on a POST's origin.

use std::{convert::Infallible, str::FromStr};

use anyhow::Context;
use axum::{
    http::{HeaderValue, header::CONTENT_SECURITY_POLICY},
    response::{IntoResponse, IntoResponseParts, Response, ResponseParts},
};
use tower_http::csrf::{CsrfLayer, ProtectionError};
use url::Url;

use crate::web::{base_url::BaseUrl, error::AppError};

/// `own` is the sources that stand for this site. There is no `form-action`: browsers apply it to
/// redirects too, and a sign-in proxy redirects a post to another origin.
fn policy(own: &str) -> String {
    format!(
        "default-src 'none'; style-src {own}; img-src {own}; manifest-src {own}; base-uri 'none'"
    )
}

type Rejection = fn(ProtectionError) -> Response;

/// Refuses a POST from another origin. It needs no tokens, and lets through clients that name no
/// origin, as text browsers do.
pub fn csrf(base_url: &BaseUrl) -> anyhow::Result<CsrfLayer<Rejection>> {
    let layer = match base_url.public() {
        Some(url) => CsrfLayer::new().add_trusted_origin(url.origin())?,
        None => CsrfLayer::new(),
    };
    Ok(layer.with_rejection_response::<Rejection>(|_| {
        tracing::warn!("refused a post from another origin; if it was a player's, set --public-url to the address that they use");
        AppError::CrossSite.into_response()
    }))
}

/// The origins that may show the site in a frame.
#[derive(Clone, Default)]
pub struct FrameAncestors(Vec<String>);

impl FrameAncestors {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn policy(&self) -> HeaderValue {
        let origins = if self.is_empty() { "'none'".into() } else { self.0.join(" ") };
        format!("{}; frame-ancestors {origins}", policy("'self'"))
            .try_into()
            .expect("origins are checked when they are read")
    }
}

/// Lets any site frame this response. Only for a page that uses no cookie, where clickjacking could
/// change nothing. The policy leaves `frame-ancestors` out, because `*` would still refuse a local
/// file and a sandboxed frame.
pub struct FramedByAnyone {
    /// The site's own. In a sandboxed frame, some builds of WebKit match nothing with `'self'`.
    pub origin: Option<String>,
}

impl IntoResponseParts for FramedByAnyone {
    type Error = Infallible;

    fn into_response_parts(self, mut parts: ResponseParts) -> Result<ResponseParts, Infallible> {
        let own = self.origin.map_or("'self'".into(), |origin| format!("'self' {origin}"));
        let policy = policy(&own).try_into().expect("an origin is printable ASCII");
        parts.headers_mut().insert(CONTENT_SECURITY_POLICY, policy);
        Ok(parts)
    }
}

impl FromStr for FrameAncestors {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let origin = |item: &str| {
            let url = Url::parse(item).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
            let origin =
                url.filter(|url| url.path() == "/").map(|url| url.origin().ascii_serialization());
            origin
                .filter(|origin| {
                    origin
                        .bytes()
                        .all(|byte| byte.is_ascii_alphanumeric() || b":/.-_".contains(&byte))
                })
                .with_context(|| {
                    format!("{item:?} is not an origin such as https://home.example.org:8443")
                })
        };
        let items = text.split([',', ' ']).filter(|item| !matches!(*item, "" | "none"));
        items.map(origin).collect::<Result<_, _>>().map(Self)
    }
}
