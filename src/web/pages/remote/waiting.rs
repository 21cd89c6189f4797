//! Waiting for the other player, with no script.
//!
//! A waiting page has a hidden image that is held until there is news, and a `Refresh` header, which
//! a browser obeys only once the page has loaded. The refresh leads to an address that is held too,
//! so a browser with images off cannot spin. `docs/accessibility.md` gives the reasons.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use time::OffsetDateTime;

use crate::web::{
    context::Context,
    fields::{Field, Fields},
    long_poll::PollResult,
    matches::{MatchId, Stored},
    urls::Link,
};

/// Browsers give up at about 20 redirects.
const MOST_HOPS: u64 = 12;
/// Text browsers give up at 10.
const HOPS_SKIPPED_BY_LINK: u64 = 5;
const GIVE_UP_AFTER_SECONDS: u64 = 30 * 60;
/// When nothing can be held, the page asks again after long enough for a restart.
const PAUSE_SECONDS: u64 = 10;

pub struct Waiting {
    /// For browsers that do not refresh, and for going on after giving up.
    pub link: Link,
    pub image: Option<Link>,
    /// `None` once it has given up.
    pub refresh: Option<String>,
}

impl Waiting {
    pub fn new(ctx: &Context, stored: &Stored, fields: &Fields) -> Self {
        let now = OffsetDateTime::now_utc().unix_timestamp().unsigned_abs();
        let is_same_wait = fields.number(Field::Turn).ok() == Some(stored.revision.unsigned_abs());
        let since = fields.number(Field::Since).ok().filter(|_| is_same_wait).unwrap_or(now);
        let address = |end| {
            ctx.urls.to(&format!("/match/{}/{end}", stored.id)).with(Field::Turn, stored.revision)
        };
        let is_patient = now.saturating_sub(since) < GIVE_UP_AFTER_SECONDS;
        let can_hold = ctx.app.long_polls.has_room();
        let pause = if can_hold { 0 } else { PAUSE_SECONDS };
        Self {
            // The time makes the page that follows a new address, or Lynx shows the one that it has.
            link: address("wait").with(Field::Since, now).with(Field::Hop, HOPS_SKIPPED_BY_LINK),
            image: (is_patient && can_hold).then(|| address("news")),
            refresh: is_patient
                .then(|| format!("{pause}; url={}", address("wait").with(Field::Since, since))),
        }
    }
}

/// The hidden image.
pub async fn news(ctx: Context, id: MatchId) -> Response {
    let fields = ctx.params().clone();
    match hold(&ctx, id, &fields, "news").await {
        Some(again) => again.into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    }
}

/// Where the refresh and the link lead.
pub async fn wait(ctx: Context, id: MatchId) -> Link {
    let fields = ctx.params().clone();
    let page =
        || ctx.urls.of_match(id).with_typed(fields.only(&[Field::Turn, Field::Since])).announced();
    hold(&ctx, id, &fields, "wait").await.unwrap_or_else(page)
}

/// Gives the address to go on waiting at, unless the wait is over.
async fn hold(ctx: &Context, id: MatchId, fields: &Fields, end: &str) -> Option<Link> {
    let known = fields.number(Field::Turn).ok()?.try_into().ok()?;
    let news = async {
        // With the database down there is no news, and no page to show either.
        if ctx.app.store.match_changed(id.0, known).await.is_err() {
            std::future::pending::<()>().await;
        }
    };
    let PollResult::TimedOut = ctx.app.long_polls.wait(news).await else { return None };
    let hop = fields.number(Field::Hop).unwrap_or(0).saturating_add(1);
    let again = ctx
        .urls
        .to(&format!("/match/{id}/{end}"))
        .with_typed(fields.only(&[Field::Turn, Field::Since]));
    (hop < MOST_HOPS).then(|| again.with(Field::Hop, hop))
}
