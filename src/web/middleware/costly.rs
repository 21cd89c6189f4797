//! Runs a whole handler on the blocking pool, including its extractors and its template.

use axum::{extract::Request, middleware::Next, response::Response};
use tokio::runtime::Handle;

use crate::web::{context::Context, error::AppError};

pub async fn run_on_pool(ctx: Context, request: Request, next: Next) -> Result<Response, AppError> {
    ctx.state.costly_pages.run(ctx.client(), || Handle::current().block_on(next.run(request))).await
}
