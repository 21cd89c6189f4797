//! The handlers of `/c/CODE`.

use axum::response::{IntoResponse, Response};

use super::{
    params::ClassAction,
    roster::Roster,
    template::{NewcomerTemplate, PupilTemplate, TeacherTemplate},
};
use crate::{
    app::{
        Browser, NumberId,
        classes::{self, ClassView, Task, TeacherAction},
    },
    play::ClassCode,
    web::{
        context::Context,
        error::AppError,
        extract::Input,
        params::{Done, Field},
        urls::Link,
    },
};

pub async fn show(ctx: Context, browser: Browser, code: ClassCode) -> Result<Response, AppError> {
    Ok(match classes::find(&browser, code).await? {
        ClassView::Newcomer { is_admitted } => {
            NewcomerTemplate::new(ctx, code, is_admitted).into_response()
        }
        ClassView::Pupil(class, pupil) => PupilTemplate::new(ctx, &class, pupil).into_response(),
        ClassView::Teacher(class) => {
            let roster = Roster::load(&ctx, code).await?;
            TeacherTemplate::new(ctx, class, roster).into_response()
        }
    })
}

pub async fn submit(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    Input(action): Input<ClassAction>,
) -> Result<Link, AppError> {
    let (page, id) = (ctx.urls.class(code, ""), |number| NumberId { class: code, number });
    let link = match action {
        ClassAction::Join(number) => {
            classes::join(&browser, id(number)).await?;
            page
        }
        ClassAction::Correct { wrong, right } => {
            classes::correct(&browser, wrong, id(right)).await?;
            page
        }
        ClassAction::GiveBack(number) => {
            classes::give_back(&browser, id(number)).await?;
            page.done(Done::Returned)
        }
        ClassAction::Start => task_link(&ctx, classes::start_task(&browser, code, false).await?),
        ClassAction::PlayComputer => {
            task_link(&ctx, classes::start_task(&browser, code, true).await?)
        }
        ClassAction::Teacher(action) => {
            classes::act(&browser, code, &action).await?;
            match action {
                TeacherAction::Change(_) => page.done(Done::Changed),
                TeacherAction::EndRound(_) => page.done(Done::Round),
                TeacherAction::Free(_) | TeacherAction::FreeAll => page.done(Done::Freed),
                TeacherAction::Clear(_) => page.done(Done::Cleared),
                TeacherAction::SetClosed(_) => page,
                TeacherAction::RemoveOtherTeachers => page.done(Done::Removed),
                TeacherAction::Delete => ctx.urls.to("/teach").done(Done::Deleted),
            }
        }
    };
    Ok(link.at_status())
}

fn task_link(ctx: &Context, task: Task) -> Link {
    match task {
        Task::Game { turn } => ctx.urls.board(turn),
        Task::Match { id, turn } => ctx.urls.of_match(id).with(Field::Turn, turn),
        Task::Lesson(lesson) => ctx.urls.lesson(lesson),
        Task::Run(run) => ctx.urls.challenge(run.seed, run.limit).with(Field::Turn, 0),
    }
}
