//! What the site stores, and the button that erases it.

use askama::Template;
use askama_web::WebTemplate;
use axum::{http::header::COOKIE, response::IntoResponse};
use tower_sessions::cookie::Cookie;

use crate::{
    store::MATCH_DAYS,
    web::{
        context::Context,
        error::AppError,
        middleware::cache::Cache,
        params::Field,
        seats,
        session::{PlayerSession, middleware::SESSION_DAYS},
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "privacy.html")]
struct PrivacyTemplate {
    ctx: Context,
    forgotten: bool,
}

pub async fn show(ctx: Context) -> impl IntoResponse {
    let lines = ctx.headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    // Back can return here after more play, which has made a new cookie and a new record.
    let has_cookie = cookies.any(|cookie| cookie.name() == ctx.app.base_url.cookie_name());
    let is_personal = ctx.params().has(Field::Forgotten);
    let page = PrivacyTemplate { ctx, forgotten: is_personal && !has_cookie };
    (is_personal.then_some(Cache::Never), page)
}

pub async fn forget(ctx: Context, mut session: PlayerSession) -> Result<Link, AppError> {
    seats::leave_all(&ctx.app, &mut session).await?;
    session.forget().await?;
    Ok(ctx.urls.to("/privacy").with(Field::Forgotten, "yes").announced())
}
