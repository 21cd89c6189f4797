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

use super::{arrivals::Arrivals, gate::Gate, posts::Posted, refusal::Refusal};
use crate::store::{self, Failure, Outcome, RequestStore, Store};

pub const KEPT_FOR_DAYS: i64 = 365;
/// The field in a newcomer's form from which their session's id is made.
pub const TICKET: &str = "ticket";

pub struct Sessions {
    pub store: Store,
    pub arrivals: Arrivals,
    gate: &'static Gate,
}

impl Sessions {
    pub fn new(store: Store, gate: &'static Gate) -> Self {
        Self { store, arrivals: Arrivals::default(), gate }
    }
}

/// A post that loses a race runs again on the winner's result. If it was the other half of a double
/// click, its turn number is then out of date and it changes nothing. If it was unrelated, both apply.
pub async fn keep(
    State(Sessions { store, arrivals, gate }): State<&'static Sessions>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let deadline = store::deadline();
    let ticket = request.extensions().get::<Posted>().and_then(ticket);
    let is_secure = gate.base.is_secure(request.headers());
    loop {
        let spare = (request.method() == Method::POST).then(|| {
            let (parts, body) = std::mem::take(&mut request).into_parts();
            request = Request::from_parts(parts.clone(), body);
            parts
        });
        let store_of_request = RequestStore::new(store.clone(), deadline, ticket);
        let Ok(mut response) = manager(gate, store_of_request.clone(), is_secure)
            .layer(next.clone())
            .oneshot(request)
            .await;
        let outcome = store_of_request.outcome();
        gate.metrics.count_store(&outcome);
        match (outcome, spare) {
            (Outcome::Created, _) => {
                let location = response.headers().get(LOCATION).and_then(|to| to.to_str().ok());
                arrivals.expect(location.unwrap_or_default());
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
                return Err(Refusal::Full);
            }
            (Outcome::Failed(error), _) => {
                tracing::error!(%error, "could not use the database");
                return Err(Refusal::Unavailable);
            }
        }
    }
}

fn ticket(Posted(fields): &Posted) -> Option<u128> {
    let (_, text) = fields.iter().find(|(name, text)| name == TICKET && text.len() == 32)?;
    u128::from_str_radix(text, 16).ok()
}

fn manager(
    gate: &'static Gate,
    store_of_request: RequestStore,
    is_secure: bool,
) -> SessionManagerLayer<RequestStore> {
    let prefix = gate.base.prefix();
    SessionManagerLayer::new(store_of_request)
        .with_name(gate.base.cookie_name())
        .with_path(if prefix.is_empty() { "/" } else { prefix })
        .with_secure(is_secure)
        // Strict would hide the game from someone who arrives by a link, and Lax from a frame on
        // another site. Browsers take None only over HTTPS. Forged posts are stopped by their origin.
        .with_same_site(if gate.may_be_framed && is_secure {
            SameSite::None
        } else {
            SameSite::Lax
        })
        .with_expiry(Expiry::OnInactivity(time::Duration::days(KEPT_FOR_DAYS)))
}
