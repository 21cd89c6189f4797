//! What a class's page shows to its teacher.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::{
    csv,
    mistakes::ClassMistakes,
    roster::{Attention, RosterTable, chosen_assignment},
};
use crate::{
    app::{ActivityKind, Assignment, Class, SECURE_AFTER, Teacher, classes},
    field::Field,
    play::ClassCode,
    problem::Problem,
    web::{
        components::{
            form::{Form, FormAction},
            materials::{self, Material},
            plan_steps::PlanSteps,
        },
        context::Context,
        error::AppError,
        middleware::session::SendCookie,
        params::Done,
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "class/teacher.html")]
struct TeacherTemplate {
    ctx: Context,
    form: Form,
    form_action: FormAction,
    make_key: FormAction,
    class: Class,
    code: ClassCode,
    attention: Attention,
    /// What has just happened. Before there is anything to say, how pupils join.
    news: Option<String>,
    game: Vec<String>,
    warnings: Vec<&'static str>,
    steps: Option<PlanSteps>,
    results: ResultsSection,
    earlier: Vec<Assignment>,
    /// The other browsers that may run the class, latest first: each one's tag, and when it was
    /// last used.
    other_teachers: Vec<(u64, String)>,
    materials: Vec<Material>,
}

/// One assignment's results, for `class/results.html`.
struct ResultsSection {
    table: RosterTable,
    is_too_small: bool,
    csv: [Link; 2],
    mistakes: ClassMistakes,
}

#[derive(Template, WebTemplate)]
#[template(path = "class/earlier.html")]
struct EarlierTemplate {
    ctx: Context,
    class: Class,
    assignment: Assignment,
    absent: Vec<u8>,
    results: ResultsSection,
}

pub async fn show(
    ctx: Context,
    class: Class,
    others: Vec<Teacher>,
    problem: Option<Problem>,
) -> Result<Response, AppError> {
    let assignment = chosen_assignment(&ctx, &class).await?;
    let results = ResultsSection::load(&ctx, &class, &assignment).await?;
    let roster = &results.table.roster;
    if assignment.id == class.assignment.id {
        let earlier = classes::earlier_assignments(&ctx.state.app, &class).await?;
        let is_used = |number| roster.lines.iter().any(|line| line.number == number);
        let problem =
            problem.filter(|it| !matches!(*it, Problem::NumberUnused(number) if is_used(number)));
        let page = TeacherTemplate::new(ctx, class, results, earlier, &others, problem);
        return Ok((page.form.status(), page).into_response());
    }
    let absent = roster.numbers(|line| line.results.is_none());
    let page = EarlierTemplate { ctx, class, assignment, absent, results };
    Ok((SendCookie::Again, page).into_response())
}

impl TeacherTemplate {
    fn new(
        ctx: Context,
        class: Class,
        results: ResultsSection,
        earlier: Vec<Assignment>,
        others: &[Teacher],
        problem: Option<Problem>,
    ) -> Self {
        let (t, code, activity) = (ctx.t, class.code(), class.activity());
        let setup = if activity.kind == ActivityKind::Together {
            activity.deal_for_class()
        } else {
            activity.deal()
        };
        let (mut form, attention) = (Form::new(&ctx, problem), results.table.attention());
        if !form.params.has(Field::Name) {
            form.params = form.params.with(Field::Name, &class.name);
        }
        let round = vec![(Field::Round, class.round.to_string())];
        let keys_made = vec![(Field::From, class.keys_made.to_string())];
        Self {
            other_teachers: others
                .iter()
                .map(|it| (it.tag(), t.key_other(t.ago(it.last_used, ctx.now))))
                .collect(),

            form,
            form_action: FormAction::post_for_anyone(ctx.urls.class(code, ""), round),
            make_key: FormAction::post_for_anyone(
                ctx.urls.class(code, "/key").at_status(),
                keys_made,
            )
            .with_nonce(),
            news: news(&ctx, &class, &attention),
            attention,
            game: if activity.kind.is_a_game() {
                t.class_game(&setup, activity.kind)
            } else {
                Vec::new()
            },
            warnings: if activity.kind == ActivityKind::Game {
                t.setup_warnings(&setup)
            } else {
                Vec::new()
            },
            steps: PlanSteps::new(&ctx, &class, "board"),
            materials: materials::for_activity(&ctx, activity),
            results,
            earlier,
            code,
            class,
            ctx,
        }
    }

    /// Only the settings have boxes.
    fn is_refused_in_settings(&self) -> bool {
        matches!(
            self.form.problem.as_ref().and_then(Problem::field),
            Some(Field::Number | Field::Name)
        )
    }

    fn has_pupils(&self) -> bool {
        self.results.table.roster.lines.iter().any(|line| line.is_present)
    }
}

fn news(ctx: &Context, class: &Class, attention: &Attention) -> Option<String> {
    let t = ctx.t;
    match ctx.params().done() {
        Some(Done::Changed) => Some(t.class_changed().into()),
        Some(Done::Round) => Some(t.class_new_round_done().into()),
        Some(Done::Freed) => Some(t.class_freed().into()),
        Some(Done::Cleared) => Some(t.class_cleared().into()),
        Some(Done::Removed) => Some(t.key_removed().into()),
        Some(Done::Renamed) => Some(t.class_renamed().into()),
        Some(Done::Recoded) => Some(t.class_recoded().into()),
        _ if class.is_closed => Some(t.class_is_closed().into()),
        _ => attention.text.is_empty().then(|| t.class_is_open().into()),
    }
}

impl ResultsSection {
    async fn load(ctx: &Context, class: &Class, assignment: &Assignment) -> Result<Self, AppError> {
        let (copy, code, any_number) = (ctx.clone(), class.code(), class.number(1));
        let (activity, csv) = (assignment.activity.clone(), csv::links(ctx, class, assignment));
        let complete = move |table: RosterTable| Self {
            is_too_small: classes::is_too_small(&activity, any_number),
            mistakes: ClassMistakes::new(&copy, code, &table.roster),
            table,
            csv,
        };
        RosterTable::load_then(ctx, class, assignment, complete).await
    }
}
