//! The handlers of `/c/CODE`.

use axum::response::{IntoResponse, Response};

use super::{
    params::ClassAction,
    pupil::{NewcomerTemplate, PupilTemplate},
    teacher,
};
use crate::{
    app::{
        ActivityKind, Browser,
        classes::{self, ClassView, Destination, TeacherAction},
    },
    field::Field,
    play::ClassCode,
    web::{
        context::Context, error::AppError, extract::Input, params::Done, urls::Link,
        waiting::WaitParams,
    },
};

pub async fn show(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    Input(params): Input<WaitParams>,
) -> Result<Response, AppError> {
    Ok(match classes::find(&browser, code).await? {
        // The class has been given another code.
        ClassView::Pupil(class, _) | ClassView::Teacher(class)
            if class.code() != code && ctx.refusal().is_none() =>
        {
            ctx.urls.class(class.code(), "").with_typed(ctx.params().all()).into_response()
        }
        ClassView::Newcomer { is_admitted } => {
            NewcomerTemplate::new(ctx, code, is_admitted).into_response()
        }
        ClassView::Pupil(class, pupil) => PupilTemplate::respond(ctx, &class, pupil, params),
        ClassView::Teacher(class) => teacher::show(ctx, class).await?,
    })
}

pub async fn submit(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    Input(action): Input<ClassAction>,
) -> Result<Link, AppError> {
    let page = ctx.urls.class(code, "");
    let link = match action {
        ClassAction::Join(number) => {
            classes::join(&browser, code, number).await?;
            page
        }
        ClassAction::Correct { wrong, right } => {
            classes::correct(&browser, code, wrong, right).await?;
            page
        }
        ClassAction::GiveBack(number) => {
            classes::give_back(&browser, code, number).await?;
            page.done(Done::Returned)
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

fn after_teacher_action(ctx: &Context, code: ClassCode, action: &TeacherAction) -> Link {
    let page = ctx.urls.class(code, "");
    match action {
        // The class's form for any activity stays on its page, from which the code can be shown first.
        TeacherAction::Set(choice)
            if choice.activity().kind == ActivityKind::Together
                && ctx.params().has(Field::Open) =>
        {
            ctx.urls.class(code, "/board")
        }
        TeacherAction::Set(_) | TeacherAction::GoBack(_) => page.done(Done::Changed),
        TeacherAction::EndRound(_) => page.done(Done::Round),
        TeacherAction::Free(_) | TeacherAction::FreeAll => page.done(Done::Freed),
        TeacherAction::Clear(_) => page.done(Done::Cleared),
        TeacherAction::SetClosed(_) => page,
        TeacherAction::Rename(_) => page.done(Done::Renamed),
        TeacherAction::RemoveOtherTeachers => page.done(Done::Removed),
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
