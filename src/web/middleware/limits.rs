//! Refuses requests that are too large, too slow or too frequent, and reads a POST's form.

use std::time::Duration;

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::Request,
    http::{HeaderMap, Method, header::CONTENT_TYPE},
    middleware::Next,
    response::Response,
};
use http_body_util::{BodyExt, LengthLimitError, Limited};

use super::session::find_browser;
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
        error::{AppError, MAX_BODY_BYTES, MAX_URI_BYTES},
    },
};

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn check(ctx: Context, mut request: Request, next: Next) -> Result<Response, AppError> {
    if ctx.uri.path_and_query().is_some_and(|address| address.as_str().len() > MAX_URI_BYTES) {
        return Err(AppError::UriTooLong);
    }
    // hyper refuses only headers that are still unfinished at the limit.
    let sizes = ctx.headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 4);
    if sizes.sum::<usize>() > MAX_HEADER_BYTES {
        return Err(AppError::HeadersTooLarge);
    }
    if ctx.method == Method::POST {
        // The form is read here, so that an error page can lead back to it with its fields.
        let body = read_body(std::mem::take(request.body_mut())).await?;
        if !is_form(&ctx.headers) && !body.is_empty() {
            return Err(AppError::NotAForm);
        }
        ctx.set_form(&body);
        if let Err(refusal) = ctx.state.rate_limit.check(ctx.client())
            && !Box::pin(member(&ctx)).await.is_some_and(|it| ctx.state.rate_limit.allows(it))
        {
            return Err(refusal);
        }
    }
    Ok(next.run(request).await)
}

/// Who is posting, if they are in a class or are joining one.
async fn member(ctx: &Context) -> Option<Member> {
    ctx.session_id()?;
    let (form, class) =
        (ctx.params(), ctx.uri.path().strip_prefix("/c/").and_then(ClassCode::read));
    if let Some(class) = class.filter(|_| !form.has(Field::Action)) {
        let number = form.within(Field::Number, 1..=MOST_PUPILS.into()).ok()??;
        return classes::newcomer(&ctx.state.app, ctx.client().network(), class, number as u8);
    }
    classes::member(&find_browser(ctx).await.ok()?).await.ok()?
}

fn is_form(headers: &HeaderMap) -> bool {
    let kind = headers.get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    kind.is_some_and(|kind| {
        kind.to_ascii_lowercase().starts_with("application/x-www-form-urlencoded")
    })
}

async fn read_body(body: Body) -> Result<Bytes, AppError> {
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(AppError::BodyTooLarge);
    }
    match tokio::time::timeout(BODY_TIMEOUT, Limited::new(body, MAX_BODY_BYTES).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(AppError::BodyTooLarge),
        Ok(Err(_)) => Err(AppError::NotAForm),
        Err(_) => Err(AppError::BodyTimeout),
    }
}
