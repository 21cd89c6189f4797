//! Lets the pages that are the same for everyone be cached.

use axum::response::Response;

use super::cache::Cache;
use crate::web::context::Context;

/// Each page has its own address in its head, so a forged `Host` must not reach a shared cache.
pub async fn set_cache_policy(ctx: Context, response: Response) -> (Cache, Response) {
    let is_trusted = ctx.state.base_url.trusts_origin(&ctx.headers);
    (if is_trusted { Cache::OneHour } else { Cache::PrivateOneHour }, response)
}
