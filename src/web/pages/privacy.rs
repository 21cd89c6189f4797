//! What the site stores, and the button that erases it.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::devices::{after_departure, push_out_earlier_pages};
use crate::{
    app::{Browser, LAPSE_MINUTES, MOST_ASSIGNMENTS, Visitor, devices},
    field::Field,
    store::{CLASS_DAYS, CODE_HOURS, MATCH_DAYS, PLAYER_DAYS},
    web::{
        components::form::FormAction,
        context::Context,
        error::AppError,
        middleware::session::SendCookie,
        urls::{LabelledLink, Link},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "privacy.html")]
pub struct PrivacyTemplate {
    ctx: Context,
    forgotten: bool,
    forget: FormAction,
}

/// It gives no cookie, and can be read while the database is down.
pub async fn show(ctx: Context, browser: Result<Browser, AppError>) -> Response {
    let mut visitor = Visitor::default();
    if let Ok(browser) = browser
        && ctx.session_id.is_some()
        && devices::identify(&browser).await.is_ok()
    {
        visitor = browser.visitor();
    }
    let ctx = ctx.with_visitor(visitor);
    let refresh = push_out_earlier_pages(&ctx);
    let page = PrivacyTemplate {
        // Back can return here after more play, which has made a new cookie and a new record.
        forgotten: ctx.params().has(Field::Forgotten) && ctx.session_id.is_none(),
        forget: FormAction::post(&ctx, ctx.urls.to("/forget"), Vec::new()),
        ctx,
    };
    (SendCookie::No, refresh, page).into_response()
}

pub async fn forget(ctx: Context, browser: Option<Browser>) -> Result<Link, AppError> {
    let forgotten = ctx.urls.to("/privacy").with(Field::Forgotten, "yes");
    let Some(browser) = browser else { return Ok(forgotten.at_status()) };
    Ok(after_departure(&ctx, devices::forget(&browser).await?, forgotten))
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    (ctx.t.way_privacy().into(), ctx.urls.to("/privacy"))
}
