//! What a class's page shows to a newcomer and to a pupil.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::params::register_number;
use crate::{
    app::{ActivityKind, Class, classes::PupilView},
    field::Field,
    play::ClassCode,
    problem::Problem,
    web::{
        components::form::{Form, FormAction},
        context::Context,
        params::Done,
        urls::Link,
        waiting::{WaitParams, Waiting},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "class/newcomer.html")]
pub struct NewcomerTemplate {
    ctx: Context,
    form: Form,
    form_action: FormAction,
    code: ClassCode,
    is_admitted: bool,
}

impl NewcomerTemplate {
    pub fn respond(
        ctx: Context,
        code: ClassCode,
        is_admitted: bool,
        problem: Option<Problem>,
    ) -> Response {
        let form_action = FormAction::post_for_anyone(ctx.urls.class(code, ""), Vec::new());
        let form = Form::new(&ctx, problem);
        (form.status(), Self { form, form_action, code, is_admitted, ctx }).into_response()
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "class/pupil.html")]
pub struct PupilTemplate {
    ctx: Context,
    form: Form,
    form_action: FormAction,
    code: ClassCode,
    number: u64,
    /// What the class is doing.
    activity: Vec<String>,
    /// Games that the main button does not lead to, or may not.
    unfinished: Vec<(&'static str, Link)>,
    is_in_use: bool,
    has_discussion: bool,
    /// Whether "Not you?" is unfolded. The page then stays as it is.
    is_correcting: bool,
    /// Set if the number was typed here: what has been done since.
    sitting: Option<String>,
    has_other_sittings: bool,
    /// The number that the pupil has asked to change to, if they have yet to say that the work is
    /// theirs.
    correction: Option<u64>,
    waiting: Option<Waiting>,
}

impl PupilTemplate {
    pub fn respond(
        ctx: Context,
        class: &Class,
        pupil: PupilView,
        params: WaitParams,
        problem: Option<Problem>,
    ) -> Response {
        let (t, form, code) = (ctx.t, Form::new(&ctx, problem), class.code());
        let game = pupil.has_unfinished_game.then(|| (t.class_your_game(), ctx.urls.to("/")));
        let pair = pupil.unfinished_match.map(|id| (t.class_your_match(), ctx.urls.of_match(id)));
        let is_correcting = form.problem.is_some() || ctx.params().has(Field::Open);
        let round = (class.activity().kind == ActivityKind::Pairs)
            .then(|| t.class_round_name(class.assignment.round));
        let page = Self {
            waiting: Waiting::unless_paused(&ctx, &format!("/c/{code}"), class.version, params)
                .filter(|_| !is_correcting),
            is_correcting,
            correction: register_number(ctx.params(), Field::Number)
                .ok()
                .filter(|&right| {
                    right != pupil.number && form.problem.is_none() && pupil.sitting.is_some()
                })
                .map(u64::from),
            sitting: pupil.sitting.map(|(id, gains)| t.sitting(id, &gains, ctx.now)),
            has_other_sittings: pupil.has_other_sittings,
            form,
            form_action: FormAction::post_for_anyone(ctx.urls.class(code, ""), Vec::new()),
            code,
            number: pupil.number.into(),
            activity: [t.class_now(t.activity_name(class.activity()))]
                .into_iter()
                .chain(round)
                .collect(),
            // Those pages would show another player's games, until Start has been pressed here.
            unfinished: game.into_iter().chain(pair).filter(|_| pupil.is_in_use).collect(),
            is_in_use: pupil.is_in_use,
            has_discussion: pupil.is_in_use && class.discussion(ctx.now).is_some(),
            ctx,
        };
        (page.form.status(), Waiting::header(page.waiting.as_ref()), page).into_response()
    }
}
