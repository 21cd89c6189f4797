//! The extractors for a query or a form, and for the ids in a path.

use std::time::Duration;

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{HeaderMap, Method, header::CONTENT_TYPE, request::Parts},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};

use super::{
    context::Context,
    error::{AppError, MAX_BODY_BYTES},
    params::{FromParams, RawParams},
};
use crate::{
    app::Error,
    play::{ClassCode, MatchId},
};

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// Like axum's `Query` and `Form`, but it reads numbers and links as people really type them.
///
/// Bad input in a query gets the error page. To show it in the page's own form instead, take
/// `Input<Result<P, Problem>>`.
pub struct Input<P>(pub P);

impl<P: FromParams, S: Sync> FromRequestParts<S> for Input<P> {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let ctx = Context::from_request_parts(parts, state).await?;
        // A form's fields may be shared among several inputs, and a page that shows a refusal is
        // given them all.
        let is_a_form = ctx.method == Method::POST || ctx.problem().is_some();
        let read = if is_a_form { P::parse } else { P::read };
        Ok(Self(read(ctx.params())?))
    }
}

/// A POST's fields, as text. `form_route.rs` puts them in the [`Context`], where [`Input`] finds
/// them.
pub struct PostedForm(pub RawParams);

impl<S: Sync> FromRequest<S> for PostedForm {
    type Rejection = AppError;

    async fn from_request(request: Request, _: &S) -> Result<Self, AppError> {
        let is_form = is_form(request.headers());
        let body = read_body(request.into_body()).await?;
        if is_form || body.is_empty() {
            Ok(Self(RawParams::from_body(&body)))
        } else {
            Err(AppError::NotAForm)
        }
    }
}

fn is_form(headers: &HeaderMap) -> bool {
    let kind = headers.get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    kind.is_some_and(|kind| {
        kind.to_ascii_lowercase().starts_with("application/x-www-form-urlencoded")
    })
}

async fn read_body(body: Body) -> Result<Bytes, AppError> {
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(AppError::BodyTooLarge);
    }
    match tokio::time::timeout(BODY_TIMEOUT, Limited::new(body, MAX_BODY_BYTES).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(AppError::BodyTooLarge),
        Ok(Err(_)) => Err(AppError::NotAForm),
        Err(_) => Err(AppError::BodyTimeout),
    }
}

/// The `{code}` of `/c/{code}` and the routes under it.
impl<S: Send + Sync> FromRequestParts<S> for ClassCode {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let path = Path::<Vec<String>>::from_request_parts(parts, state).await;
        path.ok()
            .and_then(|Path(values)| Self::read(values.first()?))
            .ok_or(Error::NoSuchClass.into())
    }
}

/// The `{id}` of `/match/{id}`.
impl<S: Send + Sync> FromRequestParts<S> for MatchId {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let path = Path::<Self>::from_request_parts(parts, state).await;
        path.map(|Path(id)| id).map_err(|_| Error::NoSuchMatch.into())
    }
}
