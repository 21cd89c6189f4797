//! Refusals that have a page of their own. Bad input to a form is shown on that form instead.

use std::any::Any;

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    Extension,
    http::{StatusCode, header::RETRY_AFTER},
    response::{AppendHeaders, IntoResponse, Response},
};

use super::{
    fields::{BadInput, Stray},
    urls::{Link, Urls},
    way_back::Asked,
    wording,
};

#[derive(Clone, Debug)]
pub enum Error {
    BadInput(BadInput),
    Stray(Stray),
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

/// The sessions layer knows the cause, and logs it.
impl From<tower_sessions::session::Error> for Error {
    fn from(_: tower_sessions::session::Error) -> Self {
        Self::Unavailable
    }
}

/// A page needs the site's links, so the error travels out to the edge layer to become one.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), Extension(self)).into_response()
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "error.html")]
struct ErrorPage {
    urls: &'static Urls,
    heading: &'static str,
    message: String,
    ways: Vec<(&'static str, Link)>,
}

impl Error {
    fn status(&self) -> StatusCode {
        match self {
            Self::BadInput(_) | Self::Stray(_) => StatusCode::BAD_REQUEST,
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

    pub fn page(&self, urls: &'static Urls, asked: &Asked) -> Response {
        let wait = match self {
            Self::TooManyPosts { wait_seconds } => Some(*wait_seconds),
            Self::Busy | Self::Unavailable => Some(5),
            _ => None,
        };
        let (heading, message) = wording::problems::error(self);
        let headers = AppendHeaders(wait.map(|seconds| (RETRY_AFTER, seconds)));
        let ways = asked.ways(urls, self).into_iter();
        let ways = ways.map(|(way, link)| (wording::problems::way(way), link)).collect();
        (self.status(), headers, ErrorPage { urls, heading, message, ways }).into_response()
    }
}

pub fn panicked(_: Box<dyn Any + Send>) -> Response {
    tracing::error!("a request panicked");
    Error::Internal.into_response()
}

/// The status of a form's page, given what is wrong with it.
pub fn status_of<T>(problem: &Option<T>) -> StatusCode {
    if problem.is_some() { StatusCode::BAD_REQUEST } else { StatusCode::OK }
}
