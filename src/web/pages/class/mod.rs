//! A class: its page for newcomers, pupils and the teacher, and its other views.

use axum::response::{IntoResponse, Response};

use self::{
    params::ClassAction,
    pupil::{NewcomerTemplate, PupilTemplate},
};
use crate::{
    app::{
        ActivityKind, Browser,
        classes::{self, ClassView, Destination, TeacherAction},
    },
    field::Field,
    play::ClassCode,
    problem::Problem,
    web::{
        components::{activity_form::KEPT_BY_TILES, presets},
        context::Context,
        error::AppError,
        extract::Input,
        params::{Done, FromParams, RawParams},
        urls::{LabelledLink, Link},
        waiting::WaitParams,
    },
};

mod change;
pub mod class_game;
pub mod confirm;
mod csv;
mod enter_code;
mod key;
mod mistakes;
pub mod number;
pub mod params;
pub mod polls;
mod pupil;
mod roster;
mod show_code;
mod teacher;

pub use self::{
    csv::results, enter_code::enter_code, key::make_key, roster::live, show_code::show_code,
};

pub struct Params(WaitParams);

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        // They fill in the teacher's form for another activity.
        raw.accept(&Field::SETUP);
        WaitParams::parse(raw).map(Self)
    }
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    Input(Params(params)): Input<Params>,
) -> Result<Response, AppError> {
    let view = classes::find(&browser, code).await?;
    let ctx = ctx.with_visitor(browser.visitor());
    let problem = match (ctx.problem(), &view) {
        (Some(Problem::NumberTaken(number)), _)
            if !classes::is_taken(&browser, code, number).await? =>
        {
            None
        }
        (problem, _) => problem.filter(|problem| is_still_true(&ctx, problem, &view)),
    };
    Ok(match view {
        // The class has been given another code.
        ClassView::Pupil(class, _) | ClassView::Teacher(class, _)
            if class.code() != code && problem.is_none() =>
        {
            ctx.urls.class(class.code(), "").with_typed(ctx.params().all()).into_response()
        }
        ClassView::Newcomer { is_admitted, .. } => {
            NewcomerTemplate::respond(ctx, code, is_admitted, problem)
        }
        ClassView::Pupil(class, pupil) => {
            PupilTemplate::respond(ctx, &class, *pupil, params, problem)
        }
        ClassView::Teacher(class, _) if change::is_asked_for(&ctx) => {
            change::show(ctx, class, problem)
        }
        ClassView::Teacher(class, others) => teacher::show(ctx, class, others, problem).await?,
    })
}

/// Back or a reload can bring a refusal again, after the pupil or their teacher has put it right.
fn is_still_true(ctx: &Context, problem: &Problem, view: &ClassView) -> bool {
    match (problem, view) {
        (Problem::ClassClosed, ClassView::Newcomer { is_closed, .. }) => *is_closed,
        (Problem::ClassClosed, ClassView::Pupil(class, _)) => {
            class.is_closed && ctx.params().has(Field::From)
        }
        (Problem::HasANumber, view) => matches!(view, ClassView::Pupil(..)),
        // They have joined under another number since, unless they were correcting theirs.
        (Problem::NumberTaken(_), ClassView::Pupil(..)) => ctx.params().has(Field::From),
        // For a pupil, it is about a number that they tried to correct and do not have.
        (Problem::NotAPupil, ClassView::Pupil(_, pupil)) => {
            ctx.params().number(Field::From).is_ok_and(|from| from != u64::from(pupil.number))
        }
        _ => true,
    }
}

pub async fn submit(ctx: Context, browser: Browser, code: ClassCode) -> Result<Link, AppError> {
    let action = ClassAction::read(&presets::form_sent(&ctx, &KEPT_BY_TILES))?;
    let page = ctx.urls.class(code, "");
    let link = match action {
        ClassAction::Join(number) => {
            classes::join(&browser, code, number).await?;
            page
        }
        ClassAction::AskToCorrect(right) => {
            page.with(Field::Open, "correct").with(Field::Number, right)
        }
        ClassAction::Correct { wrong, right } => {
            classes::correct(&browser, code, wrong, right).await?;
            page
        }
        ClassAction::GiveBack(number) => {
            classes::give_back(&browser, code, number).await?;
            ctx.urls.to("/c").done(Done::Returned)
        }
        ClassAction::Start(options) => {
            task_link(&ctx, code, classes::start_task(&browser, code, options).await?)
        }
        ClassAction::AskToClear(number) => {
            classes::find_number(&browser, code, number).await?;
            ctx.urls.class(code, &format!("/{number}")).with(Field::Open, "clear")
        }
        ClassAction::ReplaceCode => {
            ctx.urls.class(classes::replace_code(&browser, code).await?, "").done(Done::Recoded)
        }
        ClassAction::Teacher(action) => {
            classes::act(&browser, code, &action).await?;
            after_teacher_action(&ctx, code, &action)
        }
    };
    Ok(link.at_status())
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    // Every route that this is for begins with `/c/CODE`.
    let page: Vec<_> = ctx.uri.path().split('/').take(3).collect();
    (ctx.t.class_back().into(), ctx.urls.to(&page.join("/")))
}

fn after_teacher_action(ctx: &Context, code: ClassCode, action: &TeacherAction) -> Link {
    let (page, board) = (ctx.urls.class(code, ""), ctx.urls.class(code, "/board"));
    let opens = ctx.params().get(Field::Open);
    match action {
        TeacherAction::Discuss(_) => board,
        // The class's own page names pupils, so nothing on the projector leads to it.
        TeacherAction::Set(_) if opens == Some("projector") => board,
        // The class's form for any activity stays on its page, from which the code can be shown
        // first.
        TeacherAction::Set(choice)
            if choice.activity().kind == ActivityKind::Together && opens.is_some() =>
        {
            board
        }
        TeacherAction::Set(_) => page.done(Done::Changed),
        TeacherAction::EndRound(_) => page.done(Done::Round),
        TeacherAction::Free(_) | TeacherAction::FreeAll => page.done(Done::Freed),
        TeacherAction::Clear(_) => page.done(Done::Cleared),
        TeacherAction::SetClosed(_) => page,
        TeacherAction::Rename(_) => page.done(Done::Renamed),
        TeacherAction::Unlink(number) => {
            ctx.urls.class(code, &format!("/{number}")).done(Done::Alone)
        }
        TeacherAction::RemoveTeacher(_) => page.done(Done::Removed),
        TeacherAction::Delete => ctx.urls.to("/teach").done(Done::Deleted),
    }
}

fn task_link(ctx: &Context, code: ClassCode, task: Destination) -> Link {
    match task {
        Destination::Game { turn } => ctx.urls.board(turn),
        Destination::Match { id, turn } => ctx.urls.of_match(id).with(Field::Turn, turn),
        Destination::Lesson(lesson) => ctx.urls.lesson(lesson),
        Destination::Run(run) => ctx.urls.challenge(run.seed, run.limit).with(Field::Turn, 0),
        Destination::Vote => ctx.urls.class(code, "/board"),
    }
}
