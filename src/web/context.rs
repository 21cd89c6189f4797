//! What every handler and template knows about the request: its language, links and parameters.

use std::{
    borrow::Cow,
    ops::Deref,
    sync::{Arc, OnceLock},
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, Method, Uri, header::COOKIE, request::Parts},
    response::{IntoResponse, Response},
};
use percent_encoding::percent_decode_str;
use tokio::time::Instant;
use tower_sessions::cookie::Cookie;
use url::Url;

use super::{
    client::Client,
    error::{AppError, MAX_URI_BYTES},
    fair_share::Resource,
    layout::Layout,
    params::{Field, FormError, REPLAY, RawParams, is_replay},
    state::AppState,
    urls::{Link, Urls},
};
use crate::{coach::day::Clock, i18n::Messages, server::Peer};

/// A game of up to so many sticks is cheap enough to render on an async thread.
const FEW_STICKS: u64 = 40;

/// An extractor, and cheap to clone. The `locale` middleware makes one for each request.
#[derive(Clone)]
pub struct Context(Arc<ContextData>);

pub struct ContextData {
    pub app: Arc<AppState>,
    /// The messages in the request's language.
    pub t: &'static Messages,
    /// Makes links that stay in that language.
    pub urls: Arc<Urls>,
    pub layout: Arc<Layout>,
    pub method: Method,
    /// Without the public URL's prefix or the language's.
    pub uri: Uri,
    pub headers: HeaderMap,
    peer: Peer,
    query: RawParams,
    form: OnceLock<RawParams>,
    address: OnceLock<String>,
}

impl Context {
    /// `language` is an index into `app.languages`.
    pub fn new(
        app: Arc<AppState>,
        language: Option<usize>,
        request: &Parts,
        query: RawParams,
    ) -> Self {
        let locale = app.locale(language);
        let (t, urls, layout) = (locale.t, locale.urls.clone(), locale.layout.clone());
        Self(Arc::new(ContextData {
            app,
            t,
            urls,
            layout,
            method: request.method.clone(),
            uri: request.uri.clone(),
            headers: request.headers.clone(),
            peer: request.extensions.get().copied().unwrap_or(Peer::Local),
            query: query.typed_in(t),
            form: OnceLock::new(),
            address: OnceLock::new(),
        }))
    }

    /// The fields of a POST's body, or else of the query.
    pub fn params(&self) -> &RawParams {
        self.form.get().unwrap_or(&self.query)
    }

    /// The fields of a POST's body, once it has been read.
    pub fn form(&self) -> Option<&RawParams> {
        self.form.get()
    }

    /// Whether the browser sent the session's cookie, even one that has expired.
    pub fn has_cookie(&self) -> bool {
        let lines = self.headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
        lines
            .flat_map(Cookie::split_parse)
            .flatten()
            .any(|it| it.name() == self.app.base_url.cookie_name())
    }

    pub fn client(&self) -> Client {
        Client::new(self.peer, &self.headers, &self.app.trusted_proxies)
    }

    /// Call before adding a record to the store. Refuses a client that has used up its share.
    pub async fn take_share(&self, resource: Resource, deadline: Instant) -> Result<(), AppError> {
        if self.app.fair_share.take(&self.app.store, resource, self.client(), deadline).await? {
            return Ok(());
        }
        self.app.metrics.count_share_refusal(resource.into());
        Err(AppError::ShareUsedUp { wait_seconds: 86_400 - Clock::now().unix_time() % 86_400 })
    }

    /// A part of the path, decoded. In `/c/CODE`, the code is number 2.
    pub fn path_segment(&self, number: usize) -> Cow<'_, str> {
        percent_decode_str(self.uri.path().split('/').nth(number).unwrap_or_default())
            .decode_utf8_lossy()
    }

    pub fn set_form(&self, body: &[u8]) {
        self.form.get_or_init(|| RawParams::from_body(body).typed_in(self.t));
    }

    /// `link` with its scheme and host. Without a public URL they come from the request.
    pub fn absolute(&self, link: &Link) -> Result<Url, FormError> {
        self.app.base_url.absolute(&self.headers, link).ok_or(FormError::BadHost)
    }

    /// The scheme and host for a page's own absolute links, or nothing if they are not known.
    pub fn origin(&self) -> String {
        self.app.base_url.origin(&self.headers).unwrap_or_default()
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
        self.app.large_boards.clone().run(|| page(self).into_response()).await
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
            Some(query) if self.uri.query().is_some_and(is_replay) => {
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
        parts.extensions.get().cloned().ok_or(AppError::Internal)
    }
}
