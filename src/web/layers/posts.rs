//! What a post must pass before it reaches a session: its origin, its rate and its size.

use std::time::Duration;

use axum::{
    body::{Body, HttpBody},
    extract::{Request, State},
    http::{Method, header::CONTENT_TYPE},
    middleware::Next,
    response::{IntoResponse, Response},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tower_http::csrf::{CsrfLayer, ProtectionError};

use crate::web::{App, error::Error, fields::Fields, urls::Urls};

pub const LARGEST_BODY: usize = 8 * 1024;
const BODY_WITHIN: Duration = Duration::from_secs(10);

type Rejection = fn(ProtectionError) -> Response;

/// Needs no tokens, and passes clients that name no origin, as text browsers do.
pub fn same_site_only(urls: &Urls) -> anyhow::Result<CsrfLayer<Rejection>> {
    let layer = match urls.public() {
        Some(_) => CsrfLayer::new().add_trusted_origin(urls.origin())?,
        None => CsrfLayer::new(),
    };
    Ok(layer.with_rejection_response::<Rejection>(|_| {
        tracing::warn!("refused a post from another origin; if it was a player's, set --public-url to the address that they use");
        Error::CrossSite.into_response()
    }))
}

/// Reads a post's body into [`Fields`], so that the sessions layer can run the request twice.
pub async fn admit(
    State(app): State<&'static App>,
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    if request.method() == Method::POST {
        let body = read(std::mem::take(request.body_mut())).await?;
        if let Some(limit) = &app.rate_limit {
            limit.check(&request)?;
        }
        let kind = request
            .headers()
            .get(CONTENT_TYPE)
            .and_then(|kind| kind.to_str().ok())
            .unwrap_or_default();
        if !body.is_empty()
            && !kind.to_ascii_lowercase().starts_with("application/x-www-form-urlencoded")
        {
            return Err(Error::NotAForm);
        }
        request.extensions_mut().insert(Fields::parse(&body));
    }
    Ok(next.run(request).await)
}

async fn read(body: Body) -> Result<axum::body::Bytes, Error> {
    if body.size_hint().lower() > LARGEST_BODY as u64 {
        return Err(Error::BodyTooLarge);
    }
    match tokio::time::timeout(BODY_WITHIN, Limited::new(body, LARGEST_BODY).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Error::BodyTooLarge),
        Ok(Err(_)) => Err(Error::NotAForm),
        Err(_) => Err(Error::SlowBody),
    }
}
