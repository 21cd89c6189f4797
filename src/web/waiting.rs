//! A page that waits for news, with no script.
//!
//! A waiting page has a hidden image whose address is a long poll, and a `Refresh` header, which
//! a browser obeys only once the page has loaded. The refresh leads to a long poll too, so a browser
//! with images off does not reload in a loop. `docs/accessibility.md` gives the reasons.

use axum::{
    http::{HeaderName, StatusCode, header::REFRESH},
    response::{AppendHeaders, IntoResponse, Response},
};

use crate::{
    field::Field,
    problem::Problem,
    timestamp::Timestamp,
    web::{
        context::Context,
        long_poll::PollResult,
        params::{FromParams, RawParams, TurnParams},
        urls::Link,
    },
};

/// Browsers give up at about 20 redirects.
const MOST_HOPS: u64 = 16;
/// Text browsers give up at 10, so the link that they use starts its count here.
const HOPS_SKIPPED_BY_LINK: u64 = 9;
const GIVE_UP_AFTER_SECONDS: u64 = 30 * 60;
/// When long polls are declined, the page reloads after this long, which is enough for a restart.
const PAUSE_SECONDS: u64 = 10;

#[derive(Clone, Copy)]
pub struct WaitParams {
    /// Its turn numbers the state that the visitor has seen.
    pub arrival: TurnParams,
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
            arrival: TurnParams::parse(raw)?,
            since: raw.number(Field::Since).ok(),
            hop: raw.number(Field::Hop).unwrap_or(0),
            is_queued: raw.has(Field::Queued),
        })
    }
}

impl WaitParams {
    fn add_to(self, link: Link) -> Link {
        self.mark(link)
            .with_some(Field::Turn, self.arrival.turn)
            .with_some(Field::Since, self.since)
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
    /// For the page at `path`, which shows the state numbered `turn`.
    pub fn new(ctx: &Context, path: &str, turn: u64, params: WaitParams) -> Self {
        let now = ctx.now.unix_time();
        let is_same_wait = params.arrival.turn == Some(turn);
        let since = params.since.filter(|_| is_same_wait).unwrap_or(now);
        let address =
            |end| params.mark(ctx.urls.to(&format!("{path}/{end}")).with(Field::Turn, turn));
        let is_waiting = now.saturating_sub(since) < GIVE_UP_AFTER_SECONDS;
        // Its cookie is what a browser's long polls are counted by.
        ctx.note_page_needs_cookie();
        let can_poll = ctx.state.long_polls.has_room(ctx.client());
        let pause = if can_poll { 0 } else { PAUSE_SECONDS };
        Self {
            // The time makes the page that follows a new address, or Lynx shows the one that it has.
            link: address("wait").with(Field::Since, now).with(Field::Hop, HOPS_SKIPPED_BY_LINK),
            image: (is_waiting && can_poll).then(|| address("news")),
            refresh: is_waiting
                .then(|| format!("{pause}; url={}", address("wait").with(Field::Since, since))),
        }
    }

    /// As [`Self::new`], for a page that has a link to stop it.
    pub fn unless_paused(ctx: &Context, path: &str, turn: u64, params: WaitParams) -> Option<Self> {
        (!ctx.params().has(Field::Paused)).then(|| Self::new(ctx, path, turn, params))
    }

    /// The header that the page must be sent with.
    pub fn header(waiting: Option<&Self>) -> AppendHeaders<Option<(HeaderName, String)>> {
        AppendHeaders(waiting.and_then(|waiting| Some((REFRESH, waiting.refresh.clone()?))))
    }
}

/// Where a page waits. Its long polls are at `/news` and `/wait` under `path`.
pub struct Poll<'a> {
    pub ctx: &'a Context,
    pub path: String,
    pub params: WaitParams,
}

impl Poll<'_> {
    /// Answers the hidden image, once `change` resolves.
    pub async fn news(self, change: impl Future<Output = ()>) -> Response {
        match self.run("news", change).await {
            Some(again) => again.into_response(),
            None => StatusCode::NO_CONTENT.into_response(),
        }
    }

    /// Answers the refresh and the link, with the way back to the page.
    pub async fn wait(self, change: impl Future<Output = ()>) -> Link {
        let page = || self.params.add_to(self.ctx.urls.to(&self.path)).at_status();
        self.run("wait", change).await.unwrap_or_else(page)
    }

    /// If the change takes too long, returns the address to go on waiting at.
    async fn run(&self, route: &str, change: impl Future<Output = ()>) -> Option<Link> {
        self.params.arrival.turn?;
        let PollResult::TimedOut = self.ctx.state.long_polls.wait(self.ctx.client(), change).await
        else {
            return None;
        };
        let hop = self.params.hop.saturating_add(1);
        let again = self.params.add_to(self.ctx.urls.to(&format!("{}/{route}", self.path)));
        (hop < MOST_HOPS).then(|| again.with(Field::Hop, hop))
    }
}
