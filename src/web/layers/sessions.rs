//! Gives a request its session, and lets no response out until its changes are durable.

use axum::{
    body::Body,
    extract::{Request, State},
    http::{
        Method,
        header::{LOCATION, SET_COOKIE},
    },
    middleware::Next,
    response::Response,
};
use tokio::time::Instant;
use tower::{Layer, ServiceExt};
use tower_sessions::{Expiry, SessionManagerLayer, cookie::SameSite};

use crate::{
    store::{self, Failure, Outcome, RequestStore},
    web::{
        App,
        error::Error,
        fields::{Field, Fields},
    },
};

pub const KEPT_FOR_DAYS: i64 = 365;

/// A post that loses a race runs again on the winner's result. If it was the other half of a double
/// click, its turn number is then out of date and it changes nothing. If it was unrelated, both apply.
pub async fn keep(
    State(app): State<&'static App>,
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    let deadline = store::deadline();
    let ticket = request.extensions().get::<Fields>().and_then(ticket);
    let is_secure = app.urls.is_secure(request.headers());
    loop {
        let spare = (request.method() == Method::POST).then(|| {
            let (parts, body) = std::mem::take(&mut request).into_parts();
            request = Request::from_parts(parts.clone(), body);
            parts
        });
        let store_of_request = RequestStore::new(app.store.clone(), deadline, ticket);
        let Ok(mut response) = manager(app, store_of_request.clone(), is_secure)
            .layer(next.clone())
            .oneshot(request)
            .await;
        let outcome = store_of_request.outcome();
        app.metrics.count_store(&outcome);
        match (outcome, spare) {
            (Outcome::Created, _) => {
                let location = response.headers().get(LOCATION).and_then(|to| to.to_str().ok());
                app.arrivals.expect(location.unwrap_or_default());
                return Ok(response);
            }
            (Outcome::Written, _) => return Ok(response),
            (Outcome::Unchanged, _) => {
                // tower-sessions would drop an expired cookie on any page, before the board had explained it.
                response.headers_mut().remove(SET_COOKIE);
                return Ok(response);
            }
            (Outcome::Failed(Failure::LostRace), Some(parts)) if Instant::now() < deadline => {
                request = Request::from_parts(parts, Body::empty());
            }
            (Outcome::Failed(Failure::Full), _) => {
                tracing::warn!(
                    "turned a newcomer away: the store is at --max-sessions, all of them returning players"
                );
                return Err(Error::Full);
            }
            (Outcome::Failed(error), _) => {
                tracing::error!(%error, "could not use the database");
                return Err(Error::Unavailable);
            }
        }
    }
}

fn ticket(fields: &Fields) -> Option<u128> {
    u128::from_str_radix(fields.get(Field::Ticket).filter(|text| text.len() == 32)?, 16).ok()
}

fn manager(
    app: &'static App,
    store_of_request: RequestStore,
    is_secure: bool,
) -> SessionManagerLayer<RequestStore> {
    let prefix = app.urls.prefix();
    SessionManagerLayer::new(store_of_request)
        .with_name(app.urls.cookie_name())
        .with_path(if prefix.is_empty() { "/" } else { prefix })
        .with_secure(is_secure)
        // Strict would hide the game from someone who arrives by a link, and Lax from a frame on
        // another site. Browsers take None only over HTTPS. Forged posts are stopped by their origin.
        .with_same_site(if app.may_be_framed && is_secure { SameSite::None } else { SameSite::Lax })
        .with_expiry(Expiry::OnInactivity(time::Duration::days(KEPT_FOR_DAYS)))
}
