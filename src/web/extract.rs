//! The extractors for a query or a form, and for the ids in a path.

use axum::{
    extract::{FromRequestParts, Path},
    http::request::Parts,
};

use super::{context::Context, error::AppError, params::FromParams};
use crate::{
    app::Error,
    play::{ClassCode, MatchId},
};

/// Like axum's `Query` and `Form`, but it reads numbers and links as people really type them.
///
/// Bad input in a query gets the error page. To show it in the page's own form instead, take
/// `Input<Result<P, Problem>>`.
pub struct Input<P>(pub P);

impl<P: FromParams, S: Sync> FromRequestParts<S> for Input<P> {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let ctx = Context::from_request_parts(parts, state).await?;
        // A page that shows a refusal is given the form's fields, some of which are not its own.
        let read = if ctx.refusal().is_some() { P::parse } else { P::read };
        Ok(Self(read(ctx.params())?))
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
