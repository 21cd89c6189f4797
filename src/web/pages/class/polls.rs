//! What a class's page, its board and its live view wait for. `web/waiting.rs` makes their long
//! polls.

use std::time::Duration;

use tokio::time::sleep;

use crate::{
    app::{Browser, Watched, classes},
    play::{ClassCode, ClassId},
    web::{
        context::Context, error::AppError, middleware::session::load_browser, waiting::WaitParams,
    },
};

/// A pupil's page waits for another activity or round.
pub async fn class_change(
    ctx: Context,
    code: ClassCode,
    params: WaitParams,
) -> Result<impl Future<Output = ()>, AppError> {
    let class =
        check(&ctx, async |browser| Ok(classes::find_for_anyone(&browser, code).await?.id)).await?;
    Ok(change(ctx, class, Watched::Class, params))
}

/// A pupil's ballot waits for the next turn, and the projector for the next vote too. The count of
/// votes is on the projector, so it is no secret.
pub async fn board_change(
    ctx: Context,
    code: ClassCode,
    params: WaitParams,
) -> Result<impl Future<Output = ()>, AppError> {
    let find = async |browser: Browser| {
        let class = classes::find_for_anyone(&browser, code).await?.id;
        Ok((class, browser.visitor().playing_as.number().is_some()))
    };
    let (class, is_pupil) = check(&ctx, find).await?;
    Ok(change(ctx, class, if is_pupil { Watched::Class } else { Watched::Votes }, params))
}

/// The teacher's live view waits for any change in the results.
pub async fn roster_change(
    ctx: Context,
    code: ClassCode,
    params: WaitParams,
) -> Result<impl Future<Output = ()>, AppError> {
    let class =
        check(&ctx, async |browser| Ok(classes::find_taught(&browser, code).await?.id)).await?;
    Ok(change(ctx, class, Watched::Roster, params))
}

/// Loads the browser and runs `find`. That needs far more memory than the wait that follows. So it
/// is boxed, and only a few run at once, even when thousands of pages come back together after a
/// restart.
async fn check<T>(
    ctx: &Context,
    find: impl AsyncFnOnce(Browser) -> Result<T, AppError>,
) -> Result<T, AppError> {
    let _permit = ctx.state.class_poll_checks.acquire().await.map_err(AppError::internal)?;
    Box::pin(async { find(load_browser(ctx).await?).await }).await
}

/// Resolves once what is watched differs from what is on show. A page that changes often stays
/// still for a while first, so that it can be read and used.
async fn change(ctx: Context, class: ClassId, watched: Watched, params: WaitParams) {
    let still_seconds: u64 = match watched {
        Watched::Class => 0,
        Watched::Votes => 2,
        Watched::Roster => 5,
    };
    let shown_for = params.since.map_or(0, |since| ctx.now.unix_time().saturating_sub(since));
    sleep(Duration::from_secs(still_seconds.saturating_sub(shown_for))).await;
    classes::changed(&ctx.state.app, class, watched, params.version.unwrap_or(0)).await;
}
