//! Extractors for a handler's `Params`.

use axum::{extract::FromRequestParts, http::request::Parts};

use super::{
    context::Context,
    error::AppError,
    params::{FormError, FromParams},
};

/// Parameters that must be valid. Otherwise the visitor gets the error page.
pub struct Valid<P>(pub P);

/// Parameters for a page that shows an invalid value in its own form. An unknown parameter has no
/// box to be shown in, so it still gets the error page.
pub struct Parsed<P>(pub Result<P, FormError>);

impl<P: FromParams, S: Sync> FromRequestParts<S> for Valid<P> {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let ctx = Context::from_request_parts(parts, state).await?;
        Ok(Self(P::read(ctx.params())?))
    }
}

impl<P: FromParams, S: Sync> FromRequestParts<S> for Parsed<P> {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let ctx = Context::from_request_parts(parts, state).await?;
        match P::read(ctx.params()) {
            Err(unknown @ FormError::UnknownParam(_)) => Err(unknown.into()),
            result => Ok(Self(result)),
        }
    }
}
