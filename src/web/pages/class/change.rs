//! Where a teacher changes their class's activity.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    app::{Class, LessonPlan},
    field::Field,
    problem::Problem,
    web::{
        components::{
            activity_form::{ActivityForm, with_default_game},
            form::{Form, FormAction},
        },
        context::Context,
        params::{Choice, RawParams, setup::setup_fields},
    },
};

/// The value of `open` that asks for this page, and of `do` in its form.
const CHANGE: &str = "change";

#[derive(Template, WebTemplate)]
#[template(path = "class/change.html")]
struct ChangeTemplate {
    ctx: Context,
    class: Class,
    activity: ActivityForm,
}

pub fn is_asked_for(ctx: &Context) -> bool {
    [Field::Open, Field::Action].into_iter().any(|field| ctx.params().get(field) == Some(CHANGE))
}

/// The form shows the class as it is, except for what the address or a refused form has in it.
pub fn show(ctx: Context, class: Class, problem: Option<Problem>) -> Response {
    let (mut form, activity) = (Form::new(&ctx, problem), class.activity());
    let plan = class.lesson_plan.map_or(LessonPlan::Eight, |(plan, _)| plan);
    let raw = ctx.params();
    let has_game =
        activity.kind.is_a_game() || raw.get(Field::Activity) == Some(activity.kind.name());
    let game = setup_fields(&activity.setup).filter(|_| has_game && !raw.names_a_setup());
    let current = game.chain([(Field::Activity, plan.name().into())]);
    let typed = [Field::Activity, Field::Lesson].into_iter().chain(Field::SETUP);
    let typed = typed.filter_map(|field| Some((field, raw.get(field)?.into())));
    form.params = with_default_game(&RawParams::from_fields(current.chain(typed)));
    if let Some(name) = activity.lessons.as_ref().filter(|_| !raw.has(Field::Lesson)) {
        form.params = form.params.with(Field::Lesson, name);
    }

    let page = ctx.urls.class(class.code(), "");
    let form_action =
        FormAction::post_for_anyone(page.clone(), vec![(Field::Action, CHANGE.into())]);
    let activity =
        ActivityForm::new(&ctx, form, form_action, page.with(Field::Open, CHANGE), false);
    (activity.form.status(), ChangeTemplate { ctx, class, activity }).into_response()
}
