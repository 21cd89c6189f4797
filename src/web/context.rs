//! What every handler and template knows about the request: its language, links and parameters.

use std::{ops::Deref, sync::Arc};

use axum::{
    extract::FromRequestParts,
    http::{
        HeaderMap, Method, Uri,
        header::{ACCEPT, ACCEPT_LANGUAGE, COOKIE},
        request::Parts,
    },
    response::{IntoResponse, Response},
};
use tower_sessions::{cookie::Cookie, session::Id};
use url::Url;

use super::{
    client::Client,
    error::{AppError, MAX_URI_BYTES},
    params::RawParams,
    state::{AppState, Locale},
    urls::{Link, Urls},
};
use crate::{
    app::{LostRight, PlayingAs, Visitor},
    field::Field,
    i18n::{self, Messages},
    problem::Problem,
    server::Peer,
    timestamp::Timestamp,
};

/// How long a redirect's mark for "posted without a cookie" is believed, so that a bookmark gives
/// no false warning.
const NO_COOKIE_SECONDS: u64 = 60;
/// A game of up to so many sticks is cheap enough to render on an async thread.
const FEW_STICKS: u64 = 40;

/// An extractor, and cheap to clone. The `locale` middleware makes one for each request. It never
/// changes: each `with_` method gives another.
#[derive(Clone)]
pub struct Context {
    request: Arc<RequestData>,
    params: RawParams,
    problem: Option<Problem>,
    visitor: Visitor,
    address: Option<String>,
}

pub struct RequestData {
    pub state: Arc<AppState>,
    /// The messages in the request's language.
    pub t: &'static Messages,
    /// Makes links that stay in that language.
    pub urls: Arc<Urls>,
    /// When the request arrived.
    pub now: Timestamp,
    pub method: Method,
    /// Without the public URL's prefix or the language's.
    pub uri: Uri,
    pub headers: HeaderMap,
    /// The id in the cookie, if the request has one that is well formed.
    pub session_id: Option<Id>,
    peer: Peer,
}

impl Context {
    /// `language` is an index into `state.languages`.
    pub fn new(
        state: Arc<AppState>,
        language: Option<usize>,
        request: &Parts,
        query: RawParams,
    ) -> Self {
        let locale = state.locale(language);
        let request = RequestData {
            t: locale.t,
            urls: locale.urls.clone(),
            now: state.app.clock.now(),
            method: request.method.clone(),
            uri: request.uri.clone(),
            headers: request.headers.clone(),
            session_id: session_id(&request.headers, state.base_url.cookie_name()),
            peer: request.extensions.get().copied().unwrap_or(Peer::Local),
            state,
        };
        let params = query.sent(request.t, request.now);
        Self {
            problem: params.problem(),
            params,
            visitor: Visitor::default(),
            address: None,
            request: Arc::new(request),
        }
    }

    /// With a POST's fields in place of the query's.
    pub fn with_form(self, form: RawParams) -> Self {
        Self { params: form.sent(self.t, self.now), problem: None, ..self }
    }

    /// For the page of a form that has just been refused.
    pub fn with_problem(self, problem: Problem) -> Self {
        Self { problem: Some(problem), ..self }
    }

    /// For a page that depends on who is there. Call it after a transaction, which sets
    /// `browser.visitor()`.
    pub fn with_visitor(self, visitor: Visitor) -> Self {
        Self { visitor, ..self }
    }

    /// Replaces [`Self::address`], for a page whose own address would give another game next time.
    pub fn with_address(self, path: &str, fields: impl Iterator<Item = (Field, String)>) -> Self {
        Self { address: Some(Urls::new("", None).to(path).with_all(fields).to_string()), ..self }
    }

    /// The fields of a POST's body, or else of the query.
    pub fn params(&self) -> &RawParams {
        &self.params
    }

    /// Why the form that led to this page was not acted on. Back and a reload bring it again, so a
    /// page checks that it is still true.
    pub fn problem(&self) -> Option<Problem> {
        self.problem.clone()
    }

    /// As [`Self::problem`], for a board that is at `turn`. A problem from another turn is left
    /// out, except for an invalid value, which is wrong at any turn.
    pub fn problem_at(&self, turn: u64) -> Option<Problem> {
        self.problem().filter(|problem| match problem {
            Problem::Invalid { .. } => true,
            Problem::Repeated => false,
            _ => self.params.turn().is_none_or(|sent| sent == turn),
        })
    }

    /// True for a browser, and false for most scripts.
    pub fn wants_html(&self) -> bool {
        let accept = self.headers.get(ACCEPT).and_then(|accept| accept.to_str().ok());
        accept.is_some_and(|accept| accept.contains("text/html"))
    }

    /// Whether this browser has just posted a form without a cookie, and still has none.
    pub fn refuses_cookies(&self) -> bool {
        let is_recent = |at| self.now.unix_time().abs_diff(at) < NO_COOKIE_SECONDS;
        self.params().has(Field::NoCookie)
            && self.params().number(Field::NoCookie).is_ok_and(is_recent)
            && self.session_id.is_none()
    }

    /// The browser's language, if the site has it and this page is in the default only for want of
    /// a choice.
    pub fn offered_locale(&self) -> Option<&Locale> {
        let is_chosen = self.urls.prefix() != self.state.base_url.prefix();
        let header = self.headers.get(ACCEPT_LANGUAGE).filter(|_| !is_chosen)?.to_str().ok()?;
        let index = i18n::preferred(&self.state.languages, header);
        (index != 0).then(|| self.state.locale(Some(index)))
    }

    /// False if the host has turned matches off.
    pub fn allows_matches(&self) -> bool {
        self.state.app.store.capacity().matches > 0
    }

    pub fn allows_classes(&self) -> bool {
        self.state.app.store.capacity().classes > 0
    }

    /// The player that this page is being drawn for.
    pub fn playing_as(&self) -> PlayingAs {
        self.visitor.playing_as
    }

    /// What to tell a visitor whose work is not all there, or is not being saved.
    pub fn notice(&self) -> Option<Problem> {
        let not_saved = self.refuses_cookies().then_some(Problem::ProgressNotSaved);
        self.visitor.is_damaged.then_some(Problem::Damaged).or(not_saved)
    }

    /// What to tell a browser that another has signed out, or removed from a class.
    pub fn lost_right(&self) -> Option<String> {
        self.visitor.lost_right.map(|right| match right {
            LostRight::Player => self.t.lost_player().into(),
            LostRight::Class(code) => self.t.lost_class(code.to_string()),
        })
    }

    pub fn client(&self) -> Client {
        Client::new(
            self.peer,
            &self.headers,
            &self.state.trusted_proxies,
            self.session_id.map(|id| id.0),
        )
    }

    /// `link` with its scheme and host. Without a public URL they come from the request.
    pub fn absolute(&self, link: &Link) -> Result<Url, Problem> {
        self.state.base_url.absolute(&self.headers, link).ok_or(Problem::BadHost)
    }

    /// The scheme and host for a page's own absolute links, or nothing if they are not known.
    pub fn origin(&self) -> String {
        self.state.base_url.origin(&self.headers).unwrap_or_default()
    }

    /// Renders the page of a game that began with so many `sticks`, on the blocking pool if they
    /// are many.
    pub async fn render_game<R: IntoResponse>(
        self,
        sticks: u64,
        page: impl FnOnce(Self) -> R + Send + 'static,
    ) -> Result<Response, AppError> {
        if sticks <= FEW_STICKS {
            return Ok(page(self).into_response());
        }
        self.state.large_boards.clone().run(self.client(), || page(self).into_response()).await
    }

    /// The current page's path and query, written to mean the same in every language. It is the
    /// front page if no link could lead here.
    pub fn address(&self) -> String {
        let asked = self.uri.path_and_query().map_or("/", |address| address.as_str());
        match &self.address {
            Some(address) => address.clone(),
            None if self.method == Method::POST || asked.len() > MAX_URI_BYTES => "/".into(),
            None if let Some(query) = self.params.for_any_language() => {
                format!("{}?{query}", self.uri.path())
            }
            None => asked.into(),
        }
    }
}

fn session_id(headers: &HeaderMap, cookie_name: &str) -> Option<Id> {
    let lines = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
    let cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.filter(|cookie| cookie.name() == cookie_name).last()?.value().parse().ok()
}

impl Deref for Context {
    type Target = RequestData;

    fn deref(&self) -> &RequestData {
        &self.request
    }
}

impl<S: Sync> FromRequestParts<S> for Context {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, AppError> {
        parts.extensions.get().cloned().ok_or_else(|| AppError::internal("a route has no context"))
    }
}
