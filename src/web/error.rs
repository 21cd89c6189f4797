//! Every error that gets a page of its own, with its status and its text. The `error_page`
//! middleware renders the page. A `FormError` is shown on the form that caused it instead.

use axum::{
    Extension,
    http::{StatusCode, header::RETRY_AFTER},
    response::{AppendHeaders, IntoResponse, Response},
};

use super::params::FormError;
use crate::{
    i18n::Messages,
    store::{CLASS_DAYS, MATCH_DAYS, Unavailable},
};

pub const MAX_URI_BYTES: usize = 4096;
pub const MAX_BODY_BYTES: usize = 8 * 1024;

#[derive(Clone, Debug)]
pub enum AppError {
    /// Bad parameters, on a page that has no form to show them in.
    BadRequest(FormError),
    NotFound,
    NoSuchMatch,
    /// The browser refused the cookie that holds its seat.
    SeatNeedsCookie,
    MethodNotAllowed,
    CrossSite,
    NotAForm,
    UriTooLong,
    HeadersTooLarge,
    BodyTooLarge,
    BodyTimeout,
    RateLimited {
        wait_seconds: u64,
    },
    /// This address has added as many records today as one may.
    ShareUsedUp {
        wait_seconds: u64,
    },
    /// This player has as many open matches as one may.
    TooManyMatches {
        most: usize,
    },
    /// The store is at `--max-matches`.
    MatchesFull,
    /// The store is at `--max-classes`.
    ClassesFull,
    /// This player is in as many classes as one may be.
    TooManyClasses {
        most: usize,
    },
    NoSuchClass,
    NotTheTeacher,
    /// Too many wrong class codes have come from this address.
    TooManyGuesses {
        wait_seconds: u64,
    },
    /// The store is at `--max-sessions`.
    SessionsFull,
    /// Another request saved a shared record first. `Action::apply` then tries again.
    Conflict,
    /// The blocking pool had no free thread in time.
    Busy,
    /// The database could not be used.
    Unavailable,
    Internal,
}

impl AppError {
    fn status(&self) -> StatusCode {
        match self {
            Self::BadRequest(_) => StatusCode::BAD_REQUEST,
            Self::NotFound | Self::NoSuchMatch | Self::NoSuchClass => StatusCode::NOT_FOUND,
            Self::SeatNeedsCookie => StatusCode::CONFLICT,
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::CrossSite | Self::NotTheTeacher => StatusCode::FORBIDDEN,
            Self::NotAForm => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::UriTooLong => StatusCode::URI_TOO_LONG,
            Self::HeadersTooLarge => StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE,
            Self::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::BodyTimeout => StatusCode::REQUEST_TIMEOUT,
            Self::RateLimited { .. }
            | Self::ShareUsedUp { .. }
            | Self::TooManyMatches { .. }
            | Self::TooManyClasses { .. }
            | Self::TooManyGuesses { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::MatchesFull
            | Self::ClassesFull
            | Self::SessionsFull
            | Self::Conflict
            | Self::Busy
            | Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// The error page's heading and message.
    pub fn text<'a>(&self, t: &'a Messages) -> (&'a str, String) {
        match self {
            Self::BadRequest(error @ FormError::UnknownParam(_)) => {
                (t.error_stray_heading(), t.form_error(error).to_string())
            }
            Self::BadRequest(error) => (t.error_unreadable(), t.form_error(error).to_string()),
            Self::NotFound => (t.error_not_found_heading(), t.error_not_found().into()),
            Self::NoSuchMatch => (t.no_match_heading(), t.no_match(MATCH_DAYS)),
            Self::SeatNeedsCookie => (t.match_cookie_heading(), t.match_cookie().into()),
            Self::MethodNotAllowed => (t.error_method_heading(), t.error_method().into()),
            Self::CrossSite => (t.error_cross_site_heading(), t.error_cross_site().into()),
            Self::NotAForm => (t.error_unreadable(), t.error_not_a_form().into()),
            Self::UriTooLong => (t.error_address_heading(), t.error_address(MAX_URI_BYTES)),
            Self::HeadersTooLarge => (t.error_headers_heading(), t.error_headers().into()),
            Self::BodyTooLarge => (t.error_body_heading(), t.error_body(MAX_BODY_BYTES)),
            Self::BodyTimeout => (t.error_slow_heading(), t.error_slow().into()),
            Self::RateLimited { wait_seconds } => {
                (t.error_rate_heading(), t.error_rate(wait_seconds))
            }
            Self::TooManyMatches { most } => {
                (t.too_many_matches_heading(), t.too_many_matches(most))
            }
            Self::ShareUsedUp { wait_seconds } => {
                (t.error_share_heading(), t.error_share(wait_seconds.div_ceil(3600)))
            }
            Self::MatchesFull => (t.too_many_matches_heading(), t.no_room_for_matches().into()),
            Self::ClassesFull => (t.class_too_many_heading(), t.class_no_room().into()),
            Self::TooManyClasses { most } => (t.class_too_many_heading(), t.class_too_many(most)),
            Self::NoSuchClass => (t.class_missing_heading(), t.class_missing(CLASS_DAYS)),
            Self::NotTheTeacher => (t.class_teacher_only_heading(), t.class_teacher_only().into()),
            Self::TooManyGuesses { wait_seconds } => {
                (t.error_wait_heading(), t.class_guesses(wait_seconds))
            }
            Self::SessionsFull => (t.error_full_heading(), t.error_full().into()),
            Self::Conflict | Self::Busy => (t.error_wait_heading(), t.error_busy().into()),
            Self::Unavailable => (t.error_wait_heading(), t.error_unavailable().into()),
            Self::Internal => (t.error_internal_heading(), t.error_internal().into()),
        }
    }

    /// In seconds, if waiting will help.
    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::RateLimited { wait_seconds }
            | Self::ShareUsedUp { wait_seconds }
            | Self::TooManyGuesses { wait_seconds } => Some(*wait_seconds),
            Self::Busy | Self::Unavailable => Some(5),
            _ => None,
        }
    }
}

/// The body needs the request's language, so the `error_page` middleware adds it.
impl IntoResponse for AppError {
    fn into_response(self) -> Response {
        let retry_after = AppendHeaders(self.retry_after().map(|seconds| (RETRY_AFTER, seconds)));
        (self.status(), retry_after, Extension(self)).into_response()
    }
}

impl From<FormError> for AppError {
    fn from(error: FormError) -> Self {
        Self::BadRequest(error)
    }
}

impl From<Unavailable> for AppError {
    fn from(error: Unavailable) -> Self {
        tracing::error!(%error, "could not use the database");
        Self::Unavailable
    }
}

/// Only encoding can fail in this way, and the program's own types always encode.
impl From<serde_json::Error> for AppError {
    fn from(_: serde_json::Error) -> Self {
        Self::Internal
    }
}

/// The session middleware knows the cause. It logs it, or runs the request again.
impl From<tower_sessions::session::Error> for AppError {
    fn from(_: tower_sessions::session::Error) -> Self {
        Self::Unavailable
    }
}
