//! Every error that gets a page of its own, with its status and its text. The `error_page`
//! middleware renders the page. A `Problem` is shown on the form that caused it instead.

use axum::{
    Extension,
    http::{StatusCode, header::RETRY_AFTER},
    response::{AppendHeaders, IntoResponse, Response},
};

use crate::{
    app::Error,
    i18n::Messages,
    problem::Problem,
    store::{CLASS_DAYS, Kind, MATCH_DAYS, Unavailable},
};

pub const MAX_URI_BYTES: usize = 4096;
pub const MAX_BODY_BYTES: usize = 8 * 1024;

#[derive(Clone, Debug)]
pub enum AppError {
    /// The input was bad, or the application would not or could not do what was asked. If a form
    /// was refused, `form_route.rs` shows the [`Problem`] on its page instead.
    App(Error),
    NotFound,
    /// A browser has posted a form without the cookie that came with it.
    CookieRefused,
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
    /// A bug. The cause is logged, and never shown.
    Internal(String),
}

impl AppError {
    pub fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::App(Error::Refused(_)) => StatusCode::BAD_REQUEST,
            Self::NotFound
            | Self::App(Error::NoSuchMatch | Error::NoSuchClass | Error::ClassDeleted) => {
                StatusCode::NOT_FOUND
            }
            Self::CookieRefused
            | Self::App(Error::NumberLapsed { .. } | Error::NumberLost(_) | Error::OtherPlayer) => {
                StatusCode::CONFLICT
            }
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::CrossSite | Self::App(Error::NotTheTeacher) => StatusCode::FORBIDDEN,
            Self::NotAForm => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::UriTooLong => StatusCode::URI_TOO_LONG,
            Self::HeadersTooLarge => StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE,
            Self::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::BodyTimeout => StatusCode::REQUEST_TIMEOUT,
            Self::RateLimited { .. }
            | Self::App(
                Error::ShareUsedUp { .. }
                | Error::TooManyMatches { .. }
                | Error::TooManyClasses { .. }
                | Error::TooManyGuesses { .. },
            ) => StatusCode::TOO_MANY_REQUESTS,
            Self::App(Error::Full(_) | Error::Busy | Error::Unavailable(_)) => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            Self::Internal(_) | Self::App(Error::ClassDamaged) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// The error page's heading and message.
    pub fn text<'a>(&self, t: &'a Messages) -> (&'a str, String) {
        match self {
            Self::App(error) => app_text(t, error),
            Self::NotFound => (t.error_not_found_heading(), t.error_not_found().into()),
            Self::CookieRefused => (t.error_cookie_heading(), t.error_cookie().into()),
            Self::MethodNotAllowed => (t.error_unreadable(), t.error_method().into()),
            Self::CrossSite => (t.error_cross_site_heading(), t.error_cross_site().into()),
            Self::NotAForm => (t.error_unreadable(), t.error_not_a_form().into()),
            Self::UriTooLong => (t.error_address_heading(), t.error_address(MAX_URI_BYTES)),
            Self::HeadersTooLarge => (t.error_headers_heading(), t.error_headers().into()),
            Self::BodyTooLarge => (t.error_body_heading(), t.error_body(MAX_BODY_BYTES)),
            Self::BodyTimeout => (t.error_slow_heading(), t.error_slow().into()),
            Self::RateLimited { wait_seconds } => {
                (t.error_rate_heading(), t.error_rate(wait_seconds))
            }
            Self::Internal(_) => (t.error_internal_heading(), t.error_internal().into()),
        }
    }

    /// In seconds, if waiting will help.
    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::RateLimited { wait_seconds }
            | Self::App(
                Error::ShareUsedUp { wait_seconds } | Error::TooManyGuesses { wait_seconds },
            ) => Some(*wait_seconds),
            Self::App(Error::Busy | Error::Unavailable(_)) => Some(5),
            _ => None,
        }
    }
}

/// The status of a page that shows this problem, or none.
pub fn status_of(problem: Option<&Problem>) -> StatusCode {
    match problem {
        // The visitor has done nothing wrong.
        None
        | Some(
            Problem::Stale
            | Problem::Repeated
            | Problem::GameReplaced
            | Problem::SeatTaken
            | Problem::HasJoined
            | Problem::HasMoved
            | Problem::SeatFreed
            | Problem::VotingClosed
            | Problem::Damaged
            | Problem::ProgressNotSaved,
        ) => StatusCode::OK,
        Some(Problem::NotSeated | Problem::NotYourTurn) => StatusCode::FORBIDDEN,
        Some(Problem::NoGame) => StatusCode::CONFLICT,
        Some(_) => StatusCode::BAD_REQUEST,
    }
}

fn app_text<'a>(t: &'a Messages, error: &Error) -> (&'a str, String) {
    match *error {
        Error::Refused(ref problem @ Problem::UnknownParam(_)) => {
            (t.error_stray_heading(), t.problem(problem).to_string())
        }
        Error::Refused(ref problem) => (t.error_unreadable(), t.problem(problem).to_string()),
        Error::NoSuchMatch => (t.no_match_heading(), t.no_match(MATCH_DAYS)),
        Error::NoSuchClass => (t.class_missing_heading(), t.class_missing(CLASS_DAYS)),
        Error::ClassDamaged => (t.error_internal_heading(), t.class_damaged().into()),
        Error::ClassDeleted => (t.class_missing_heading(), t.class_was_deleted().into()),
        Error::NotTheTeacher => (t.class_teacher_only_heading(), t.class_teacher_only().into()),
        Error::NumberLapsed { .. } | Error::NumberLost(_) | Error::OtherPlayer => {
            (t.error_unchanged_heading(), t.error_other_player().into())
        }
        Error::TooManyMatches { most } => (t.too_many_matches_heading(), t.too_many_matches(most)),
        Error::TooManyClasses { most } => (t.class_too_many_heading(), t.class_too_many(most)),
        Error::TooManyGuesses { wait_seconds } => {
            (t.error_wait_heading(), t.class_guesses(wait_seconds))
        }
        Error::ShareUsedUp { wait_seconds } => {
            (t.error_share_heading(), t.error_share(wait_seconds.div_ceil(3600)))
        }
        Error::Full(Kind::Match) => (t.too_many_matches_heading(), t.no_room_for_matches().into()),
        Error::Full(Kind::Class) => (t.class_too_many_heading(), t.class_no_room().into()),
        Error::Full(_) => (t.error_full_heading(), t.error_full().into()),
        Error::Busy => (t.error_wait_heading(), t.error_busy().into()),
        Error::Unavailable(_) => (t.error_wait_heading(), t.error_unavailable().into()),
    }
}

/// The body needs the request's language, so the `error_page` middleware adds it.
impl IntoResponse for AppError {
    fn into_response(self) -> Response {
        let retry_after = AppendHeaders(self.retry_after().map(|seconds| (RETRY_AFTER, seconds)));
        (self.status(), retry_after, Extension(self)).into_response()
    }
}

impl From<Problem> for AppError {
    fn from(problem: Problem) -> Self {
        Self::App(problem.into())
    }
}

impl From<Error> for AppError {
    fn from(error: Error) -> Self {
        Self::App(error)
    }
}

impl From<tower_sessions::session::Error> for AppError {
    fn from(error: tower_sessions::session::Error) -> Self {
        Self::App(Unavailable::because(error).into())
    }
}
