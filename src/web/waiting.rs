//! A page that waits for news, with no script.
//!
//! A waiting page has a hidden image whose address is a long poll, and a `Refresh` header, which a
//! browser obeys only once the page has loaded. The refresh leads to a long poll too, so a browser
//! with images off does not reload in a loop. `docs/accessibility.md` gives the reasons.

use std::{future::pending, sync::Arc};

use axum::{
    extract::FromRequestParts,
    http::{HeaderName, StatusCode, header::REFRESH},
    response::AppendHeaders,
    routing::{MethodRouter, get},
};
use futures_util::future::Either;

use crate::{
    app::Error,
    field::Field,
    problem::Problem,
    web::{
        context::Context,
        error::AppError,
        extract::Input,
        params::{FromParams, RawParams},
        state::AppState,
        urls::Link,
    },
};

/// Browsers give up at about 20 redirects.
const MOST_HOPS: u64 = 16;
/// Text browsers give up at 10 redirects, so the link that they follow starts as if it had made
/// this many.
const HOPS_SKIPPED_BY_LINK: u64 = 9;
const GIVE_UP_AFTER_SECONDS: u64 = 30 * 60;
/// When long polls are declined, the page reloads after this long, which is enough for a restart.
const PAUSE_SECONDS: u64 = 10;

#[derive(Clone, Copy)]
pub struct WaitParams {
    /// A number for what the page shows, such as a match's revision or a hash of the roster. The
    /// wait is over once it changes.
    pub version: Option<u64>,
    /// When the wait began, in Unix time.
    pub since: Option<u64>,
    /// How many redirects the browser has followed in this wait.
    hop: u64,
    /// Whether it is a pupil's wait for a partner, which lasts only while the page keeps polling.
    pub is_queued: bool,
}

impl FromParams for WaitParams {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(Self {
            version: raw.number(Field::Version).ok(),
            since: raw.number(Field::Since).ok(),
            hop: raw.number(Field::Hop).unwrap_or(0),
            is_queued: raw.has(Field::Queued),
        })
    }
}

impl WaitParams {
    fn add_to(self, link: Link) -> Link {
        self.mark(link).with_some(Field::Version, self.version).with_some(Field::Since, self.since)
    }

    fn mark(self, link: Link) -> Link {
        link.with_some(Field::Queued, self.is_queued.then_some("yes"))
    }
}

pub struct Waiting {
    /// For browsers that do not refresh, and for going on after giving up.
    pub link: Link,
    pub image: Option<Link>,
    /// `None` once it has given up.
    pub refresh: Option<String>,
}

impl Waiting {
    /// For the page at `path`, which shows this `version` of itself.
    pub fn new(ctx: &Context, path: &str, version: u64, params: WaitParams) -> Self {
        let now = ctx.now.unix_time();
        let is_same_wait = params.version == Some(version);
        let since = params.since.filter(|_| is_same_wait).unwrap_or(now);
        let address =
            |end| params.mark(ctx.urls.to(&format!("{path}/{end}")).with(Field::Version, version));
        let is_waiting = now.saturating_sub(since) < GIVE_UP_AFTER_SECONDS;
        let can_poll = ctx.state.long_polls.has_room(ctx.client());
        let pause = if can_poll { 0 } else { PAUSE_SECONDS };
        Self {
            // The time makes the next page's address unique, or Lynx would show its cached copy.
            link: address("wait").with(Field::Since, now).with(Field::Hop, HOPS_SKIPPED_BY_LINK),
            image: (is_waiting && can_poll).then(|| address("news")),
            refresh: is_waiting
                .then(|| format!("{pause}; url={}", address("wait").with(Field::Since, since))),
        }
    }

    /// As [`Self::new`], for a page that has a link to stop it.
    pub fn unless_paused(
        ctx: &Context,
        path: &str,
        version: u64,
        params: WaitParams,
    ) -> Option<Self> {
        (!ctx.params().has(Field::Paused)).then(|| Self::new(ctx, path, version, params))
    }

    /// The header that the page must be sent with.
    pub fn header(waiting: Option<&Self>) -> AppendHeaders<Option<(HeaderName, String)>> {
        AppendHeaders(waiting.and_then(|waiting| Some((REFRESH, waiting.refresh.clone()?))))
    }
}

/// The two long polls of the page at this route: `news` for its image, and `wait` for its refresh
/// and its link.
///
/// `change` is given the id in the path. It checks who is asking, and returns a future that
/// resolves once the page has something new to show.
pub fn long_polls<Id, Check, Change>(
    page: &str,
    change: fn(Context, Id, WaitParams) -> Check,
) -> [(String, MethodRouter<Arc<AppState>>); 2]
where
    Id: FromRequestParts<Arc<AppState>> + Send + 'static,
    Check: Future<Output = Result<Change, AppError>> + Send + 'static,
    Change: Future<Output = ()> + Send + 'static,
{
    let news = async move |ctx: Context, id: Id, Input(params): Input<WaitParams>| {
        let again = poll(&ctx, params, change(ctx.clone(), id, params).await).await?;
        Ok::<_, AppError>(again.ok_or(StatusCode::NO_CONTENT))
    };
    let wait = async move |ctx: Context, id: Id, Input(params): Input<WaitParams>| {
        let again = poll(&ctx, params, change(ctx.clone(), id, params).await).await?;
        let (page, _) = ctx.uri.path().rsplit_once('/').unwrap_or_default();
        Ok::<_, AppError>(again.unwrap_or_else(|| params.add_to(ctx.urls.to(page)).at_status()))
    };
    [(format!("{page}/news"), get(news)), (format!("{page}/wait"), get(wait))]
}

/// Waits for the `change`. If that takes too long, returns the address to go on waiting at.
async fn poll(
    ctx: &Context,
    params: WaitParams,
    change: Result<impl Future<Output = ()>, AppError>,
) -> Result<Option<Link>, AppError> {
    let change = match change {
        Ok(change) => Either::Left(change),
        // An error page would end the updates, so the page waits on while the database is down.
        Err(AppError::App(Error::Unavailable(_))) => Either::Right(pending()),
        Err(error) => return Err(error),
    };
    if params.version.is_none() || !ctx.state.long_polls.wait(ctx.client(), change).await {
        return Ok(None);
    }
    let hop = params.hop.saturating_add(1);
    Ok((hop < MOST_HOPS).then(|| params.add_to(ctx.urls.to(ctx.uri.path())).with(Field::Hop, hop)))
}
