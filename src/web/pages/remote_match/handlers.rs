//! The handlers of `/match/ID`.

use axum::response::{IntoResponse, Response};

use super::template;
use crate::{
    app::{
        Browser,
        matches::{self, MatchAction},
    },
    play::{MatchId, Stage},
    web::{
        context::Context,
        error::AppError,
        extract::Input,
        params::Done,
        urls::Link,
        waiting::{Poll, WaitParams},
    },
};

pub async fn show(
    ctx: Context,
    browser: Browser,
    id: MatchId,
    Input(params): Input<WaitParams>,
) -> Result<Response, AppError> {
    let view = matches::find(&browser, id).await?;
    let sticks = match (view.state.stage(), view.role()) {
        (Stage::CalledOff, _) if let Some(pairing) = view.seat.and(view.state.pairing) => {
            return Ok(ctx.urls.class(pairing.class, "").done(Done::Cancelled).into_response());
        }
        // The host has sent their own address, with its language. The invitation opens in the friend's.
        (Stage::Invitation, None)
            if params.arrival.turn.is_some() && view.seat.is_none() && ctx.refusal().is_none() =>
        {
            return Ok(ctx.urls.invitation(id).into_response());
        }
        // A QR code costs as much to draw as the largest board.
        (Stage::Invitation, _) => u64::MAX,
        _ => view.state.game().start().total(),
    };
    ctx.render_game(sticks, move |ctx| template::render(ctx, &view, params)).await
}

pub async fn submit(
    ctx: Context,
    browser: Browser,
    id: MatchId,
    Input(action): Input<MatchAction>,
) -> Result<Link, AppError> {
    Ok(ctx.urls.of_match(id).after(matches::act(&browser, id, action).await?))
}

/// The long poll of a waiting page's hidden image.
pub async fn news(ctx: Context, id: MatchId, Input(params): Input<WaitParams>) -> Response {
    let change = matches::changed(&ctx.state.app, id, params.arrival.turn.unwrap_or(0));
    Poll { ctx: &ctx, path: format!("/match/{id}"), params }.news(change).await
}

/// The long poll that a waiting page refreshes to.
pub async fn wait(ctx: Context, id: MatchId, Input(params): Input<WaitParams>) -> Link {
    let change = matches::changed(&ctx.state.app, id, params.arrival.turn.unwrap_or(0));
    Poll { ctx: &ctx, path: format!("/match/{id}"), params }.wait(change).await
}
