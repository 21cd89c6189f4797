//! The teacher's page: it builds a class link and shows it as text and as a QR code.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    i18n::Messages,
    play::{First, Opponent, Setup},
    web::middleware::cache::Cache,
    web::{
        components::{
            form::{Form, SetupControls},
            presets::{self, Preset},
            share::Share,
        },
        context::Context,
        error::AppError,
        fields::{
            Field, Fields,
            setup::{SETUP, read_setup, typed_rows},
        },
        problem::{Problem, split, status_of},
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "teach.html")]
struct TeachPage {
    ctx: Context,
    problem: Option<Problem>,
    controls: SetupControls,
    school: Vec<(Preset, Link)>,
    class_link: Option<ClassLink>,
}

struct ClassLink {
    /// What the teacher should know before showing it.
    warnings: Vec<&'static str>,
    game: Vec<String>,
    share: Share,
    /// The same game, to put in a frame. A match cannot be.
    embedded: Option<String>,
}

pub async fn show(ctx: Context) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    SETUP.check(&fields)?;
    let asked = Field::SETUP.iter().any(|&field| fields.has(field));
    let asked = asked.then(|| class_link(&ctx, &fields));
    let (class_link, problem) = asked.map_or((None, None), split);
    let form = Form { t: ctx.t, fields: &fields, problem: problem.as_ref() };
    let school = presets::school(ctx.t).into_iter().map(|preset| {
        let others = fields.only(&[Field::Opponent, Field::Hints]);
        let link = ctx.urls.to("/teach").with_all(preset.fields()).with_typed(others).announced();
        (preset, link)
    });
    let page = TeachPage {
        ctx: ctx.clone(),
        school: school.collect(),
        controls: form.setup(),
        problem,
        class_link,
    };
    // The link may come from the Host header, which one visitor must not choose for another.
    Ok((status_of(&page.problem), Cache::Never, page).into_response())
}

fn class_link(ctx: &Context, fields: &Fields) -> Result<ClassLink, Problem> {
    let setup = read_setup(fields)?;
    let link = |path| ctx.urls.setup_at(path, typed_rows(&setup), &setup);
    let embedded = ctx.absolute(&link("/embed"))?;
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
        share: Share::new(ctx, &link("/start"), "class-link")?,
        embedded: (setup.opponent != Opponent::Remote)
            .then(|| embedded.as_str().replace('&', "&amp;")),
    })
}

/// The game in a few lines. Random rows are not named, since each pupil's will differ.
fn describe(t: &Messages, setup: &Setup, is_random: bool) -> Vec<String> {
    let rules = if is_random { setup.rules.counting_to(None) } else { setup.rules };
    let mut lines = vec![t.rules(rules), t.against(setup.opponent, false)];
    lines.extend((!is_random).then(|| t.position(&setup.rows, rules)));
    lines.push(t.teach_starter(setup.first == First::You));
    lines
}
