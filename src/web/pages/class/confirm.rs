//! "Are you number 5?" It takes the place of any page, once a number has lapsed.

use askama::Template;
use askama_web::WebTemplate;
use axum::http::uri::PathAndQuery;
use strum::{IntoStaticStr, VariantArray};

use super::params::register_number;
use crate::{
    app::{Browser, classes},
    field::Field,
    play::ClassCode,
    web::{components::form::FormAction, context::Context, error::AppError, urls::Link},
};

#[derive(Template, WebTemplate)]
#[template(path = "class/confirm.html")]
pub struct ConfirmTemplate {
    ctx: Context,
    code: ClassCode,
    number: u64,
    form_action: FormAction,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Answer {
    Yes,
    #[default]
    No,
}

/// `back` is where the visitor goes on to, once they have answered.
pub fn question(ctx: Context, code: ClassCode, number: u8, back: &Link) -> ConfirmTemplate {
    let back = back.to_string().split_off(ctx.urls.prefix().len());
    let hidden = vec![(Field::Number, number.to_string()), (Field::Back, back)];
    let form_action = FormAction::post_for_anyone(ctx.urls.class(code, "/confirm"), hidden);
    ConfirmTemplate { ctx, code, number: number.into(), form_action }
}

pub async fn answer(ctx: Context, browser: Browser, class: ClassCode) -> Result<Link, AppError> {
    let number = register_number(ctx.params(), Field::Number)?;
    let back = ctx.params().get(Field::Back).filter(|path| is_on_this_site(path)).unwrap_or("/");
    if ctx.params().choice::<Answer>(Field::Action)? == Answer::Yes {
        let is_held = classes::confirm(&browser, class, number).await?;
        return Ok(if is_held { ctx.urls.to(back) } else { ctx.urls.class(class, "") });
    }
    classes::give_back(&browser, class, number).await?;
    // The board is where a machine opens, and whoever sits there next is most likely in the same class.
    let is_board = back == "/" || back.starts_with("/?");
    Ok(if is_board { ctx.urls.class(class, "") } else { ctx.urls.to(back) })
}

/// A browser would take `//host` or `/\host` for another site.
fn is_on_this_site(path: &str) -> bool {
    let rest = path.strip_prefix('/');
    rest.is_some_and(|rest| !rest.starts_with(['/', '\\']))
        && path.is_ascii()
        && path.parse::<PathAndQuery>().is_ok()
}
