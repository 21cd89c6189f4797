//! The teacher's key, which is shown once, to be printed and kept.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    app::{Browser, classes},
    field::Field,
    play::{ClassCode, TeacherKey},
    web::{
        components::qr_link::QrLink, context::Context, error::AppError, middleware::cache::Cache,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "class/key.html")]
struct KeyTemplate {
    ctx: Context,
    code: ClassCode,
    key: TeacherKey,
    link: QrLink,
}

/// Answers with the page itself. A redirect would have to carry the key, which is never stored.
pub async fn make_key(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
) -> Result<Response, AppError> {
    let replaced = ctx.params().number_or(Field::From, 0)?;
    let key = classes::make_key(&browser, code, replaced, &ctx.params().fingerprint()).await?;
    let ctx = ctx.with_visitor(browser.visitor());
    let link = QrLink::new(&ctx, &ctx.urls.continue_with(key), "key")?;
    // A shared computer's Back button must not show the key to the next person.
    Ok((Cache::Never, KeyTemplate { ctx, code, key, link }).into_response())
}
