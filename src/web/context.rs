//! What every handler and template knows about the request: its language, links and parameters.

use std::{
    ops::Deref,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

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
    layout::Layout,
    params::{REPLAY, RawParams, is_replay},
    state::{AppState, Locale},
    urls::{Link, Urls},
};
use crate::{
    app::{Browser, PlayingAs},
    field::Field,
    i18n::{self, Messages},
    problem::Problem,
    server::Peer,
    timestamp::Timestamp,
};

/// A browser follows a redirect at once. A bookmark of that address is no evidence of anything.
const NO_COOKIE_SECONDS: u64 = 60;
/// A game of up to so many sticks is cheap enough to render on an async thread.
const FEW_STICKS: u64 = 40;

/// An extractor, and cheap to clone. The `locale` middleware makes one for each request.
#[derive(Clone)]
pub struct Context(Arc<ContextData>);

pub struct ContextData {
    pub state: Arc<AppState>,
    /// The messages in the request's language.
    pub t: &'static Messages,
    /// Makes links that stay in that language.
    pub urls: Arc<Urls>,
    pub layout: Arc<Layout>,
    /// When the request arrived.
    pub now: Timestamp,
    pub method: Method,
    /// Without the public URL's prefix or the language's.
    pub uri: Uri,
    pub headers: HeaderMap,
    peer: Peer,
    query: RawParams,
    form: OnceLock<RawParams>,
    address: OnceLock<String>,
    session_id: OnceLock<Option<Id>>,
    browser: OnceLock<Browser>,
    refusal: OnceLock<Problem>,
    page_needs_cookie: AtomicBool,
    invalidates_history: AtomicBool,
}

impl Context {
    /// `language` is an index into `state.languages`.
    pub fn new(
        state: Arc<AppState>,
        language: Option<usize>,
        request: &Parts,
        query: RawParams,
    ) -> Self {
        let (locale, now) = (state.locale(language), state.app.clock.now());
        let (t, urls, layout) = (locale.t, locale.urls.clone(), locale.layout.clone());
        Self(Arc::new(ContextData {
            now,
            state,
            t,
            urls,
            layout,
            method: request.method.clone(),
            uri: request.uri.clone(),
            headers: request.headers.clone(),
            peer: request.extensions.get().copied().unwrap_or(Peer::Local),
            query: query.sent(t, now),
            form: OnceLock::new(),
            address: OnceLock::new(),
            session_id: OnceLock::new(),
            browser: OnceLock::new(),
            refusal: OnceLock::new(),
            page_needs_cookie: AtomicBool::new(false),
            invalidates_history: AtomicBool::new(request.method == Method::POST),
        }))
    }

    /// The fields of a POST's body, or else of the query.
    pub fn params(&self) -> &RawParams {
        self.form.get().unwrap_or(&self.query)
    }

    /// Whether this is a POST whose body has been read, or a replay of one.
    pub fn is_submission(&self) -> bool {
        self.form.get().is_some() || self.is_replay()
    }

    /// Whether this is a GET that repeats a refused form. See `form_route.rs`.
    pub fn is_replay(&self) -> bool {
        self.method != Method::POST && self.uri.query().is_some_and(is_replay)
    }

    /// Why the form was refused, if this page is being shown in answer to one.
    pub fn refusal(&self) -> Option<Problem> {
        self.refusal.get().cloned()
    }

    /// Why the action before this page changed nothing, unless the game has moved on from that `turn`.
    pub fn problem_at(&self, turn: u64) -> Option<Problem> {
        self.params().problem().filter(|_| self.params().number(Field::Turn) == Ok(turn))
    }

    pub fn set_refusal(&self, error: Problem) {
        self.refusal.get_or_init(|| error);
    }

    /// True for a browser, and false for most scripts.
    pub fn wants_html(&self) -> bool {
        let accept = self.headers.get(ACCEPT).and_then(|accept| accept.to_str().ok());
        accept.is_some_and(|accept| accept.contains("text/html"))
    }

    /// The id in the cookie, if the request has one that is well formed.
    pub fn session_id(&self) -> Option<Id> {
        *self.session_id.get_or_init(|| self.read_session_id())
    }

    fn read_session_id(&self) -> Option<Id> {
        let lines = self.headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
        let cookies = lines.flat_map(Cookie::split_parse).flatten();
        cookies
            .filter(|it| it.name() == self.state.base_url.cookie_name())
            .last()?
            .value()
            .parse()
            .ok()
    }

    /// Whether this browser has just posted a form without a cookie, and still has none.
    pub fn refuses_cookies(&self) -> bool {
        let is_recent = |at| self.now.unix_time().abs_diff(at) < NO_COOKIE_SECONDS;
        self.params().has(Field::NoCookie)
            && self.params().number(Field::NoCookie).is_ok_and(is_recent)
            && self.session_id().is_none()
    }

    /// The browser's language, if the site has it and this page is in the default only for want of a choice.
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

    /// Whether the page being drawn must come with a cookie, as one with a form that posts must.
    pub fn page_needs_cookie(&self) -> bool {
        self.page_needs_cookie.load(Relaxed)
    }

    pub fn note_page_needs_cookie(&self) {
        self.page_needs_cookie.store(true, Relaxed);
    }

    /// Whether Back must fetch the pages before this one again. It must after any post.
    pub fn invalidates_history(&self) -> bool {
        self.invalidates_history.load(Relaxed)
    }

    /// For a page that a teacher opens from the class's, where results go on changing meanwhile.
    pub fn note_invalidates_history(&self) {
        self.invalidates_history.store(true, Relaxed);
    }

    /// Set once a handler has extracted it.
    pub fn browser(&self) -> Option<&Browser> {
        self.browser.get()
    }

    pub fn set_browser(&self, browser: Browser) -> Browser {
        self.browser.get_or_init(|| browser).clone()
    }

    /// The player that this page is being drawn for.
    pub fn playing_as(&self) -> PlayingAs {
        self.browser().map_or(PlayingAs::Own, |browser| browser.session().playing_as)
    }

    /// What to tell a visitor whose work is not all there, or is not being saved.
    pub fn notice(&self) -> Option<Problem> {
        let is_damaged = self.browser().is_some_and(|browser| browser.session().is_damaged);
        let not_saved = self.refuses_cookies().then_some(Problem::ProgressNotSaved);
        is_damaged.then_some(Problem::Damaged).or(not_saved)
    }

    pub fn client(&self) -> Client {
        Client::new(
            self.peer,
            &self.headers,
            &self.state.trusted_proxies,
            self.session_id().map(|id| id.0),
        )
    }

    pub fn set_form(&self, body: &[u8]) {
        self.form.get_or_init(|| RawParams::from_body(body).sent(self.t, self.now));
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
    pub fn address(&self) -> &str {
        self.address.get_or_init(|| self.write_address())
    }

    /// Replaces [`Self::address`], for a page whose own address would give another game next time.
    pub fn set_address(&self, path: &str, fields: impl Iterator<Item = (Field, String)>) {
        self.address.get_or_init(|| Urls::new("", None).to(path).with_all(fields).to_string());
    }

    fn write_address(&self) -> String {
        let address = self.uri.path_and_query().map_or("/", |address| address.as_str());
        if self.method == Method::POST || address.len() > MAX_URI_BYTES {
            return "/".into();
        }
        match self.query.for_any_language() {
            Some(query) if self.is_replay() => {
                format!("{}?{REPLAY}&{query}", self.uri.path())
            }
            Some(query) => format!("{}?{query}", self.uri.path()),
            None => address.into(),
        }
    }
}

impl Deref for Context {
    type Target = ContextData;

    fn deref(&self) -> &ContextData {
        &self.0
    }
}

impl<S: Sync> FromRequestParts<S> for Context {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, AppError> {
        parts.extensions.get().cloned().ok_or_else(|| AppError::internal("a route has no context"))
    }
}
