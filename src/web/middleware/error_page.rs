//! Gives the response of an [`AppError`] its page, and logs what the host should know of.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::Request,
    http::{Method, StatusCode, header::CONTENT_LENGTH},
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::{
    app::Error,
    store::Kind,
    web::{
        context::Context, error::AppError, error_links, form_route::FailedPost,
        pages::class::confirm, urls::LabelledLink,
    },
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
    let (mut head, _) = response.into_parts();
    let (ctx, way_back) = match head.extensions.remove() {
        Some(FailedPost { ctx, way_back }) => (ctx, Some(way_back)),
        None => (ctx, None),
    };
    let ctx = ctx.with_visitor(head.extensions.remove().unwrap_or_default());
    // axum has measured the empty body.
    head.headers.remove(CONTENT_LENGTH);
    match &error {
        AppError::App(error) if let Some(doubt) = confirm::Doubt::of(error) => {
            // For a page, the question is no error. A form, however, has not been acted on.
            if ctx.method != Method::POST {
                head.status = StatusCode::OK;
            }
            let back = way_back.map_or_else(|| ctx.urls.to(&ctx.address()), |(_, link)| link);
            return (head, confirm::question(ctx, doubt, &back)).into_response();
        }
        AppError::App(Error::Unavailable(cause)) => {
            ctx.state.app.metrics.count_unavailable();
            tracing::error!(error = %cause, "could not use the database");
        }
        AppError::App(Error::Full(kind)) => {
            tracing::warn!("refused a new record: the store is at {}", cap_of(*kind));
        }
        AppError::Internal(cause) => tracing::error!(error = %cause, "a request failed"),
        _ => {}
    }
    let ((heading, message), links) =
        (error.text(ctx.t), error_links::links(&ctx, &error, way_back));
    (head, ErrorTemplate { ctx, heading, message, links }).into_response()
}

/// The flag that limits records of this kind.
fn cap_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Match => "--max-matches",
        Kind::Class => "--max-classes",
        _ => "--max-sessions",
    }
}

/// The response to a request whose handler panicked. The panic's message is not shown.
pub fn on_panic(_: Box<dyn std::any::Any + Send>) -> Response {
    AppError::internal("a request panicked").into_response()
}
