//! The teacher's page. It makes a class, or a plain link to one game.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    app::{Activity, Browser, Class, Plan, classes},
    play::Setup,
    web::{
        components::{
            form::{Form, Target},
            presets::{self, Preset},
            qr_link::QrLink,
            snippet::Snippet,
        },
        context::Context,
        error::AppError,
        extract::Input,
        params::{Done, Field, FormError, FromParams, RawParams, setup::typed_rows},
        urls::Link,
    },
};

pub struct Params {
    /// The game to make a link for, once the teacher has chosen one.
    setup: Option<Setup>,
}

impl FromParams for Params {
    const FIELDS: &[Field] = Setup::FIELDS;
    const UNSUPPORTED: &[Field] = Setup::UNSUPPORTED;

    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        let is_chosen = Field::SETUP.iter().any(|&field| raw.has(field));
        Ok(Self { setup: is_chosen.then(|| Setup::parse(raw)).transpose()? })
    }
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    Input(params): Input<Result<Params, FormError>>,
) -> Result<Response, AppError> {
    let classes = classes::taught(&browser).await?;
    // Drawing a QR code is costly.
    let (pool, client) = (ctx.state.costly_pages.clone(), ctx.client());
    let render = move || {
        let chosen = params.map(|params| params.setup.filter(|_| ctx.refusal().is_none()));
        let link = chosen.and_then(|setup| setup.map(|setup| class_link(&ctx, &setup)).transpose());
        let page = TeachTemplate {
            form: Form::new(&ctx, link.as_ref().err().cloned()),
            target: Target::post_for_anyone(&ctx, ctx.urls.to("/teach"), Vec::new()).with_nonce(),
            school: presets::school(ctx.t),
            classes,
            class_link: link.ok().flatten(),
            ctx,
        };
        (page.form.status(), page).into_response()
    };
    pool.run(client, render).await
}

pub async fn submit(ctx: Context, browser: Option<Browser>) -> Result<Link, AppError> {
    // The form's other buttons fill it in and make a plain link, with everything that has been chosen.
    let form = ctx.params();
    let share =
        form.has(Field::Share).then(|| ctx.urls.to("/teach").with_typed(form.only(&Field::SETUP)));
    if let Some(link) = presets::pressed(&ctx, &presets::school(ctx.t), "/teach").or(share) {
        return Ok(link.with_typed(form.only(&[Field::Activity])).at_status());
    }
    let browser = browser.ok_or(AppError::CookieRefused)?;
    let code = classes::create(&browser, &Plan::parse(form)?, &form.fingerprint()).await?;
    Ok(ctx.urls.class(code, "").at_status())
}

#[derive(Template, WebTemplate)]
#[template(path = "teach.html")]
struct TeachTemplate {
    ctx: Context,
    form: Form,
    target: Target,
    school: Vec<Preset>,
    classes: Vec<Class>,
    class_link: Option<ClassLink>,
}

struct ClassLink {
    warnings: Vec<&'static str>,
    game: Vec<String>,
    share: QrLink,
    /// The same game, to put in a frame. A match cannot be.
    snippet: Option<Snippet>,
}

fn class_link(ctx: &Context, setup: &Setup) -> Result<ClassLink, FormError> {
    Ok(ClassLink {
        warnings: ctx.t.setup_warnings(setup),
        game: ctx.t.class_game(setup, Activity::Game),
        share: QrLink::new(
            ctx,
            &ctx.urls.setup_at("/start", typed_rows(setup), setup),
            "class-link",
        )?,
        snippet: Snippet::new(ctx, setup).ok(),
    })
}
