//! The long polls of a match's page.

use axum::response::Response;

use crate::web::{
    context::Context,
    extract::Input,
    matches::MatchId,
    urls::Link,
    waiting::{Poll, WaitParams},
};

pub async fn news(ctx: Context, id: MatchId, Input(params): Input<WaitParams>) -> Response {
    Poll { ctx: &ctx, path: format!("/match/{id}"), params }.news(change(&ctx, id, params)).await
}

pub async fn wait(ctx: Context, id: MatchId, Input(params): Input<WaitParams>) -> Link {
    Poll { ctx: &ctx, path: format!("/match/{id}"), params }.wait(change(&ctx, id, params)).await
}

async fn change(ctx: &Context, id: MatchId, params: WaitParams) {
    let known = params.arrival.turn.and_then(|turn| turn.try_into().ok()).unwrap_or(0);
    // With the database down there is no change to see, and no page to show either.
    if ctx.app.store.match_changed(id.0, known).await.is_err() {
        std::future::pending().await
    }
}
