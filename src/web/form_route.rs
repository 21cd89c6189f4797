//! The routes that take a POST, and what happens when its form is refused.
//!
//! A form's handler redirects if it succeeds. If it fails with a [`Problem`], the form's own page
//! shows that. A browser cannot go Back to the response to a POST, so it is redirected there, with
//! the problem and all that was typed in the query. Only the page's own handler answers that GET.
//!
//! A form that merely came too late is not refused. Its handler redirects as usual, with an
//! `Outcome` that adds the same `problem` field, and the page shows that with status 200.

use std::sync::Arc;

use axum::{
    body::Body,
    extract::{Request, State},
    handler::Handler,
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get, post},
};

use super::{
    context::Context,
    error::{AppError, status_of},
    extract::PostedForm,
    middleware::limits::check_rate,
    state::AppState,
    urls::{LabelledLink, Link},
};
use crate::{app::Error, field::Field, problem::Problem};

/// By default, nginx answers 502 if all of a response's headers come to more than 4 KB.
const MAX_REDIRECT_BYTES: usize = 3000;

/// Gives the link from an error page back to the form that was posted.
pub type WayBack = fn(&Context) -> LabelledLink;

/// A response extension, which tells the error page what was posted.
#[derive(Clone)]
pub struct FailedPost {
    pub ctx: Context,
    pub way_back: LabelledLink,
}

/// A page with a form. A GET goes to `show`, and a POST to `submit`.
pub fn form<A: 'static, B: 'static>(
    show: impl Handler<A, Arc<AppState>>,
    submit: impl Handler<B, Arc<AppState>>,
    way_back: WayBack,
) -> MethodRouter<Arc<AppState>> {
    let page = get(show.clone());
    let submit_or_refuse =
        async move |State(state): State<Arc<AppState>>, ctx: Context, mut parts: Parts| {
            let response = submit.call(without_body(parts.clone()), state.clone()).await;
            let Some(problem) = refusal(&response) else { return response };
            if let Some(link) = link_to_refusal(&ctx, &problem) {
                return link.into_response();
            }
            parts.extensions.insert(ctx.with_problem(problem));
            show.call(without_body(parts), state).await
        };
    page.merge(action(submit_or_refuse, way_back))
}

/// A POST with no page of its own. It reads the form, checks the rate limit, and calls `submit`.
pub fn action<T: 'static>(
    submit: impl Handler<T, Arc<AppState>>,
    way_back: WayBack,
) -> MethodRouter<Arc<AppState>> {
    post(async move |State(state), ctx: Context, mut parts: Parts, PostedForm(fields)| {
        let ctx = ctx.with_form(fields);
        parts.extensions.insert(ctx.clone());
        let mut response = match check_rate(&ctx).await {
            Ok(()) => submit.call(without_body(parts), state).await,
            Err(error) => error.into_response(),
        };
        if response.extensions().get::<AppError>().is_some() {
            response.extensions_mut().insert(FailedPost { way_back: way_back(&ctx), ctx });
        }
        response
    })
}

fn without_body(parts: Parts) -> Request {
    Request::from_parts(parts, Body::empty())
}

/// An unknown parameter has no box to be shown in, so it keeps its error page.
fn refusal(response: &Response) -> Option<Problem> {
    match response.extensions().get()? {
        AppError::App(Error::Refused(Problem::UnknownParam(_))) => None,
        AppError::App(Error::Refused(problem)) => Some(problem.clone()),
        _ => None,
    }
}

/// `None` if the page is to be shown at once: to a script, to somebody who had no right to send the
/// form, or because no link can hold it all.
fn link_to_refusal(ctx: &Context, problem: &Problem) -> Option<Link> {
    if !ctx.wants_html() || status_of(Some(problem)) == StatusCode::FORBIDDEN {
        return None;
    }
    let (name, encoded) = ([Field::Problem.name()], problem.encode()?);
    // The problem must come first, which tells `params/query.rs` to leave the typed text as it is.
    let fields = [(name[0], encoded.as_str())].into_iter().chain(ctx.params().except(&name));
    Some(ctx.urls.to(ctx.uri.path()).with_typed(fields))
        .filter(|link| link.len() <= MAX_REDIRECT_BYTES)
}
