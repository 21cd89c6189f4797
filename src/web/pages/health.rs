//! For load balancers, orchestrators and monitoring.

use std::sync::Arc;

use axum::{extract::State, http::StatusCode, response::Response};

use crate::web::state::AppState;

pub async fn alive() -> &'static str {
    "ok\n"
}

pub async fn ready(State(state): State<Arc<AppState>>) -> (StatusCode, &'static str) {
    match state.app.store.check().await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(error) => {
            tracing::warn!(%error, "not ready");
            (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n")
        }
    }
}

pub async fn metrics(State(state): State<Arc<AppState>>) -> Response {
    state.metrics.export(state.long_polls.count())
}
