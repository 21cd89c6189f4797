//! The teacher's page: it builds a class link and shows it as text and as a QR code.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    i18n::Messages,
    play::{First, Hints, Setup},
    web::{
        components::{
            form::Form,
            presets::{self, Preset},
            share::Share,
            snippet::Snippet,
        },
        context::Context,
        extract::Parsed,
        middleware::cache::Cache,
        params::setup::typed_rows,
        params::{Field, FormError, FromParams, RawParams},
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

#[derive(Template, WebTemplate)]
#[template(path = "teach.html")]
struct TeachTemplate {
    ctx: Context,
    form: Form,
    school: Vec<Preset>,
    class_link: Option<ClassLink>,
}

struct ClassLink {
    /// What the teacher should know before showing it.
    warnings: Vec<&'static str>,
    game: Vec<String>,
    share: Share,
    /// The same game, to put in a frame. A match cannot be.
    snippet: Option<Snippet>,
}

pub async fn show(ctx: Context, Parsed(params): Parsed<Params>) -> Response {
    let school = presets::school(ctx.t);
    if let Some(link) = presets::pressed(&ctx, &school, "/teach") {
        return link.at_status().into_response();
    }
    let link = params.and_then(|params| params.setup.map(|it| class_link(&ctx, it)).transpose());
    let form = Form::new(&ctx, link.as_ref().err().cloned());
    let page = TeachTemplate { ctx, form, school, class_link: link.ok().flatten() };
    // The link may come from the Host header, which one visitor must not choose for another.
    (page.form.status(), Cache::Never, page).into_response()
}

fn class_link(ctx: &Context, setup: Setup) -> Result<ClassLink, FormError> {
    let link = ctx.urls.setup_at("/start", typed_rows(&setup), &setup);
    let is_random = setup.is_random;
    let is_lost = setup.opponent.level().is_some() && setup.is_lost();
    let warnings = [
        (setup.is_hopeless(), ctx.t.teach_cannot_win()),
        (is_lost && !setup.is_hopeless(), ctx.t.teach_needs_a_slip()),
        (is_random, ctx.t.teach_random()),
    ];
    Ok(ClassLink {
        warnings: warnings
            .into_iter()
            .filter_map(|(applies, text)| applies.then_some(text))
            .collect(),
        game: describe(ctx.t, &setup, is_random),
        share: Share::new(ctx, &link, "class-link")?,
        snippet: Snippet::new(ctx, &setup).ok(),
    })
}

/// The game in a few lines. Random rows are not named, since each pupil's will differ.
fn describe(t: &Messages, setup: &Setup, is_random: bool) -> Vec<String> {
    let rules = if is_random { setup.rules.counting_to(None) } else { setup.rules };
    let mut lines = vec![t.rules(rules), t.against(setup.opponent, false)];
    lines.extend((!is_random).then(|| t.position(&setup.rows, rules)));
    lines.push(t.teach_starter(setup.first == First::You));
    lines.push(t.teach_hints(setup.hints == Hints::On));
    lines
}
