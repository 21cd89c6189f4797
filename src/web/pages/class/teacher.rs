//! What a class's page shows to its teacher.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::{
    csv,
    roster::{RosterTable, chosen_assignment},
};
use crate::{
    app::{
        ActivityKind, Assignment, Class,
        classes::{self, Mistake},
    },
    coach::chances::LATEST,
    field::Field,
    play::{ClassCode, Opponent, Setup},
    problem::Problem,
    web::{
        components::{
            form::{Form, FormAction},
            materials::materials,
            plan_steps::PlanSteps,
            sum_picture::solved_picture,
        },
        context::Context,
        error::AppError,
        middleware::session::SendCookie,
        params::{Choice, Done, RawParams, setup::setup_fields},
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
    /// Whom to help, and what has just happened. Before there is either, how pupils join.
    status: Vec<String>,
    game: Vec<String>,
    warnings: Vec<&'static str>,
    steps: Option<PlanSteps>,
    table: RosterTable,
    csv: Link,
    mistake: Option<MistakeCard>,
    earlier: Vec<Assignment>,
    materials: [(&'static str, &'static str, Link); 5],
    /// The field that was refused, whose fold must be open.
    refused: Option<Field>,
}

struct MistakeCard {
    pupils: usize,
    picture: String,
    /// Puts the position on the projector, as the class's game.
    form_action: FormAction,
}

#[derive(Template, WebTemplate)]
#[template(path = "class/earlier.html")]
struct EarlierTemplate {
    ctx: Context,
    code: ClassCode,
    assignment: Assignment,
    absent: Vec<u8>,
    table: RosterTable,
    csv: Link,
}

pub async fn show(
    ctx: Context,
    class: Class,
    problem: Option<Problem>,
) -> Result<Response, AppError> {
    let assignment = chosen_assignment(&ctx, &class).await?;
    let table = RosterTable::load(&ctx, &class, &assignment).await?;
    if assignment.id == class.assignment.id {
        let earlier = classes::earlier_assignments(&ctx.state.app, &class).await?;
        let is_used = |number| table.roster.lines.iter().any(|line| line.number == number);
        let problem =
            problem.filter(|it| !matches!(*it, Problem::NumberUnused(number) if is_used(number)));
        let page = TeacherTemplate::new(ctx, class, table, earlier, problem);
        return Ok((page.form.status(), page).into_response());
    }
    let absent = table.roster.lines.iter().filter(|line| line.results.is_none());
    let (absent, csv) =
        (absent.map(|line| line.number).collect(), csv::link(&ctx, &class, &assignment));
    let page = EarlierTemplate { ctx, code: class.code(), assignment, absent, table, csv };
    Ok((SendCookie::Again, page).into_response())
}

impl TeacherTemplate {
    fn new(
        ctx: Context,
        class: Class,
        table: RosterTable,
        earlier: Vec<Assignment>,
        problem: Option<Problem>,
    ) -> Self {
        let (t, code, activity) = (ctx.t, class.code(), class.activity());
        let setup = if activity.kind == ActivityKind::Together {
            activity.deal_for_class()
        } else {
            activity.deal()
        };
        let form = filled_form(&ctx, &class, problem);
        let round = vec![(Field::Round, class.round.to_string())];
        let keys_made = vec![(Field::From, class.keys_made.to_string())];
        Self {
            refused: form.problem.as_ref().and_then(Problem::field),
            form,
            form_action: FormAction::post_for_anyone(ctx.urls.class(code, ""), round),
            make_key: FormAction::post_for_anyone(
                ctx.urls.class(code, "/key").at_status(),
                keys_made,
            )
            .with_nonce(),
            status: status(&ctx, &class, &table),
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
            steps: PlanSteps::new(&ctx, &class),
            csv: csv::link(&ctx, &class, &class.assignment),
            mistake: table.roster.mistake.as_ref().map(|it| MistakeCard::new(&ctx, code, it)),
            materials: materials(&ctx, Some(&setup)),
            table,
            earlier,
            code,
            class,
            ctx,
        }
    }

    /// The assignment that a game on the projector has interrupted, unless that game is the plan's next step.
    fn interrupted(&self) -> Option<&Assignment> {
        let is_step = self.steps.as_ref().is_some_and(|steps| steps.current.is_some());
        let is_interruption = self.class.activity().kind == ActivityKind::Together && !is_step;
        self.earlier.first().filter(|earlier| is_interruption && earlier.is_recent(self.ctx.now))
    }

    fn is_changing(&self) -> bool {
        self.refused.is_some_and(|field| ![Field::Number, Field::Name].contains(&field))
            || self.ctx.params().only(&Field::SETUP).next().is_some()
    }

    fn has_pupils(&self) -> bool {
        self.table.roster.lines.iter().any(|line| line.is_present)
    }
}

/// The page's forms show the class as it is, except for what the address or a refused form has in it.
fn filled_form(ctx: &Context, class: &Class, problem: Option<Problem>) -> Form {
    let (mut form, activity) = (Form::new(ctx, problem), class.activity());
    let current = setup_fields(&activity.setup).chain([
        (Field::Activity, activity.kind.name().into()),
        (Field::Lesson, activity.lessons.clone().unwrap_or_default()),
        (Field::Name, class.name.clone()),
    ]);
    let typed = [Field::Activity, Field::Lesson, Field::Name, Field::Number]
        .into_iter()
        .chain(Field::SETUP);
    let typed = typed.filter_map(|field| Some((field, ctx.params().get(field)?.into())));
    form.params = RawParams::from_fields(current.chain(typed));
    form
}

fn status(ctx: &Context, class: &Class, table: &RosterTable) -> Vec<String> {
    let (t, stuck) = (ctx.t, ctx.t.who_is_stuck(&table.roster));
    let present = table.roster.lines.iter().filter(|line| line.is_present).count();
    let news = match ctx.params().done() {
        Some(Done::Changed) => Some(t.class_changed().into()),
        Some(Done::Round) => Some(t.class_new_round_done().into()),
        Some(Done::Freed) => Some(t.class_freed().into()),
        Some(Done::Cleared) => Some(t.class_cleared().into()),
        Some(Done::Removed) => Some(t.key_removed().into()),
        Some(Done::Renamed) => Some(t.class_renamed().into()),
        Some(Done::Recoded) => Some(t.class_recoded().into()),
        _ if class.is_closed => Some(t.class_is_closed().into()),
        _ if stuck.is_some() => None,
        _ if present > 0 => Some(t.class_present(present)),
        _ => Some(t.class_is_open().into()),
    };
    stuck.into_iter().chain(news).collect()
}

impl MistakeCard {
    fn new(ctx: &Context, code: ClassCode, Mistake { board, pupils }: &Mistake) -> Self {
        let setup = Setup { opponent: Opponent::Friend, ..Setup::on(board.clone()) };
        let named = [
            (Field::Action, "change"),
            (Field::Activity, ActivityKind::Together.name()),
            (Field::Open, "board"),
        ];
        let hidden = setup_fields(&setup)
            .chain(board.rules().goal().map(|goal| (Field::Goal, goal.to_string())))
            .chain(named.map(|(field, value)| (field, value.into())));
        let form_action = FormAction::post_for_anyone(ctx.urls.class(code, ""), hidden.collect());
        Self { pupils: *pupils, picture: solved_picture(ctx.t, board), form_action }
    }
}
