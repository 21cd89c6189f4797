//! The extractor for a query or a form.

use axum::{extract::FromRequestParts, http::request::Parts};

use super::{context::Context, error::AppError, params::FromParams};

/// Like axum's `Query` and `Form`, but it reads numbers and links as people really type them.
///
/// Bad input gets the error page. To show it in the page's own form instead, take
/// `Input<Result<P, FormError>>`.
pub struct Input<P>(pub P);

impl<P: FromParams, S: Sync> FromRequestParts<S> for Input<P> {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let ctx = Context::from_request_parts(parts, state).await?;
        Ok(Self(P::read(ctx.params())?))
    }
}
