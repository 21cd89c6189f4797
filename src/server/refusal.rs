//! Why a request is not answered, where the cause is not in any form.

use axum::{
    Extension,
    http::StatusCode,
    response::{IntoResponse, Response},
};

#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    NotFound,
    WrongMethod,
    CrossSite,
    NotAForm,
    AddressTooLong,
    HeadersTooLarge,
    BodyTooLarge,
    SlowBody,
    TooManyPosts { wait_seconds: u64 },
    Busy,
    Full,
    Unavailable,
    Internal,
}

impl Refusal {
    pub fn status(self) -> StatusCode {
        match self {
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::CrossSite => StatusCode::FORBIDDEN,
            Self::NotAForm => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::AddressTooLong => StatusCode::URI_TOO_LONG,
            Self::HeadersTooLarge => StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE,
            Self::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::SlowBody => StatusCode::REQUEST_TIMEOUT,
            Self::TooManyPosts { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy | Self::Full | Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// In seconds, if waiting will help.
    pub fn retry_after(self) -> Option<u64> {
        match self {
            Self::TooManyPosts { wait_seconds } => Some(wait_seconds),
            Self::Busy | Self::Unavailable => Some(5),
            _ => None,
        }
    }
}

/// It has no body yet. The site finds it on the way out, and gives it a page.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Extension(self)).into_response()
    }
}
