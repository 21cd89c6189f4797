//! oEmbed 1.0, so that a link pasted into a blog or a course becomes the board. It reads the
//! address that it is given, and never fetches it.

use axum::{
    Json,
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use serde_json::json;
use url::{Position, Url};

use crate::{
    field::Field,
    play::Setup,
    problem::Problem,
    web::{
        components::snippet::Snippet,
        context::Context,
        error::AppError,
        extract::Input,
        middleware::normalise,
        params::{FromParams, RawParams},
    },
};

pub struct Params {
    url: Option<Url>,
    is_json: bool,
    max_width: u64,
    max_height: u64,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        // Some consumers send 0 for "no limit".
        let limit =
            |field| raw.number_or(field, 0).map(|size| if size == 0 { u64::MAX } else { size });
        Ok(Self {
            url: raw.get(Field::Url).and_then(|url| url.parse().ok()),
            is_json: raw
                .filled(Field::Format)
                .is_none_or(|format| format.eq_ignore_ascii_case("json")),
            max_width: limit(Field::MaxWidth)?,
            max_height: limit(Field::MaxHeight)?,
        })
    }
}

pub async fn show(
    ctx: Context,
    parts: Parts,
    Input(params): Input<Params>,
) -> Result<Response, AppError> {
    if !params.is_json {
        return Ok((StatusCode::NOT_IMPLEMENTED, "only format=json is supported\n").into_response());
    }
    let home = ctx.absolute(&ctx.urls.to("/"))?;
    let url = params.url.filter(|url| url.origin() == home.origin()).ok_or(AppError::NotFound)?;
    let (uri, language) =
        normalise::resolve(&ctx.state, &url[Position::BeforePath..Position::AfterQuery])
            .filter(|(uri, _)| ["/start", "/embed"].contains(&uri.path()))
            .ok_or(AppError::NotFound)?;
    // From here on, the language and the parameters are those of the address.
    let ctx = Context::new(ctx.state.clone(), language, &parts, RawParams::from_uri(&uri));
    let setup = Setup::parse(ctx.params()).map_err(|_| AppError::NotFound)?;
    let mut snippet = Snippet::new(&ctx, &setup).map_err(|_| AppError::NotFound)?;
    snippet.width = snippet.width.min(params.max_width);
    snippet.height = snippet.height.min(params.max_height);
    let answer = json!({
        "version": "1.0",
        "type": "rich",
        "title": ctx.t.site_title(),
        "provider_name": ctx.t.site_name(),
        "provider_url": home.as_str(),
        "html": snippet.to_string(),
        "width": snippet.width,
        "height": snippet.height,
    });
    Ok(Json(answer).into_response())
}
