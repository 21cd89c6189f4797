//! Waiting for the other player, with no script.
//!
//! A waiting page has a hidden image whose address is a long poll, and a `Refresh` header, which
//! a browser obeys only once the page has loaded. The refresh leads to a long poll too, so a browser
//! with images off does not reload in a loop. `docs/accessibility.md` gives the reasons.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};

use crate::coach::day::Clock;
use crate::web::{
    context::Context,
    extract::Valid,
    long_poll::PollResult,
    matches::{MatchId, MatchRecord},
    params::{Field, FormError, FromParams, RawParams, TurnParams},
    urls::Link,
};

/// Browsers give up at about 20 redirects.
const MOST_HOPS: u64 = 12;
/// Text browsers give up at 10, so the link that they use starts its count here.
const HOPS_SKIPPED_BY_LINK: u64 = 5;
const GIVE_UP_AFTER_SECONDS: u64 = 30 * 60;
/// When long polls are declined, the page reloads after this long, which is enough for a restart.
const PAUSE_SECONDS: u64 = 10;

#[derive(Clone, Copy)]
pub struct WaitParams {
    /// Its turn is the revision of the match that the visitor has seen.
    pub arrival: TurnParams,
    /// When the wait began, in Unix time.
    since: Option<u64>,
    /// How many redirects the browser has followed in this wait.
    hop: u64,
}

impl FromParams for WaitParams {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        Ok(Self {
            arrival: TurnParams::parse(raw)?,
            since: raw.number(Field::Since).ok(),
            hop: raw.number(Field::Hop).unwrap_or(0),
        })
    }
}

impl WaitParams {
    fn add_to(self, link: Link) -> Link {
        link.with_some(Field::Turn, self.arrival.turn).with_some(Field::Since, self.since)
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
    pub fn new(ctx: &Context, record: &MatchRecord, params: WaitParams) -> Self {
        let now = Clock::now().unix_time();
        let is_same_wait = params.arrival.turn == Some(record.revision.unsigned_abs());
        let since = params.since.filter(|_| is_same_wait).unwrap_or(now);
        let address = |end| {
            ctx.urls.to(&format!("/match/{}/{end}", record.id)).with(Field::Turn, record.revision)
        };
        let is_waiting = now.saturating_sub(since) < GIVE_UP_AFTER_SECONDS;
        let can_poll = ctx.app.long_polls.has_room();
        let pause = if can_poll { 0 } else { PAUSE_SECONDS };
        Self {
            // The time makes the page that follows a new address, or Lynx shows the one that it has.
            link: address("wait").with(Field::Since, now).with(Field::Hop, HOPS_SKIPPED_BY_LINK),
            image: (is_waiting && can_poll).then(|| address("news")),
            refresh: is_waiting
                .then(|| format!("{pause}; url={}", address("wait").with(Field::Since, since))),
        }
    }
}

/// The hidden image.
pub async fn news(ctx: Context, id: MatchId, Valid(params): Valid<WaitParams>) -> Response {
    match long_poll(&ctx, id, params, "news").await {
        Some(again) => again.into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    }
}

/// Where the refresh and the link lead.
pub async fn wait(ctx: Context, id: MatchId, Valid(params): Valid<WaitParams>) -> Link {
    let page = || params.add_to(ctx.urls.of_match(id)).at_status();
    long_poll(&ctx, id, params, "wait").await.unwrap_or_else(page)
}

/// Waits for the match to change. If that takes too long, returns the address to go on waiting at.
async fn long_poll(ctx: &Context, id: MatchId, params: WaitParams, route: &str) -> Option<Link> {
    let known = params.arrival.turn?.try_into().ok()?;
    let change = async {
        // With the database down there is no change to see, and no page to show either.
        if ctx.app.store.match_changed(id.0, known).await.is_err() {
            std::future::pending::<()>().await;
        }
    };
    let PollResult::TimedOut = ctx.app.long_polls.wait(change).await else { return None };
    let hop = params.hop.saturating_add(1);
    let again = params.add_to(ctx.urls.to(&format!("/match/{id}/{route}")));
    (hop < MOST_HOPS).then(|| again.with(Field::Hop, hop))
}
