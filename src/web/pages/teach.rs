//! The teacher's page, which makes a class or a plain link to one game, and the plans.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::class::params::class_name;
use crate::{
    app::{ActivityKind, Browser, Class, LessonPlan, classes},
    field::Field,
    play::Setup,
    problem::Problem,
    web::{
        components::{
            activity_form::{ActivityForm, KEPT_BY_TILES, with_default_game},
            form::{Form, FormAction},
            materials::{self, Material},
            presets,
            qr_link::QrLink,
            snippet::Snippet,
        },
        context::Context,
        error::AppError,
        extract::Input,
        params::{Choice, Done, FromParams, RawParams},
        urls::{LabelledLink, Link},
    },
};

pub struct Params {
    /// The game to make a link for, once the teacher has chosen one.
    setup: Option<Setup>,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(Self { setup: raw.names_a_setup().then(|| Setup::parse(raw)).transpose()? })
    }
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    Input(params): Input<Result<Params, Problem>>,
) -> Result<Response, AppError> {
    let classes = classes::taught(&browser).await?;
    let ctx = ctx.with_visitor(browser.visitor());
    // Drawing a QR code is costly.
    let (pool, client) = (ctx.state.costly_pages.clone(), ctx.client());
    let render = move || {
        let chosen = params.map(|params| params.setup.filter(|_| ctx.problem().is_none()));
        let materials = match &chosen {
            Ok(Some(setup)) => materials::for_board(&ctx, &setup.board),
            _ => materials::all(&ctx),
        };
        let link = chosen.and_then(|setup| setup.map(|setup| class_link(&ctx, &setup)).transpose());
        let (form, here) = (
            Form::new(&ctx, ctx.problem().or(link.as_ref().err().cloned())),
            ctx.urls.to("/teach"),
        );
        let form_action = FormAction::post_for_anyone(here.clone(), Vec::new()).with_nonce();
        let mut activity = ActivityForm::new(&ctx, form, form_action, here, true);
        activity.has_other_classes = !classes.is_empty();
        let page =
            TeachTemplate { activity, classes, materials, class_link: link.ok().flatten(), ctx };
        (page.activity.form.status(), page).into_response()
    };
    pool.run(client, render).await
}

pub async fn submit(ctx: Context, browser: Option<Browser>) -> Result<Link, AppError> {
    let form = presets::form_sent(&ctx, &KEPT_BY_TILES);
    if ctx.params().has(Field::Share) {
        return Ok(ctx.urls.setup_at("/teach", &Setup::parse(&form)?).at_status());
    }
    let browser = browser.ok_or(AppError::CookieRefused)?;
    let (choice, name) =
        (classes::ActivityChoice::parse(&with_default_game(&form))?, class_name(&form)?);
    let code = classes::create(&browser, &choice, &name, &ctx.params().fingerprint()).await?;
    Ok(ctx.urls.class(code, "").at_status())
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    let kept = ctx.params().only(&Field::SETUP);
    (ctx.t.teach_heading().into(), ctx.urls.to("/teach").with_typed(kept))
}

#[derive(Template, WebTemplate)]
#[template(path = "teach.html")]
struct TeachTemplate {
    ctx: Context,
    activity: ActivityForm,
    classes: Vec<Class>,
    materials: Vec<Material>,
    class_link: Option<ClassLink>,
}

#[derive(Template, WebTemplate)]
#[template(path = "plans.html")]
pub struct PlansTemplate {
    ctx: Context,
}

pub async fn plans(ctx: Context) -> PlansTemplate {
    PlansTemplate { ctx }
}

struct ClassLink {
    warnings: Vec<&'static str>,
    game: Vec<String>,
    share: QrLink,
    /// The same game, to put in a frame. A match cannot be.
    snippet: Option<Snippet>,
}

fn class_link(ctx: &Context, setup: &Setup) -> Result<ClassLink, Problem> {
    Ok(ClassLink {
        warnings: ctx.t.setup_warnings(setup),
        game: ctx.t.class_game(setup, ActivityKind::Game),
        share: QrLink::new(ctx, &ctx.urls.setup_at("/start", setup), "class-link")?,
        snippet: Snippet::new(ctx, setup).ok(),
    })
}
