//! The teacher's page. It makes a class, or a plain link to one game.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::class::Plan;
use crate::{
    play::{Activity, Class, ClassCode, Setup},
    web::{
        action::{Action, FormPage},
        classes,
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
        session::PlayerSession,
        shared,
        token::form_token,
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
    session: PlayerSession,
    Input(params): Input<Result<Params, FormError>>,
) -> Result<Response, AppError> {
    let link_to = params.as_ref().ok().and_then(|params| params.setup.clone());
    TeachPage { link_to, new_class: None }.render(ctx, session, params.err()).await
}

pub async fn submit(ctx: Context, action: Action) -> Result<Response, AppError> {
    // The form's other buttons fill it in and make a plain link, with everything that has been chosen.
    let share = ctx
        .params()
        .has(Field::Share)
        .then(|| ctx.urls.to("/teach").with_typed(ctx.params().only(&Field::SETUP)));
    if let Some(link) = presets::pressed(&ctx, &presets::school(ctx.t), "/teach").or(share) {
        return Ok(link
            .with_typed(ctx.params().only(&[Field::Activity]))
            .at_status()
            .into_response());
    }
    let make_class = |page: &mut TeachPage, plan| {
        page.new_class = Some(plan);
        Ok(())
    };
    action.apply(make_class).await
}

#[derive(Default)]
struct TeachPage {
    link_to: Option<Setup>,
    new_class: Option<Plan>,
}

#[derive(Template, WebTemplate)]
#[template(path = "teach.html")]
struct TeachTemplate {
    ctx: Context,
    form: Form,
    target: Target,
    school: Vec<Preset>,
    classes: Vec<(ClassCode, Activity)>,
    class_link: Option<ClassLink>,
}

struct ClassLink {
    warnings: Vec<&'static str>,
    game: Vec<String>,
    share: QrLink,
    /// The same game, to put in a frame. A match cannot be.
    snippet: Option<Snippet>,
}

impl FormPage for TeachPage {
    type Params = ();

    async fn load(_: &Context, _: &mut PlayerSession, (): ()) -> Result<Self, AppError> {
        Ok(Self::default())
    }

    async fn save(self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        let Plan { activity, setup } = self.new_class.ok_or(AppError::Internal)?;
        Ok(ctx.urls.class(classes::create(ctx, session, activity, &setup).await?, ""))
    }

    fn url(&self, ctx: &Context) -> Link {
        ctx.urls.to("/teach")
    }

    async fn render(
        self,
        ctx: Context,
        mut session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        let taught = session.classes().await?.taught;
        let codes: Vec<_> = taught.iter().rev().map(|class| class.code).collect();
        let existing =
            shared::load_all::<Class>(&ctx.app.store, &codes).await?.into_iter().flatten();
        let classes = existing
            .filter(|class| taught.contains(&class.reference()))
            .map(|class| (class.id, class.state.activity))
            .collect();
        // Drawing a QR code is costly.
        let pool = ctx.app.costly_pages.clone();
        let render = move || {
            let link = self.link_to.map(|setup| class_link(&ctx, &setup)).transpose();
            let page = TeachTemplate {
                form: Form::new(&ctx, error.or(link.as_ref().err().cloned())),
                target: Target::post(ctx.urls.to("/teach"), vec![form_token()]),
                school: presets::school(ctx.t),
                classes,
                class_link: link.ok().flatten(),
                ctx,
            };
            (page.form.status(), page).into_response()
        };
        pool.run(render).await
    }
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
