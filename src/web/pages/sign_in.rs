//! `/continue/SECRET` and `/sign-in`: using a code from another browser, or a teacher's key.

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
        middleware::cache::Cache,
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
    ask(ctx, &browser, secret(path).ok()).await
}

/// Answers the form in which a secret is typed. A teacher's key works for months, so at a shared
/// computer it must stay out of the browser's history: it is posted, and the answer is no redirect
/// and is not cached.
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
        let action = ctx.urls.continue_with(secret);
        Ok((sign_in, FormAction::post_for_anyone(action, Vec::from_iter(back))))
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
    let secret = secret(path)?;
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
    (ctx.t.way_reload().into(), ctx.urls.to(ctx.uri.path()))
}

fn secret(path: Result<Path<String>, PathRejection>) -> Result<Secret, Error> {
    path.ok().and_then(|Path(text)| Secret::read(&text)).ok_or(Problem::UnknownCode.into())
}
