//! The long polls of a class's page, its board and its live view. `web/waiting.rs` says how they are used.

use std::time::Duration;

use axum::response::Response;
use tokio::time::sleep;

use crate::{
    app::{Watched, classes},
    play::{ClassCode, ClassId},
    timestamp::Timestamp,
    web::{
        context::Context,
        error::AppError,
        extract::Input,
        middleware::session::load_browser,
        urls::Link,
        waiting::{Poll, WaitParams},
    },
};

pub async fn news(
    ctx: Context,
    code: ClassCode,
    Input(params): Input<WaitParams>,
) -> Result<Response, AppError> {
    let poll = poll(&ctx, params);
    let (class, watched) = watch_target_in_turn(&ctx, code, &poll.path).await?;
    Ok(poll.news(wait_for_change(&ctx, class, watched, params)).await)
}

pub async fn wait(
    ctx: Context,
    code: ClassCode,
    Input(params): Input<WaitParams>,
) -> Result<Link, AppError> {
    let poll = poll(&ctx, params);
    let (class, watched) = watch_target_in_turn(&ctx, code, &poll.path).await?;
    Ok(poll.wait(wait_for_change(&ctx, class, watched, params)).await)
}

fn poll(ctx: &Context, params: WaitParams) -> Poll<'_> {
    let page = ctx.uri.path().rsplit_once('/').map_or("/", |(page, _)| page);
    Poll { ctx, path: page.into(), params }
}

/// The check needs far more memory than the wait that follows. So it is boxed, and only a few run at once, even
/// when thousands of pages come back together after a restart.
async fn watch_target_in_turn(
    ctx: &Context,
    code: ClassCode,
    page: &str,
) -> Result<(ClassId, Watched), AppError> {
    let _turn = ctx.state.class_poll_checks.acquire().await.map_err(AppError::internal)?;
    Box::pin(watch_target(ctx, code, page)).await
}

/// What the `page` is waiting for, if this browser may know.
async fn watch_target(
    ctx: &Context,
    code: ClassCode,
    page: &str,
) -> Result<(ClassId, Watched), AppError> {
    let browser = &load_browser(ctx).await?;
    if page.ends_with("/live") {
        return Ok((classes::find_taught(browser, code).await?.id, Watched::Roster));
    }
    let class = classes::find_for_anyone(browser, code).await?;
    // The count of votes is on the projector, so it is no secret.
    let is_projector = page.ends_with("/board") && browser.session().playing_as.number().is_none();
    Ok((class.id, if is_projector { Watched::Votes } else { Watched::Class }))
}

/// Resolves once what is watched differs from what is on show. A page that changes often stays still for a
/// while first, so that it can be read and used.
async fn wait_for_change(ctx: &Context, class: ClassId, watched: Watched, params: WaitParams) {
    let still_seconds: u64 = match watched {
        Watched::Class => 0,
        Watched::Votes => 2,
        Watched::Roster => 5,
    };
    let shown_for = params.since.map_or(0, |since| ctx.now.unix_time().saturating_sub(since));
    sleep(Duration::from_secs(still_seconds.saturating_sub(shown_for))).await;
    classes::changed(&ctx.state.app, class, watched, params.arrival.turn.unwrap_or(0)).await;
}
