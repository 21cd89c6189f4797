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
    if request.method() != Method::POST {
        return Ok(next.run(request).await);
    }
    let body = read(std::mem::take(request.body_mut())).await?;
    let kind = request.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let is_form = kind.is_some_and(|kind| {
        kind.to_ascii_lowercase().starts_with("application/x-www-form-urlencoded")
    });
    let fields = (is_form || body.is_empty()).then(|| Fields::of_post(&body));
    let rate = app.rate_limit.as_ref().map_or(Ok(()), |limit| limit.check(&request));
    let Some(fields) = fields else { return rate.and(Err(Error::NotAForm)) };
    let mut response = match rate {
        Ok(()) => {
            request.extensions_mut().insert(fields.clone());
            next.run(request).await
        }
        Err(error) => error.into_response(),
    };
    // A refusal's way back is made from them.
    if !response.status().is_redirection() {
        response.extensions_mut().insert(fields);
    }
    Ok(response)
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
