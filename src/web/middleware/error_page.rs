//! Gives the response of an [`AppError`] its page.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::Request,
    http::{
        StatusCode,
        header::{ACCEPT, CONTENT_LENGTH},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::web::{
    context::Context,
    error::{AppError, MAX_URI_BYTES},
    fields::{AS_TYPED, Field},
    recovery,
    urls::Link,
};

#[derive(Template, WebTemplate)]
#[template(path = "error.html")]
struct ErrorPage {
    ctx: Context,
    heading: &'static str,
    message: String,
    links: Vec<(&'static str, Link)>,
}

pub async fn render(ctx: Context, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    let accept = ctx.headers.get(ACCEPT).and_then(|accept| accept.to_str().ok());
    // A browser cannot go Back to the answer to a POST, so it is sent to a GET that is refused too.
    if matches!(response.status(), StatusCode::BAD_REQUEST | StatusCode::CONFLICT)
        && let Some(form) = ctx.form().filter(|_| accept.is_some_and(|it| it.contains("text/html")))
    {
        let path = if ctx.uri.path() == "/review" { "/retry" } else { ctx.uri.path() };
        let link = ctx
            .urls
            .to(&format!("{path}?{AS_TYPED}"))
            .with_typed(form.except(&[Field::Ticket.name()]));
        if link.len() <= MAX_URI_BYTES {
            return link.into_response();
        }
    }
    let Some(error) = response.extensions_mut().remove::<AppError>() else { return response };
    let ((heading, message), links) = (error.text(ctx.t), recovery::links(&ctx, &error));
    let (mut head, _) = response.into_parts();
    // axum has measured the empty body.
    head.headers.remove(CONTENT_LENGTH);
    (head, ErrorPage { ctx, heading, message, links }).into_response()
}

/// The response to a request whose handler panicked. The panic's message is not shown.
pub fn on_panic(_: Box<dyn std::any::Any + Send>) -> Response {
    tracing::error!("a request panicked");
    AppError::Internal.into_response()
}
