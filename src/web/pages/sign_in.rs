//! `/continue/SECRET` and `/sign-in`: using a code from another browser, or a teacher's key.
//!
//! A key works for months, so at a shared computer it must stay out of the browser's history. In
//! the addresses of these pages it is masked, and works only with the cookie that the browser has
//! now.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::{Path, rejection::PathRejection},
    response::{IntoResponse, Response},
};

use crate::{
    app::{
        Browser, Error,
        devices::{self, Secret, SignIn},
    },
    field::Field,
    play::ClassCode,
    problem::Problem,
    web::{
        components::form::{Form, FormAction},
        context::Context,
        error::AppError,
        middleware::{cache::Cache, session::SendCookie},
        params::Done,
        urls::{LabelledLink, Link},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "sign-in.html")]
struct SignInTemplate {
    ctx: Context,
    form: Form,
    type_code: FormAction,
    /// What the secret gives, and the form that uses it. `None` if it cannot be used here.
    offer: Option<(SignIn, FormAction)>,
}

/// Opening the link changes nothing, because chat programs open links for their previews.
pub async fn show(
    ctx: Context,
    browser: Browser,
    path: Result<Path<String>, PathRejection>,
) -> Result<Response, AppError> {
    let secret = read_path(path).ok();
    if let Some(secret @ Secret::Key(_)) = secret
        && ctx.wants_html()
        && !ctx.params().has(Field::Browser)
    {
        let page = ctx.urls.continue_with(masked(&browser, secret));
        return Ok((SendCookie::Always, page.with(Field::Browser, browser.tag())).into_response());
    }
    if ctx.params().has(Field::Browser) && ctx.session_id.is_none() {
        return Err(AppError::CookieRefused);
    }
    match secret.map(|secret| unmask(&ctx, &browser, secret)).transpose() {
        Ok(secret) => ask(ctx, &browser, secret).await,
        Err(class_page) => Ok(class_page.into_response()),
    }
}

/// Answers the form in which a secret is typed, with a page that is not cached.
pub async fn show_typed(ctx: Context, browser: Browser) -> Result<Response, AppError> {
    // Back and a reload send the form again, perhaps when the teacher has left and a pupil sits
    // there.
    if ctx.params().get(Field::Browser).is_some_and(|tag| tag != browser.tag()) {
        return Ok(ctx.urls.to("/continue").into_response());
    }
    // Somebody may paste the whole link.
    let typed = ctx.params().get(Field::Code).unwrap_or_default();
    let typed = typed.rsplit_once("/continue/").map_or(typed, |(_, code)| code);
    if let Some(code) = ClassCode::read(typed) {
        return Ok(ctx.urls.class(code, "").into_response());
    }
    let secret = Secret::read(typed);
    Ok((Cache::Never, ask(ctx, &browser, secret).await?).into_response())
}

/// Asks whether to use the secret here, or says why it cannot be used.
async fn ask(
    ctx: Context,
    browser: &Browser,
    secret: Option<Secret>,
) -> Result<Response, AppError> {
    let back = ctx.params().match_id().map(|id| (Field::Match, id.to_string()));
    let checked = async {
        let secret = secret.ok_or(Problem::UnknownCode)?;
        let sign_in = devices::check_secret(browser, secret).await?;
        let action = ctx.urls.continue_with(masked(browser, secret));
        let hidden = [(Field::Browser, browser.tag())].into_iter().chain(back).collect();
        Ok((sign_in, FormAction::post_for_anyone(action, hidden)))
    };
    let (offer, refusal) = match checked.await {
        Ok(offer) => (Some(offer), None),
        Err(Error::Refused(refusal)) => (None, Some(refusal)),
        Err(error) => return Err(error.into()),
    };
    let ctx = ctx.with_visitor(browser.visitor());
    let (form, type_code) = (Form::new(&ctx, refusal), FormAction::type_code(&ctx, browser));
    Ok((form.status(), SignInTemplate { ctx, form, type_code, offer }).into_response())
}

pub async fn submit(
    ctx: Context,
    browser: Browser,
    path: Result<Path<String>, PathRejection>,
) -> Result<Link, AppError> {
    let secret = match unmask(&ctx, &browser, read_path(path)?) {
        Ok(secret) => secret,
        Err(class_page) => return Ok(class_page),
    };
    devices::sign_in(&browser, secret).await?;
    Ok(match secret {
        Secret::Code(_) => ctx
            .urls
            .to("/continue")
            .with_some(Field::Match, ctx.params().match_id())
            .done(Done::Joined),
        Secret::Key(key) => ctx.urls.class(key.class().0, "").at_status(),
    })
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    let page = ctx.urls.to(ctx.uri.path()).with_typed(ctx.params().only(&[Field::Browser]));
    (ctx.t.way_reload().into(), page)
}

/// Masks a key, or unmasks a masked one. A code works only once, so it stays as it is.
fn masked(browser: &Browser, secret: Secret) -> Secret {
    match secret {
        Secret::Code(_) => secret,
        Secret::Key(key) => Secret::Key(key.masked(browser.mask())),
    }
}

/// A masked key comes with its browser's tag. If the browser has signed in or left since, the error
/// is the class's page.
fn unmask(ctx: &Context, browser: &Browser, secret: Secret) -> Result<Secret, Link> {
    match (secret, ctx.params().get(Field::Browser)) {
        (_, Some(tag)) if tag == browser.tag() => Ok(masked(browser, secret)),
        (Secret::Key(key), Some(_)) => Err(ctx.urls.class(key.class().0, "").at_status()),
        _ => Ok(secret),
    }
}

fn read_path(path: Result<Path<String>, PathRejection>) -> Result<Secret, Error> {
    path.ok().and_then(|Path(text)| Secret::read(&text)).ok_or(Problem::UnknownCode.into())
}
