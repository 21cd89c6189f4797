//! Gives the response of an [`AppError`] its page.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::Request,
    http::header::CONTENT_LENGTH,
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::web::{
    context::Context,
    error::AppError,
    recovery::{self, LabelledLink},
};

#[derive(Template, WebTemplate)]
#[template(path = "error.html")]
struct ErrorTemplate {
    ctx: Context,
    heading: &'static str,
    message: String,
    links: Vec<LabelledLink>,
}

pub async fn render(ctx: Context, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    let Some(error) = response.extensions_mut().remove::<AppError>() else { return response };
    let ((heading, message), links) = (error.text(ctx.t), recovery::links(&ctx, &error));
    let (mut head, _) = response.into_parts();
    // axum has measured the empty body.
    head.headers.remove(CONTENT_LENGTH);
    (head, ErrorTemplate { ctx, heading, message, links }).into_response()
}

/// The response to a request whose handler panicked. The panic's message is not shown.
pub fn on_panic(_: Box<dyn std::any::Any + Send>) -> Response {
    tracing::error!("a request panicked");
    AppError::Internal.into_response()
}
