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
        Browser, Error, classes,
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
    let secret = read_path(path);
    if let Ok(Secret::Key(key)) = secret {
        if is_for_another_cookie(&ctx, &browser) {
            // Signing in changes the cookie, so Back can bring a teacher here.
            let taught = classes::taught(&browser).await?;
            if let Some(class) = taught.iter().find(|class| class.id == key.class()) {
                return Ok(ctx.urls.class(class.code(), "").at_status().into_response());
            }
            return ask(ctx, &browser, Err(Problem::MaskedForAnother)).await;
        }
        // A masked key that has lost its `browser` is not valid, and masking it again would
        // reveal the real key.
        if ctx.wants_html()
            && !ctx.params().has(Field::Browser)
            && devices::is_valid_key(&browser, key).await?
        {
            let page = ctx.urls.continue_with(toggle_mask(&browser, Secret::Key(key)));
            let page = page.with(Field::Browser, browser.tag());
            return Ok((SendCookie::Always, page).into_response());
        }
    }
    let secret = secret.map(|secret| unmask(&ctx, &browser, secret));
    ask(ctx, &browser, secret).await
}

/// Answers the form in which a secret is typed, with a page that is not cached.
pub async fn show_typed(ctx: Context, browser: Browser) -> Result<Response, AppError> {
    // Back and a reload send the form again, perhaps when the teacher has left and a pupil sits
    // there.
    if is_for_another_cookie(&ctx, &browser) {
        return Ok(ctx.urls.to("/continue").into_response());
    }
    // Somebody may paste the whole link.
    let typed = ctx.params().get(Field::Code).unwrap_or_default();
    let typed = typed.rsplit_once("/continue/").map_or(typed, |(_, code)| code);
    if let Some(code) = ClassCode::read(typed) {
        return Ok(ctx.urls.class(code, "").into_response());
    }
    let secret = Secret::read(typed).ok_or(Problem::UnknownCode);
    Ok((Cache::Never, ask(ctx, &browser, secret).await?).into_response())
}

/// Asks whether to use the secret here, or says why it cannot be used.
async fn ask(
    ctx: Context,
    browser: &Browser,
    secret: Result<Secret, Problem>,
) -> Result<Response, AppError> {
    let back = ctx.params().match_id().map(|id| (Field::Match, id.to_string()));
    let checked = async {
        let secret = secret?;
        let sign_in = devices::check_secret(browser, secret).await?;
        let action = ctx.urls.continue_with(toggle_mask(browser, secret));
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
    let secret = read_path(path)?;
    if let Secret::Key(key) = secret
        && is_for_another_cookie(&ctx, &browser)
    {
        // The first half of a double click has signed in, or the teacher has left since.
        return Ok(ctx.urls.class(key.class().0, "").at_status());
    }
    let secret = unmask(&ctx, &browser, secret);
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
fn toggle_mask(browser: &Browser, secret: Secret) -> Secret {
    match secret {
        Secret::Code(_) => secret,
        Secret::Key(key) => Secret::Key(key.masked(browser.mask(key.class()))),
    }
}

/// A masked key comes with its browser's tag.
fn unmask(ctx: &Context, browser: &Browser, secret: Secret) -> Secret {
    if ctx.params().has(Field::Browser) { toggle_mask(browser, secret) } else { secret }
}

/// Whether the address or form was made for another browser, or before this one signed in or left.
fn is_for_another_cookie(ctx: &Context, browser: &Browser) -> bool {
    ctx.params().get(Field::Browser).is_some_and(|tag| tag != browser.tag())
}

fn read_path(path: Result<Path<String>, PathRejection>) -> Result<Secret, Problem> {
    path.ok().and_then(|Path(text)| Secret::read(&text)).ok_or(Problem::UnknownCode)
}
