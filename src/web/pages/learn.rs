//! The ladder of lessons.

use askama::Template;
use askama_web::WebTemplate;

use crate::{
    coach::ladder::{LADDER, Lesson},
    web::{edition::Site, error::Error, problem::Loss, visitor::Visitor},
};

#[derive(Template, WebTemplate)]
#[template(path = "learn.html")]
pub struct LearnPage {
    site: Site,
    notice: Option<Loss>,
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

pub async fn show(site: Site, mut visitor: Visitor) -> Result<LearnPage, Error> {
    let progress = visitor.progress().await?;
    let won = |lesson: &Lesson| lesson.exercises.len() - progress.remaining(lesson).len();
    let rung = |lesson: &'static Lesson| Rung {
        lesson,
        standing: site.t.lesson_standing(won(lesson), lesson.exercises.len()),
        is_done: won(lesson) == lesson.exercises.len(),
    };
    let rungs: Vec<Rung> = LADDER.iter().map(rung).collect();
    Ok(LearnPage {
        site,
        notice: visitor.loss(),
        next: rungs.iter().find(|rung| !rung.is_done).map(|rung| rung.lesson),
        has_begun: LADDER.iter().any(|lesson| won(lesson) > 0),
        rungs,
    })
}
