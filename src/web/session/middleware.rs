//! Runs tower-sessions round a handler, and holds the response back until the session is durable.

use axum::{
    body::Body,
    extract::Request,
    http::{Method, header::SET_COOKIE},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tokio::time::Instant;
use tower::{Layer, ServiceExt};
use tower_sessions::{Expiry, SessionManagerLayer, cookie::SameSite};

use super::{
    cookie_check,
    record::SESSION_DAYS,
    store::{Outcome, RequestStore},
};
use crate::{
    store,
    web::{context::Context, error::AppError},
};

/// If another request saves the session first, a POST runs again on the new state. When the two were
/// a double click, its turn number is then stale and it changes nothing. Otherwise both apply.
pub async fn load_and_save(
    ctx: Context,
    request: Request,
    next: Next,
) -> Result<Response, AppError> {
    if let Some(address) = cookie_check::passed(&ctx) {
        return Ok(address.into_response());
    }
    let (app, deadline) = (&ctx.app, store::deadline());
    let form_token = ctx.form().and_then(|form| u128::from_str_radix(form.form_token()?, 16).ok());
    // The body has been read into the context already.
    let (mut parts, _) = request.into_parts();
    loop {
        let for_retry = (ctx.method == Method::POST).then(|| parts.clone());
        let store = RequestStore::new(ctx.clone(), deadline, form_token);
        parts.extensions.insert(store.clone());
        let service = session_layer(&ctx, store.clone()).layer(next.clone());
        let Ok(mut response) = service.oneshot(Request::from_parts(parts, Body::empty())).await;

        let outcome = store.outcome();
        if let Some(label) = outcome.metric_label() {
            app.metrics.count_store(label);
        }
        match outcome {
            Outcome::Created => {
                cookie_check::mark(&mut response);
                return Ok(response);
            }
            Outcome::Written => return Ok(response),
            Outcome::Unchanged => {
                // tower-sessions deletes an expired cookie. It must stay until the board explains it.
                response.headers_mut().remove(SET_COOKIE);
                return Ok(response);
            }
            // The browser asks again, which spares every other GET a copy of its request.
            Outcome::Conflict if ctx.method != Method::POST => {
                return Ok(ctx.urls.to(ctx.address()).into_response());
            }
            Outcome::Conflict => match for_retry.filter(|_| Instant::now() < deadline) {
                Some(saved) => parts = saved,
                None => {
                    tracing::error!("gave up on a session that other requests kept changing");
                    return Err(AppError::Unavailable);
                }
            },
            Outcome::Full => {
                tracing::warn!(
                    "turned a newcomer away: the store is at --max-sessions, all of them returning players"
                );
                return Err(AppError::SessionsFull);
            }
            Outcome::Refused(error) => return Err(error),
            Outcome::Unavailable(error) => return Err(error.into()),
        }
    }
}

fn session_layer(ctx: &Context, store: RequestStore) -> SessionManagerLayer<RequestStore> {
    let base_url = &ctx.app.base_url;
    let is_secure = base_url.is_secure(&ctx.headers);
    // Strict would hide the game from someone who arrives by a link, and Lax from a frame on another
    // site. Browsers accept None only over HTTPS. The CSRF layer stops forged posts in either case.
    let may_be_framed = !ctx.app.frame_ancestors.is_empty();
    SessionManagerLayer::new(store)
        .with_name(base_url.cookie_name().to_owned())
        .with_path(base_url.cookie_path().to_owned())
        .with_secure(is_secure)
        .with_same_site(if may_be_framed && is_secure { SameSite::None } else { SameSite::Lax })
        .with_expiry(Expiry::OnInactivity(time::Duration::days(SESSION_DAYS)))
}
