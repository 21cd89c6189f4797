//! Moves a costly page's whole handler, template and all, into the lane for studies.

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use tokio::runtime::Handle;

use crate::web::{App, error::Error};

pub async fn run(
    State(app): State<&'static App>,
    request: Request,
    next: Next,
) -> Result<Response, Error> {
    app.studies.run(|| Handle::current().block_on(next.run(request))).await
}
