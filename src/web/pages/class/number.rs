//! One number's work, for the teacher: `/c/CODE/N`.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{Path, rejection::PathRejection};

use crate::{
    app::{
        Assignment, Browser, Error, Results,
        classes::{self, NumberView},
    },
    field::Field,
    game::Side,
    play::{ClassCode, CompactBoard, Tally, View},
    problem::Problem,
    web::{
        components::{form::FormAction, sum_picture::solved_picture},
        context::Context,
        error::AppError,
        middleware::session::SendCookie,
        urls::Link,
    },
};

/// How many of the positions that the pupil got wrong are drawn.
const MISTAKES_SHOWN: usize = 4;

#[derive(Template, WebTemplate)]
#[template(path = "class/number.html")]
pub struct NumberTemplate {
    ctx: Context,
    code: ClassCode,
    number: u64,
    /// Latest first. The results are `None` where the pupil was absent.
    assignments: Vec<(Assignment, Option<Results>)>,
    /// The lessons that have been set: each one's title, and how it went.
    lessons: Vec<(&'static str, String)>,
    /// Pictures, as HTML.
    mistakes: Vec<String>,
    /// Each with a link to its review, and when it ended.
    games: Vec<(String, Link, String)>,
    /// All that the number has done: its games, its lessons and its best run.
    totals: (Tally, usize, u64),
    form_action: FormAction,
    is_clearing: bool,
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    path: Result<Path<(String, u8)>, PathRejection>,
) -> Result<(SendCookie, NumberTemplate), AppError> {
    let Path((_, number)) = path.map_err(|_| AppError::NotFound)?;
    let view = match classes::find_number(&browser, code, number).await {
        Err(Error::Refused(Problem::NumberUnused(_))) => return Err(AppError::NotFound),
        view => view?,
    };
    Ok((SendCookie::Again, NumberTemplate::new(ctx.with_visitor(browser.visitor()), view)))
}

impl NumberTemplate {
    fn new(ctx: Context, NumberView { class, number, earlier }: NumberView) -> Self {
        let (t, work) = (ctx.t, number.work_in(class.assignment.id).cloned().unwrap_or_default());
        let lessons = class.activity().lessons().iter().map(|lesson| {
            let (all, left) = (lesson.exercises.len(), work.progress.remaining(lesson).len());
            let standing = match left {
                0 => t.number_lesson_done(work.lessons_with_mistakes.contains(lesson.name)),
                _ => t.learn_started(all - left, all),
            };
            (t.lesson(lesson).title, standing)
        });
        let mistakes = work
            .missed
            .iter()
            .rev()
            .filter_map(CompactBoard::read)
            .map(|board| solved_picture(t, &board));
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
        let assignments = [class.assignment.clone()].into_iter().chain(earlier);
        let hidden =
            vec![(Field::Number, number.id.number.to_string()), (Field::Confirmed, "yes".into())];
        Self {
            code: class.code(),
            number: number.id.number.into(),
            assignments: assignments.map(|it| (it.clone(), number.results_in(it.id))).collect(),
            lessons: lessons.collect(),
            mistakes: mistakes.take(MISTAKES_SHOWN).collect(),
            games: games.collect(),
            totals: (number.tally, number.player.progress.lessons_done(), number.best_run()),
            form_action: FormAction::post_for_anyone(ctx.urls.class(class.code(), ""), hidden),
            is_clearing: ctx.params().has(Field::Open),
            ctx,
        }
    }
}
