//! What a lesson's page shows round its exercise.

use askama::Template;
use askama_web::WebTemplate;

use super::{
    current::CurrentExercise,
    view::{ExerciseView, LARGEST_ANSWER, Question},
};
use crate::{
    coach::{
        curriculum::{Topic, Track},
        progress::Progress,
    },
    field::Field,
    web::{
        components::{form::FormAction, game_screen::GameScreen, picture::Picture},
        context::Context,
        messages::lesson::LessonText,
        pages::learn::after_track,
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "lesson.html")]
pub struct LessonTemplate {
    ctx: Context,
    screen: GameScreen,
    lesson: LessonText<'static>,
    number: usize,
    lessons: usize,
    how: String,
    question: Option<(Question, FormAction)>,
    wrong: Vec<String>,
    worked: Vec<Picture>,
    /// Whether the worked example comes before the board, as it does when it is first met.
    is_worked_first: bool,
    table: Option<String>,
    facts: Vec<String>,
    steps: Vec<StepLink>,
    /// Whether every exercise of the lesson is won.
    is_done: bool,
    /// Where to go once this exercise is won, with its label.
    onward: Option<(String, Link)>,
    all_lessons: Link,
}

struct StepLink {
    link: Link,
    is_current: bool,
    is_won: bool,
}

impl LessonTemplate {
    pub fn new(
        ctx: Context,
        current: CurrentExercise,
        shown: ExerciseView,
        progress: &Progress,
    ) -> Self {
        let (t, CurrentExercise { track, index, lesson, step, .. }) = (ctx.t, current);
        let ExerciseView { mut screen, how, question, wrong, worked, table, facts, is_won } = shown;
        // Without a cookie no win is saved, so the only way is forwards.
        let is_saved = progress.has_won(lesson, step);
        let unwon = progress.remaining(lesson);
        let next_step =
            unwon.iter().find(|&&number| number > step).or(unwon.first().filter(|_| is_saved));
        let next_lesson =
            if is_saved { progress.next_unwon(track, index + 1) } else { track.get(index + 1) };
        let is_done = is_won && next_step.is_none();

        screen.status.focus = ctx.params().has(Field::Step);
        // A lesson has no room to spare, so only the keyboard shows the short form.
        screen.has_short_form_place = false;
        screen.status.sentences.extend(is_done.then(|| t.lesson_idea_below().into()));
        // The track on several rows ends with its final test instead.
        if is_won && is_saved && next_lesson.is_none() && lesson.track() != Track::SeveralRows {
            screen.status.sentences.push(t.school_done().into());
            screen.board.show_trophy(t.school_done());
        }

        let step_link =
            |number: usize| ctx.urls.lesson(lesson).with(Field::Step, number).at_status();
        let onward = match (next_step, next_lesson) {
            (Some(&number), _) => (t.challenge_next().into(), step_link(number)),
            (None, Some(next)) => (t.lesson_next(t.lesson(next).title), ctx.urls.lesson(next)),
            (None, None) => {
                let (label, link) = after_track(&ctx, lesson.track());
                (label.into(), link)
            }
        };
        let step_of = |number| StepLink {
            link: step_link(number),
            is_current: number == step,
            is_won: progress.has_won(lesson, number),
        };
        Self {
            lesson: t.lesson(lesson),
            number: index + 1,
            lessons: track.len(),
            how,
            question: question.map(|question| (question, current.question_form(&ctx))),
            wrong,
            worked,
            is_worked_first: lesson.topic == Topic::Balance && !screen.status.focus,
            table,
            facts,
            steps: (1..=lesson.exercises.len()).map(step_of).collect(),
            is_done,
            onward: is_won.then_some(onward),
            all_lessons: ctx.urls.lessons(track),
            screen,
            ctx,
        }
    }
}
