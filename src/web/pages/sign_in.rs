//! `/continue/SECRET`: using a code from another browser, or a teacher's key.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::{Path, rejection::PathRejection},
    response::{IntoResponse, Response},
};

use crate::{
    app::{
        Browser, Error, Refusal,
        devices::{self, Secret, SignIn},
    },
    web::{
        components::form::{Form, Target},
        context::Context,
        error::AppError,
        params::{Done, Field},
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "sign-in.html")]
struct SignInTemplate {
    ctx: Context,
    form: Form,
    /// `None` if the secret cannot be used here.
    offer: Option<SignIn>,
    target: Target,
}

/// Opening the link changes nothing, because chat programs open links for their previews.
pub async fn show(
    ctx: Context,
    browser: Browser,
    path: Result<Path<String>, PathRejection>,
) -> Result<Response, AppError> {
    let checked = async { devices::check_secret(&browser, secret(path)?).await };
    let (offer, refusal) = match checked.await {
        Ok(offer) => (Some(offer), None),
        Err(Error::Refused(refusal)) => (None, Some(refusal.into())),
        Err(error) => return Err(error.into()),
    };
    let back = ctx.params().match_id().map(|id| (Field::Match, id.to_string())).into_iter();
    let target = Target::post_for_anyone(&ctx, ctx.urls.to(ctx.uri.path()), back.collect());
    let form = Form::new(&ctx, refusal);
    Ok((form.status(), SignInTemplate { ctx, form, offer, target }).into_response())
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

fn secret(path: Result<Path<String>, PathRejection>) -> Result<Secret, Error> {
    path.ok().and_then(|Path(text)| Secret::read(&text)).ok_or(Refusal::UnknownCode.into())
}
