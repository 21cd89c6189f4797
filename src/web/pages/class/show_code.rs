//! The class's code, for the projector.

use askama::Template;
use askama_web::WebTemplate;

use crate::{
    app::{Browser, classes},
    play::ClassCode,
    web::{
        components::qr_link::QrLink, context::Context, error::AppError,
        middleware::session::SendCookie,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "class/show-code.html")]
pub struct CodeTemplate {
    ctx: Context,
    code: ClassCode,
    share: QrLink,
    activity: String,
    /// Whether the class has a game to play on the projector.
    has_board: bool,
}

/// Anyone with the code may see it, since the projector may have a computer of its own.
pub async fn show_code(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
) -> Result<(SendCookie, CodeTemplate), AppError> {
    let class = classes::find_for_anyone(&browser, code).await?;
    let share = QrLink::new(&ctx, &ctx.urls.class(class.code(), ""), "class-address")?;
    let ctx = ctx.with_visitor(browser.visitor());
    let has_board = class.projected(ctx.now).is_some();
    let activity = ctx.t.class_now(ctx.t.activity_name(class.activity()));
    Ok((SendCookie::Again, CodeTemplate { ctx, code: class.code(), share, activity, has_board }))
}
