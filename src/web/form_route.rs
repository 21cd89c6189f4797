//! The route of a page with a form, and what happens when that form is refused.
//!
//! A form's handler redirects if it succeeds. If it fails with a [`Problem`], the page's own handler
//! is called, and shows the error.
//!
//! A browser cannot go Back to the response to a POST. So a refusal first redirects it to a GET with the
//! same fields, called a replay. That is refused in the same way, but it never stores anything.

use std::sync::Arc;

use axum::{
    body::Body,
    extract::{Request, State},
    handler::Handler,
    http::{Method, StatusCode},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};

use super::{
    context::Context,
    error::{AppError, status_of},
    params::REPLAY,
    recovery,
    state::AppState,
    urls::Link,
};
use crate::{app::Error, problem::Problem};

/// By default, nginx answers 502 if all of a response's headers come to more than 4 KB.
const MAX_REPLAY_BYTES: usize = 3000;

/// A GET goes to `show`. A POST and its replay go to `submit`.
pub fn form<A: 'static, B: 'static>(
    show: impl Handler<A, Arc<AppState>>,
    submit: impl Handler<B, Arc<AppState>>,
) -> MethodRouter<Arc<AppState>> {
    let handler = async move |State(state): State<Arc<AppState>>,
                              ctx: Context,
                              request: Request| {
        if ctx.method != Method::POST && !ctx.is_replay() {
            return show.call(request, state).await;
        }
        // The body has been read into the context already.
        let (parts, _) = request.into_parts();
        let response =
            submit.call(Request::from_parts(parts.clone(), Body::empty()), state.clone()).await;
        let Some(error) = refusal(&response) else {
            // What was refused a moment ago would now be accepted. A replay has only checked that.
            let is_accepted = ctx.is_replay() && response.status().is_redirection();
            return if is_accepted { recovery::form_page(&ctx).into_response() } else { response };
        };
        if let Some(replay) = replay(&ctx, &error) {
            return replay.into_response();
        }
        let status = status_of(Some(&error));
        ctx.set_refusal(error);
        let mut page = show.call(Request::from_parts(parts, Body::empty()), state).await;
        if page.status() == StatusCode::OK {
            *page.status_mut() = status;
        }
        page
    };
    get(handler.clone()).post(handler)
}

/// An unknown parameter has no box to be shown in, so it keeps its error page.
fn refusal(response: &Response) -> Option<Problem> {
    match response.extensions().get()? {
        AppError::App(Error::Refused(Problem::UnknownParam(_))) => None,
        AppError::App(Error::Refused(error)) => Some(error.clone()),
        _ => None,
    }
}

/// A script gets its refusal at once.
fn replay(ctx: &Context, error: &Problem) -> Option<Link> {
    let is_wanted = ctx.method == Method::POST
        && ctx.wants_html()
        && status_of(Some(error)) != StatusCode::FORBIDDEN;
    let link = ctx.urls.to(&format!("{}?{REPLAY}", ctx.uri.path())).with_typed(ctx.params().all());
    (is_wanted && link.len() <= MAX_REPLAY_BYTES).then_some(link)
}
