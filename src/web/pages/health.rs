//! For load balancers and orchestrators.

use axum::{extract::State, http::StatusCode};

use crate::web::app::App;

pub async fn alive() -> &'static str {
    "ok\n"
}

pub async fn ready(State(app): State<&'static App>) -> (StatusCode, &'static str) {
    match app.sessions.store.check().await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(error) => {
            tracing::warn!(%error, "not ready");
            (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n")
        }
    }
}
