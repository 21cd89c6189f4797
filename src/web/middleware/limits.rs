//! Refuses requests whose address or headers are too large, and posts that are too frequent.

use axum::{extract::Request, middleware::Next, response::Response};

use super::session::load_browser;
use crate::{
    app::{
        MOST_PUPILS,
        classes::{self, Member},
    },
    field::Field,
    play::ClassCode,
    server::MAX_HEADER_BYTES,
    web::{
        context::Context,
        error::{AppError, MAX_URI_BYTES},
    },
};

pub async fn check_size(ctx: Context, request: Request, next: Next) -> Result<Response, AppError> {
    if ctx.uri.path_and_query().is_some_and(|address| address.as_str().len() > MAX_URI_BYTES) {
        return Err(AppError::UriTooLong);
    }
    // hyper refuses only headers that are still unfinished at the limit.
    let sizes = ctx.headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 4);
    if sizes.sum::<usize>() > MAX_HEADER_BYTES {
        return Err(AppError::HeadersTooLarge);
    }
    Ok(next.run(request).await)
}

/// Applies the rate limit of the client's address. If that is used up, a member of a class still
/// has a small limit of their own. A newcomer is known by the form's fields, so `form_route.rs`
/// calls this when it has them.
pub async fn check_rate(ctx: &Context) -> Result<(), AppError> {
    let limit = &ctx.state.rate_limit;
    let Err(refusal) = limit.check(ctx.client()) else { return Ok(()) };
    let is_allowed = Box::pin(member(ctx)).await.is_some_and(|member| limit.allows(member));
    if is_allowed { Ok(()) } else { Err(refusal) }
}

/// Who is posting, if they are in a class or are joining one.
async fn member(ctx: &Context) -> Option<Member> {
    ctx.session_id?;
    let (form, class) =
        (ctx.params(), ctx.uri.path().strip_prefix("/c/").and_then(ClassCode::read));
    if let Some(class) = class.filter(|_| !form.has(Field::Action)) {
        let number = form.within(Field::Number, 1..=MOST_PUPILS.into()).ok()??;
        return classes::newcomer(&ctx.state.app, ctx.client().network(), class, number as u8);
    }
    classes::member(&load_browser(ctx).await.ok()?).await.ok()?
}
