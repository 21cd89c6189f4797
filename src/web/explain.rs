//! The site's outermost layer, which settles the language and gives every refusal its page.

use std::any::Any;

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::{MatchedPath, Request, State},
    http::{
        StatusCode,
        header::{ACCEPT_LANGUAGE, RETRY_AFTER, VARY},
    },
    middleware::Next,
    response::{AppendHeaders, IntoResponse, Response},
};

use super::{
    app::App,
    edition::{Link, Site},
    error::Error,
    language,
    messages::problems::Complaint,
    way_back::Asked,
};
use crate::server::{LONGEST_ADDRESS, Refusal};

#[derive(Template, WebTemplate)]
#[template(path = "error.html")]
struct ErrorPage {
    site: Site,
    heading: &'static str,
    message: Complaint,
    ways: Vec<(&'static str, Link)>,
}

pub async fn explain(State(app): State<&'static App>, request: Request, next: Next) -> Response {
    let (mut parts, body) = request.into_parts();
    let is_negotiated = language::negotiate(app, &mut parts);
    let site = app.site(&parts);
    parts.extensions.insert(site.clone());
    let request = Request::from_parts(parts, body);
    let asked = Asked::of(&request);
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = match request.extensions().get::<Refusal>() {
        Some(refusal) => refusal.into_response(),
        None => next.run(request).await,
    };
    let status = response.status();
    if matches!(status, StatusCode::BAD_REQUEST | StatusCode::CONFLICT)
        && let Some(link) = asked.repeated(&site).filter(|link| link.len() <= LONGEST_ADDRESS)
    {
        response = link.into_response();
    }
    let refusal = response.extensions().get::<Refusal>().copied();
    if let Some(error) = response.extensions_mut().remove().or(refusal.map(Error::Refusal)) {
        let wait = refusal.and_then(Refusal::retry_after).map(|seconds| (RETRY_AFTER, seconds));
        let (heading, message) = site.t.error(&error);
        let ways = asked.ways(&site, &error).into_iter().map(|(way, link)| (site.t.way(way), link));
        let page = ErrorPage { site: site.clone(), heading, message, ways: ways.collect() };
        response = (status, AppendHeaders(wait), page).into_response();
    }
    if is_negotiated {
        response.headers_mut().append(VARY, ACCEPT_LANGUAGE.into());
    }
    if let Some(route) = route {
        response.extensions_mut().insert(route);
    }
    response
}

pub fn panicked(_: Box<dyn Any + Send>) -> Response {
    tracing::error!("a request panicked");
    Refusal::Internal.into_response()
}
