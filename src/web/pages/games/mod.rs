//! `/games`: Kayles, the queen, and sums of them with rows of sticks. The whole game is in the address, so it
//! needs no cookie or database.

mod hint;
mod menu;
mod play;

use axum::response::{IntoResponse, Response};

use self::play::Params;
use crate::{
    problem::Problem,
    web::{context::Context, error::AppError, extract::Input, middleware::cache::Cache},
};

pub async fn show(
    ctx: Context,
    Input(params): Input<Result<Option<Params>, Problem>>,
) -> Result<Response, AppError> {
    match params {
        Ok(Some(params)) => {
            ctx.render_game(params.size(), |ctx| (Cache::Never, play::render(ctx, params))).await
        }
        no_game => Ok(menu::render(ctx, no_game.err()).into_response()),
    }
}
