//! What the site stores, and the button that erases it.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;

use crate::{
    store::{CLASS_DAYS, CODE_HOURS, MATCH_DAYS},
    web::{
        classes,
        context::Context,
        devices,
        error::AppError,
        middleware::cache::Cache,
        params::Field,
        seats,
        session::{PlayerSession, record::SESSION_DAYS},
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
    let is_personal = ctx.params().has(Field::Forgotten);
    // Back can return here after more play, which has made a new cookie and a new record.
    let page = PrivacyTemplate { forgotten: is_personal && !ctx.has_cookie(), ctx };
    (is_personal.then_some(Cache::Never), page)
}

pub async fn forget(ctx: Context, mut session: PlayerSession) -> Result<Link, AppError> {
    classes::leave_all(&ctx.app, &mut session).await?;
    devices::cancel_code(&ctx.app, &mut session).await?;
    seats::leave_all(&ctx.app, &mut session).await?;
    session.forget().await?;
    Ok(ctx.urls.to("/privacy").with(Field::Forgotten, "yes").at_status())
}
