//! The list of lessons.

use askama::Template;
use askama_web::WebTemplate;

use crate::{
    app::{Browser, players},
    coach::{
        challenge::{Challenges, PASS_MARK},
        curriculum::{Lesson, TRACKS},
    },
    web::{context::Context, error::AppError, middleware::session::SendCookie},
};

#[derive(Template, WebTemplate)]
#[template(path = "learn.html")]
pub struct LearnTemplate {
    ctx: Context,
    several_rows: Track,
    one_row: Track,
    every_game: Track,
    challenges: Challenges,
    has_won_one_row_final: bool,
    /// Of those on one row, the one with the best run.
    row_challenges: Option<Challenges>,
}

struct Track {
    entries: Vec<Entry>,
    /// The first lesson that is not done.
    next: Option<&'static Lesson>,
    has_begun: bool,
}

struct Entry {
    lesson: &'static Lesson,
    standing: String,
    is_done: bool,
}

pub async fn show(ctx: Context, browser: Browser) -> Result<(SendCookie, LearnTemplate), AppError> {
    let player = players::current(&browser).await?;
    let progress = &player.progress;
    let won = |lesson: &Lesson| lesson.exercises.len() - progress.remaining(lesson).len();
    let entry = |lesson: &'static Lesson| Entry {
        lesson,
        standing: ctx.t.lesson_standing(won(lesson), lesson.exercises.len()),
        is_done: won(lesson) == lesson.exercises.len(),
    };
    let [several_rows, one_row, every_game] = TRACKS.map(|lessons| {
        let entries: Vec<Entry> = lessons.iter().map(entry).collect();
        Track {
            next: progress.next_unwon(lessons, 0),
            has_begun: progress.has_begun(lessons),
            entries,
        }
    });
    let page = LearnTemplate {
        ctx: ctx.with_visitor(browser.visitor()),
        challenges: player.challenges(None),
        has_won_one_row_final: progress.has_won_one_row_final,
        row_challenges: player
            .challenges
            .iter()
            .filter(|it| it.limit().is_some())
            .max_by_key(|it| (it.has_passed(), it.best()))
            .cloned(),
        several_rows,
        one_row,
        every_game,
    };
    Ok((SendCookie::No, page))
}
