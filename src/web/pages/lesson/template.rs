//! What a lesson's page shows.

use askama::Template;
use askama_web::WebTemplate;

use super::{
    exercise::CurrentExercise,
    pictures::{WrongMove, worked_example},
};
use crate::{
    coach::{
        analysis::{Analysis, Phase},
        curriculum::{ExplanationStyle, Lesson, Topic},
        progress::Progress,
    },
    game::Game,
    i18n::Messages,
    play::View,
    web::{
        components::{
            board::Board,
            explanation::BinaryTable,
            form::Target,
            game_screen::GameScreen,
            picture::Picture,
            status::{Status, recent_moves},
        },
        context::Context,
        messages::lesson::LessonText,
        params::Field,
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
    /// The form that asks who should start.
    choose: Option<Target>,
    is_one_row: bool,
    /// How the move that was just tried would have gone.
    wrong: Vec<Picture>,
    worked: Vec<Picture>,
    /// Whether the worked example comes before the board, as it does when it is first met.
    is_worked_first: bool,
    table: Option<BinaryTable>,
    steps: Vec<StepLink>,
    is_won: bool,
    /// Set once this exercise is won, if the lesson has another that is not.
    next_step: Option<Link>,
    next_lesson: Option<&'static Lesson>,
}

struct StepLink {
    link: Link,
    is_current: bool,
    is_won: bool,
}

impl LessonTemplate {
    pub fn new(ctx: Context, exercise: &CurrentExercise, progress: &Progress) -> Self {
        let &CurrentExercise { track, index, lesson, step, ref attempt, tried, .. } = exercise;
        let (t, is_asking) = (ctx.t, exercise.is_asking());
        let unplayed = Game::new(attempt.game().start().clone(), attempt.game().rules());
        let game = if is_asking { &unplayed } else { attempt.game() };
        let (view, is_won) = (View::against_computer(attempt.learner()), game.is_over());
        let analysis = Analysis::new(game.position(), game.rules());
        let wrong =
            tried.filter(|_| !is_asking).and_then(|mv| WrongMove::new(t, game, mv, lesson.style));

        // Without a cookie no win is saved, so the only way is forwards.
        let is_saved = progress.has_won(lesson, step);
        let unwon = progress.remaining(lesson);
        let next_step =
            unwon.iter().find(|&&number| number > step).or(unwon.first().filter(|_| is_saved));
        let next_lesson =
            if is_saved { progress.next_unwon(track, index + 1) } else { track.get(index + 1) };

        let mut screen = GameScreen::of_game(&ctx, game, view, &recent_moves(game, view), None);
        screen.status.focus = ctx.params().has(Field::Step);
        add_guidance(t, &mut screen.status, exercise, &analysis, wrong.as_ref());
        if is_won && next_step.is_none() {
            screen.status.sentences.push(t.lesson_idea_below().into());
        }
        let is_one_row = lesson.style >= ExplanationStyle::Row;
        if is_one_row && is_won && is_saved && next_lesson.is_none() {
            screen.status.sentences.push(t.school_done().into());
            screen.board.show_trophy(t.school_done());
        }
        if !is_asking && !is_won {
            let hidden = exercise.fields().collect();
            screen.accept_moves(Some(Target::post(&ctx, ctx.urls.lesson(lesson), hidden)));
            // A lesson has no room to spare, so only the keyboard shows the short form.
            screen.has_short_form_place = false;
        }
        add_marks(&mut screen.board, exercise, &analysis);

        let step_link =
            |number: usize| ctx.urls.lesson(lesson).with(Field::Step, number).at_status();
        let has_worked_example = matches!(lesson.topic, Topic::Balance | Topic::Cover);
        Self {
            lesson: t.lesson(lesson),
            number: index + 1,
            lessons: track.len(),
            choose: is_asking.then(|| {
                Target::post(&ctx, ctx.urls.lesson(lesson), vec![(Field::Step, step.to_string())])
            }),
            is_one_row,
            wrong: wrong.map(|wrong| wrong.pictures).unwrap_or_default(),
            worked: if has_worked_example { worked_example(t) } else { Vec::new() },
            is_worked_first: lesson.topic == Topic::Balance && !screen.status.focus,
            table: (lesson.style == ExplanationStyle::Binary && !is_won)
                .then(|| BinaryTable::new(t, &analysis).without_nim_sum()),
            steps: (1..=lesson.exercises.len())
                .map(|number| StepLink {
                    link: step_link(number),
                    is_current: number == step,
                    is_won: progress.has_won(lesson, number),
                })
                .collect(),
            is_won,
            next_step: next_step.filter(|_| is_won).map(|&number| step_link(number)),
            next_lesson,
            screen,
            ctx,
        }
    }
}

/// Adds what the learner is asked, or why their last answer was wrong.
fn add_guidance(
    t: &Messages,
    status: &mut Status,
    exercise: &CurrentExercise,
    analysis: &Analysis,
    wrong: Option<&WrongMove>,
) {
    let &CurrentExercise { lesson, step, ref attempt, starter, .. } = exercise;
    let is_at_start =
        attempt.learner_moves().is_empty() && (exercise.is_asking() || starter.is_none());
    let mut prompt = is_at_start.then(|| t.lesson(lesson).prompts[step - 1]);
    // These lessons change the rule from one board to the next.
    if is_at_start && lesson.style >= ExplanationStyle::Row {
        status.sentences.insert(0, t.rules(analysis.rules) + ".");
    }
    if exercise.is_asking() {
        status.sentences.extend(starter.map(|_| t.why_not_that_starter(analysis)));
        status.headline = t.lesson_who_starts().into();
    } else if let Some(wrong) = wrong {
        let rows = t.position(&analysis.position, analysis.rules);
        status.sentences = vec![wrong.reason.clone(), t.lesson_go_back().into(), rows];
        (status.headline, status.latest) = (t.lesson_try_again().into(), None);
        prompt.get_or_insert(t.reminder(lesson.style, analysis.rules));
    } else if lesson.style == ExplanationStyle::Balance
        && analysis.phase == Phase::Xor
        && !attempt.game().is_over()
    {
        status.sentences.push(t.lesson_unpaired(t.odd_columns(analysis.nim_sum)));
    }
    if lesson.style == ExplanationStyle::Safe && !attempt.game().is_over() {
        status.sentences.extend(t.traps(&Vec::from_iter(analysis.safe()), analysis.rules));
    }
    status.sentences.extend(prompt.map(String::from));
}

/// Marks the board with as much theory as the lesson has reached.
fn add_marks(board: &mut Board, exercise: &CurrentExercise, analysis: &Analysis) {
    let chose_wrongly = exercise.is_asking() && exercise.starter.is_some();
    match exercise.lesson.style {
        ExplanationStyle::Sticks | ExplanationStyle::Row => {}
        ExplanationStyle::Safe => board.mark_safe_numbers(analysis),
        ExplanationStyle::Groups if !chose_wrongly => board.show_groups(0),
        ExplanationStyle::Groups | ExplanationStyle::Balance | ExplanationStyle::Binary => {
            board.show_groups(analysis.nim_sum);
        }
    }
}
