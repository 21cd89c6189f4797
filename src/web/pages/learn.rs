//! The ladder of lessons.

use askama::Template;
use askama_web::WebTemplate;

use crate::{
    coach::{
        challenge::{Challenges, PASS_MARK},
        curriculum::{Lesson, TRACKS},
    },
    web::{context::Context, error::AppError, problem::Loss, session::PlayerSession},
};

#[derive(Template, WebTemplate)]
#[template(path = "learn.html")]
pub struct LearnPage {
    ctx: Context,
    notice: Option<Loss>,
    several_rows: Track,
    one_row: Track,
    challenges: Challenges,
}

struct Track {
    rungs: Vec<Rung>,
    /// The first lesson that is not done.
    next: Option<&'static Lesson>,
    has_begun: bool,
}

struct Rung {
    lesson: &'static Lesson,
    standing: String,
    is_done: bool,
}

pub async fn show(ctx: Context, mut session: PlayerSession) -> Result<LearnPage, AppError> {
    let progress = session.progress().await?;
    let won = |lesson: &Lesson| lesson.exercises.len() - progress.remaining(lesson).len();
    let rung = |lesson: &'static Lesson| Rung {
        lesson,
        standing: ctx.t.lesson_standing(won(lesson), lesson.exercises.len()),
        is_done: won(lesson) == lesson.exercises.len(),
    };
    let [several_rows, one_row] = TRACKS.map(|lessons| {
        let rungs: Vec<Rung> = lessons.iter().map(rung).collect();
        Track {
            next: progress.next_unwon(lessons, 0),
            has_begun: lessons.iter().any(|lesson| won(lesson) > 0),
            rungs,
        }
    });
    let challenges = session.challenges().await?;
    Ok(LearnPage { ctx, challenges, notice: session.loss(), several_rows, one_row })
}
