//! One number's work, for the teacher: `/c/CODE/N`.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::{Path, rejection::PathRejection},
    response::{IntoResponse, Response},
};

use super::params::register_number;
use crate::{
    app::{
        Assignment, Browser, Error, Mistake, Results,
        classes::{self, NumberView},
    },
    field::Field,
    game::Side,
    play::{ClassCode, Tally, View},
    problem::Problem,
    web::{
        components::{
            form::{Form, FormAction},
            sum_picture::any_picture,
        },
        context::Context,
        error::AppError,
        middleware::session::SendCookie,
        params::Done,
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "class/number.html")]
struct NumberTemplate {
    ctx: Context,
    code: ClassCode,
    class_label: String,
    number: u64,
    /// Latest first. The results are `None` where the pupil was absent.
    assignments: Vec<(Assignment, Option<Results>)>,
    /// The lessons that have been set: each one's title, and how it went.
    lessons: Vec<(&'static str, String)>,
    /// Each assignment that has any, with their pictures as HTML.
    mistakes: Vec<(Assignment, Vec<String>)>,
    /// Each with a link to its review, and when it ended.
    games: Vec<(String, Link, String)>,
    /// All that the number has done: its games, its lessons and its best run.
    totals: (Tally, usize, u64),
    form_action: FormAction,
    is_present: bool,
    is_clearing: bool,
    form: Form,
    /// Those that can be moved, latest first, with what each did.
    sittings: Vec<(u64, String)>,
    move_sitting: FormAction,
    /// When each of the pupil's own devices was last used.
    devices: Vec<String>,
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    path: Result<Path<(String, u8)>, PathRejection>,
) -> Result<Response, AppError> {
    let Path((_, number)) = path.map_err(|_| AppError::NotFound)?;
    let view = match classes::find_number(&browser, code, number).await {
        // Back leads here once a number's only work has been moved or cleared.
        Err(Error::Refused(problem @ Problem::NumberUnused(_))) => {
            let problem = problem.encode().unwrap_or_default();
            return Ok(ctx.urls.class(code, "").with(Field::Problem, problem).into_response());
        }
        view => view?,
    };
    let ctx = ctx.with_visitor(browser.visitor());
    let (pool, client) = (ctx.state.costly_pages.clone(), ctx.client());
    pool.run(client, move || {
        let page = NumberTemplate::new(ctx, view);
        (page.form.status(), SendCookie::Again, page).into_response()
    })
    .await
}

pub async fn submit(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    path: Result<Path<(String, u8)>, PathRejection>,
) -> Result<Link, AppError> {
    let (Path((_, from)), form) = (path.map_err(|_| AppError::NotFound)?, ctx.params());
    let (sitting, to) = (form.number(Field::Sitting)?, register_number(form, Field::Number)?);
    classes::move_sitting(&browser, code, (from, sitting), to, form.has(Field::Swap)).await?;
    Ok(ctx.urls.class(code, &format!("/{to}")).with(Field::Sitting, sitting).done(Done::Moved))
}

impl NumberTemplate {
    /// The one that has just been moved or refused, or else the latest.
    fn is_chosen(&self, &sitting: &u64) -> bool {
        self.ctx.params().number(Field::Sitting).unwrap_or(self.sittings[0].0) == sitting
    }

    fn new(ctx: Context, view: NumberView) -> Self {
        let (t, NumberView { class, number, assignments, .. }) = (ctx.t, &view);
        let lessons =
            view.lessons_in(&class.assignment).into_iter().map(|(lesson, left, has_mistake)| {
                let all = lesson.exercises.len();
                let standing = if left == 0 {
                    t.number_lesson_done(has_mistake)
                } else {
                    t.learn_started(all - left, all)
                };
                (t.lesson(lesson).title, standing)
            });
        let picture = |mistake: Mistake| any_picture(t, &mistake.board, t.mistake(&mistake));
        let mistakes = assignments.iter().map(|(assignment, _)| {
            (
                assignment.clone(),
                Vec::from_iter(view.mistakes_in(assignment.id).into_iter().map(picture)),
            )
        });
        let games = number.recent_games.iter().rev().filter_map(|recent| {
            let game = recent.game.replay()?;
            let side = if recent.moved_first { Side::First } else { Side::Second };
            let label = [
                t.number_result(game.winner() == Some(side)),
                t.rival(recent.rival),
                t.board_in_brief(game.start()),
            ];
            let review = ctx.urls.review_of(&game, View::between_people(side, None), None);
            Some((label.join(" · "), review, t.ago(recent.ended_at, ctx.now)))
        });
        let hidden =
            vec![(Field::Number, number.id.number.to_string()), (Field::Confirmed, "yes".into())];
        Self {
            code: class.code(),
            class_label: t.class_label(class),
            number: number.id.number.into(),
            assignments: assignments.clone(),
            lessons: lessons.collect(),
            mistakes: mistakes.filter(|(_, pictures)| !pictures.is_empty()).collect(),
            games: games.collect(),
            totals: (number.tally, number.player.progress.lessons_done(), number.best_run()),
            form_action: FormAction::post_for_anyone(ctx.urls.class(class.code(), ""), hidden),
            form: Form::new(&ctx, ctx.problem()),
            sittings: view
                .sittings
                .iter()
                .map(|(id, gains)| (*id, t.sitting(*id, gains, ctx.now)))
                .collect(),
            move_sitting: FormAction::post_for_anyone(ctx.urls.to(ctx.uri.path()), Vec::new()),
            devices: number
                .devices()
                .map(|hold| t.number_device(t.ago(hold.last_used, ctx.now)))
                .collect(),
            is_present: number.is_present(ctx.now),
            is_clearing: ctx.params().has(Field::Open),
            ctx,
        }
    }
}
