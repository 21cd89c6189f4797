//! Refusals that have a page of their own. Bad input to a form is shown on that form instead.

use axum::{
    Extension,
    http::StatusCode,
    response::{IntoResponse, Response},
};

use super::fields::{BadInput, Stray};
use crate::server::Refusal;

#[derive(Clone, Debug)]
pub enum Error {
    BadInput(BadInput),
    Stray(Stray),
    NoSuchMatch,
    TooManyMatches { most: usize },
    NoRoomForMatches,
    Refusal(Refusal),
}

impl From<BadInput> for Error {
    fn from(bad: BadInput) -> Self {
        Self::BadInput(bad)
    }
}

impl From<Stray> for Error {
    fn from(stray: Stray) -> Self {
        Self::Stray(stray)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

/// The sessions layer knows the cause, and logs it.
impl From<tower_sessions::session::Error> for Error {
    fn from(_: tower_sessions::session::Error) -> Self {
        Refusal::Unavailable.into()
    }
}

/// A page needs the site's links and words, so the error travels out to `explain` to become one.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Refusal(refusal) => return refusal.into_response(),
            Self::BadInput(_) | Self::Stray(_) => StatusCode::BAD_REQUEST,
            Self::NoSuchMatch => StatusCode::NOT_FOUND,
            Self::TooManyMatches { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::NoRoomForMatches => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Extension(self)).into_response()
    }
}
