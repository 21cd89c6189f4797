//! What a post must pass before it reaches a session: its origin, its size and its form.

use std::{sync::Arc, time::Duration};

use axum::{
    body::{Body, HttpBody},
    extract::Request,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tower_http::csrf::{CsrfLayer, ProtectionError};

use super::{public_url::Base, refusal::Refusal};

pub const LARGEST_BODY: usize = 8 * 1024;
const BODY_WITHIN: Duration = Duration::from_secs(10);

type Rejection = fn(ProtectionError) -> Response;

/// Needs no tokens, and passes clients that name no origin, as text browsers do.
pub fn same_site_only(base: &Base) -> anyhow::Result<CsrfLayer<Rejection>> {
    let layer = match base.public() {
        Some(_) => CsrfLayer::new().add_trusted_origin(base.origin())?,
        None => CsrfLayer::new(),
    };
    Ok(layer.with_rejection_response::<Rejection>(|_| {
        tracing::warn!("refused a post from another origin; if it was a player's, set --public-url to the address that they use");
        Refusal::CrossSite.into_response()
    }))
}

/// A post's fields. They are read before the handler runs, so that it can run twice.
#[derive(Clone, Debug)]
pub struct Posted(pub Arc<[(String, String)]>);

pub(super) async fn read_form(request: &mut Request) -> Result<Posted, Refusal> {
    let body = read(std::mem::take(request.body_mut())).await?;
    let kind = request.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let is_form = kind.is_some_and(|kind| {
        kind.to_ascii_lowercase().starts_with("application/x-www-form-urlencoded")
    });
    if !is_form && !body.is_empty() {
        return Err(Refusal::NotAForm);
    }
    Ok(Posted(url::form_urlencoded::parse(&body).into_owned().collect()))
}

async fn read(body: Body) -> Result<axum::body::Bytes, Refusal> {
    if body.size_hint().lower() > LARGEST_BODY as u64 {
        return Err(Refusal::BodyTooLarge);
    }
    match tokio::time::timeout(BODY_WITHIN, Limited::new(body, LARGEST_BODY).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Refusal::BodyTooLarge),
        Ok(Err(_)) => Err(Refusal::NotAForm),
        Err(_) => Err(Refusal::SlowBody),
    }
}
