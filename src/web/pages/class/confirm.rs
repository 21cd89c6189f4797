//! "Are you number 5?" It takes the place of any page, once a number has lapsed or been lost.

use askama::Template;
use askama_web::WebTemplate;
use axum::http::{Method, uri::PathAndQuery};
use strum::{IntoStaticStr, VariantArray};

use super::params::register_number;
use crate::{
    app::{Browser, Error, classes},
    field::Field,
    play::ClassCode,
    web::{components::form::FormAction, context::Context, error::AppError, urls::Link},
};

#[derive(Template, WebTemplate)]
#[template(path = "class/confirm.html")]
pub struct ConfirmTemplate {
    ctx: Context,
    doubt: Doubt,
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

/// A number that the person at the browser may not be.
#[derive(Clone, Copy)]
pub struct Doubt {
    code: ClassCode,
    number: u8,
    /// If so, `code` is the class's first, which may have been replaced.
    is_lost: bool,
}

impl Doubt {
    pub fn of(error: &Error) -> Option<Self> {
        match *error {
            Error::NumberLapsed { code, number } => Some(Self { code, number, is_lost: false }),
            Error::NumberLost(id) => {
                Some(Self { code: id.class.0, number: id.number, is_lost: true })
            }
            _ => None,
        }
    }
}

/// `back` is where a yes leads. A no leads there only if the visitor has asked for that page
/// themselves, and it is not the last pupil's. Otherwise it leads to the box for a code, since they
/// may be in any class.
pub fn question(ctx: Context, doubt: Doubt, back: &Link) -> ConfirmTemplate {
    let back = back.to_string().split_off(ctx.urls.prefix().len());
    let is_class = back.strip_prefix("/c/").is_some_and(|code| ClassCode::read(code).is_some());
    let is_asked_for = is_class && ctx.method == Method::GET && ctx.uri.query().is_none()
        || ["/continue", "/teach"].iter().any(|page| back.starts_with(page));
    let mut hidden = vec![(Field::Number, doubt.number.to_string()), (Field::Back, back)];
    hidden.extend(is_asked_for.then(|| (Field::Open, "back".into())));
    let form_action = FormAction::post_for_anyone(ctx.urls.class(doubt.code, "/confirm"), hidden);
    ConfirmTemplate { ctx, doubt, number: doubt.number.into(), form_action }
}

pub async fn answer(ctx: Context, browser: Browser, class: ClassCode) -> Result<Link, AppError> {
    let number = register_number(ctx.params(), Field::Number)?;
    let back = ctx.params().get(Field::Back).filter(|path| is_on_this_site(path)).unwrap_or("/");
    let is_yes = ctx.params().choice::<Answer>(Field::Action)? == Answer::Yes;
    if is_yes && classes::confirm(&browser, class, number).await? {
        return Ok(ctx.urls.to(back));
    }
    classes::give_back(&browser, class, number).await?;
    Ok(ctx.urls.to(if !is_yes && ctx.params().has(Field::Open) { back } else { "/c" }))
}

/// A browser would take `//host` or `/\host` for another site.
fn is_on_this_site(path: &str) -> bool {
    let rest = path.strip_prefix('/');
    rest.is_some_and(|rest| !rest.starts_with(['/', '\\']))
        && path.is_ascii()
        && path.parse::<PathAndQuery>().is_ok()
}
