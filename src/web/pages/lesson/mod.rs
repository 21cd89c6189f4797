//! One lesson. The address holds the moves so far, so Back and a second tab cannot go wrong, and
//! the session holds only which exercises have been won.

mod pictures;

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    http::Uri,
    response::{IntoResponse, Response},
};

use self::pictures::{WrongMove, worked_example};
use crate::{
    coach::{
        analysis::{Analysis, Phase},
        attempt::Attempt,
        curriculum::{ExplanationStyle, Lesson, Starter, TRACKS, Topic},
        progress::Progress,
    },
    game::{Game, Move, Side, notation::write_moves},
    i18n::Messages,
    play::{First, View},
    web::{
        components::{
            board::Board,
            explanation::BinaryTable,
            form::Target,
            picture::Picture,
            status::{Status, recent_moves},
        },
        context::Context,
        error::AppError,
        fields::{Choice, Fault, Field, Fields, Scope},
        messages::lesson::LessonText,
        problem::{Loss, Problem, status_of},
        session::PlayerSession,
        urls::Link,
    },
};

const SCOPE: Scope = Scope {
    reads: &[Field::Step, Field::First, Field::Moves, Field::Move, Field::Tried],
    lacks: &[Field::Rows, Field::Rule, Field::Limit, Field::Takes],
};

#[derive(Template, WebTemplate)]
#[template(path = "lesson.html")]
struct LessonPage {
    ctx: Context,
    lesson: LessonText<'static>,
    number: usize,
    lessons: usize,
    /// `None` on arrival, when the lesson's name is title enough.
    news: Option<String>,
    rule: String,
    /// The form that asks who should start.
    choose: Option<Target>,
    is_one_row: bool,
    /// How the move that was just tried would have gone.
    wrong: Vec<Picture>,
    worked: Vec<Picture>,
    /// Whether that is to be read before the board, as it is on first meeting it.
    is_worked_first: bool,
    status: Status,
    board: Board,
    table: Option<BinaryTable>,
    steps: Vec<StepLink>,
    is_won: bool,
    /// Set once this exercise is won, if the lesson has another that is not.
    next_step: Option<Link>,
    next_lesson: Option<&'static Lesson>,
    notice: Option<Loss>,
}

struct StepLink {
    link: Link,
    is_current: bool,
    is_won: bool,
}

/// Where a learner is: the lesson, the exercise (counted from 1) and the moves made in it.
struct Place {
    track: &'static [Lesson],
    index: usize,
    lesson: &'static Lesson,
    step: usize,
    attempt: Attempt,
    /// Who the learner says should start, where they are asked.
    chosen: Option<First>,
}

impl Place {
    fn read(uri: &Uri, fields: &Fields, progress: &Progress) -> Result<Self, AppError> {
        let name = uri.path().rsplit('/').next();
        let find = |track: &'static [Lesson]| {
            Some((track, track.iter().position(|lesson| Some(lesson.name) == name)?))
        };
        let (track, index) = TRACKS.into_iter().find_map(find).ok_or(AppError::NotFound)?;
        let lesson = &track[index];
        let step = match fields.within(Field::Step, 1..=lesson.exercises.len() as u64)? {
            Some(step) => step as usize,
            None => progress.remaining(lesson).first().copied().unwrap_or(1),
        };
        let mut attempt = Attempt::new(&lesson.exercises[step - 1]);
        for mv in fields.moves()? {
            attempt.play(mv).map_err(|_| fields.bad(Field::Moves, Fault::NotAMove))?;
        }
        let chosen = fields.optional_choice(Field::First)?;
        Ok(Self { track, index, lesson, step, attempt, chosen })
    }

    /// Whether the learner has yet to say, rightly, who should start.
    fn is_asking(&self) -> bool {
        let right =
            if self.attempt.learner() == Side::First { First::You } else { First::Computer };
        self.lesson.exercises[self.step - 1].starter == Starter::Asked && self.chosen != Some(right)
    }

    fn legal_move(&self, fields: &Fields) -> Result<Move, Problem> {
        let (mv, game) = (fields.stick(Field::Move)?, self.attempt.game());
        game.position().after(mv, game.rules())?;
        Ok(mv)
    }

    fn moves(&self) -> String {
        write_moves(self.attempt.learner_moves().into_iter())
    }

    fn link(&self, ctx: &Context) -> Link {
        ctx.urls
            .lesson(self.lesson)
            .with(Field::Step, self.step)
            .with_some(Field::First, self.chosen.map(First::name))
            .with(Field::Moves, self.moves())
    }
}

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    uri: Uri,
) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    SCOPE.check(&fields)?;
    let progress = session.progress().await?;
    let mut place = Place::read(&uri, &fields, &progress)?;
    // Someone else's address, or one from before "Forget me", must not claim a win.
    let is_kept = progress.has_won(place.lesson, place.step) || session.refuses_cookies();
    if place.attempt.game().is_over() && !is_kept {
        place.attempt = Attempt::new(&place.lesson.exercises[place.step - 1]);
    }
    let problem = fields.has(Field::Move).then(|| place.legal_move(&fields).err()).flatten();
    Ok(page(&ctx, &session, &progress, &place, &fields, problem))
}

pub async fn play(
    ctx: Context,
    mut session: PlayerSession,
    uri: Uri,
) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    let mut progress = session.progress().await?;
    let mut place = Place::read(&uri, &fields, &progress)?;
    let mv = match place.legal_move(&fields) {
        Ok(mv) => mv,
        Err(problem) => {
            return Ok(page(&ctx, &session, &progress, &place, &fields, Some(problem)));
        }
    };
    let tried = place.attempt.play(mv).is_err().then_some(mv);
    if place.attempt.game().is_over() {
        progress.win_exercise(place.lesson, place.step);
        session.set_progress(progress).await?;
    }
    Ok(place.link(&ctx).with_some(Field::Tried, tried).announced().into_response())
}

/// What has happened on the board that is shown, and what the learner is asked.
fn announce(
    t: &Messages,
    place: &Place,
    game: &Game,
    analysis: &Analysis,
    wrong: Option<&WrongMove>,
) -> Status {
    let &Place { lesson, step, ref attempt, chosen, .. } = place;
    let view = View::against_computer(attempt.learner());
    let mut status = Status::of_game(t, game, view, &recent_moves(game, view));
    let is_at_start = attempt.learner_moves().is_empty() && (place.is_asking() || chosen.is_none());
    let mut prompt = is_at_start.then(|| t.lesson(lesson).prompts[step - 1]);
    if place.is_asking() {
        status.news.extend(chosen.map(|_| t.why_not_that_starter(analysis)));
        status.headline = t.lesson_who_starts().into();
    } else if let Some(wrong) = wrong {
        let rows = t.position(game.position(), game.rules());
        status.news = vec![wrong.reason.clone(), t.lesson_go_back().into(), rows];
        (status.headline, status.latest) = (t.lesson_try_again().into(), None);
        prompt.get_or_insert(t.reminder(lesson.style, game.rules()));
    } else if lesson.style == ExplanationStyle::Balance
        && analysis.phase == Phase::Xor
        && !game.is_over()
    {
        status.news.push(t.lesson_unpaired(t.odd_columns(analysis.nim_sum)));
    }
    status.news.extend(prompt.map(String::from));
    status
}

fn page(
    ctx: &Context,
    session: &PlayerSession,
    progress: &Progress,
    place: &Place,
    fields: &Fields,
    problem: Option<Problem>,
) -> Response {
    let &Place { track, index, lesson, step, ref attempt, chosen } = place;
    let unplayed = Game::new(attempt.game().start().clone(), attempt.game().rules());
    let is_asking = place.is_asking();
    let (t, game, view) = (
        ctx.t,
        if is_asking { &unplayed } else { attempt.game() },
        View::against_computer(attempt.learner()),
    );
    let analysis = Analysis::new(game.position(), game.rules());
    let recent = recent_moves(game, view);
    let is_won = game.is_over();
    // With no cookie nothing is kept, so all that can be done is to go forwards.
    let is_kept = progress.has_won(lesson, step);
    let unwon = progress.remaining(lesson);
    let next_step =
        unwon.iter().find(|&&number| number > step).or(unwon.first().filter(|_| is_kept));
    let next_lesson =
        if is_kept { progress.next_unwon(track, index + 1) } else { track.get(index + 1) };
    let tried = fields.stick(Field::Tried).ok().filter(|_| !is_asking);
    let wrong = tried.and_then(|mv| WrongMove::new(t, game, mv, lesson.style));

    let mut status = announce(t, place, game, &analysis, wrong.as_ref());
    status.news.extend((is_won && next_step.is_none()).then(|| t.lesson_idea_below().into()));
    status.error = problem.map(|problem| t.problem(&problem));
    status.focus = fields.get(Field::Step).is_some();

    let hidden = [(Field::Step, step.to_string()), (Field::Moves, place.moves())]
        .into_iter()
        .chain(chosen.map(|chosen| (Field::First, chosen.name().into())));
    let target = Target::post(ctx.urls.lesson(lesson), session.hidden(hidden.collect()));
    let board = Board::of_game(t, game, view, &recent);
    let board = if is_asking { board } else { board.playable(target) };
    let choice = vec![(Field::Step, step.to_string())];
    let step_link = |number: usize| ctx.urls.lesson(lesson).with(Field::Step, number).announced();
    let page = LessonPage {
        ctx: ctx.clone(),
        lesson: t.lesson(lesson),
        number: index + 1,
        lessons: track.len(),
        news: status.focus.then(|| status.title()),
        rule: t.rules(game.rules()),
        choose: is_asking.then(|| Target {
            method: "get",
            action: ctx.urls.lesson(lesson).announced(),
            hidden: choice,
        }),
        is_one_row: lesson.style >= ExplanationStyle::Row,
        wrong: wrong.map(|wrong| wrong.pictures).unwrap_or_default(),
        worked: if matches!(lesson.topic, Topic::Balance | Topic::Cover) {
            worked_example(t)
        } else {
            Vec::new()
        },
        is_worked_first: lesson.topic == Topic::Balance && !status.focus,
        status,
        board: match lesson.style {
            ExplanationStyle::Sticks | ExplanationStyle::Row => board,
            ExplanationStyle::Safe => board.with_safe_numbers(&analysis),
            ExplanationStyle::Groups if !(is_asking && chosen.is_some()) => board.grouped(0),
            ExplanationStyle::Groups | ExplanationStyle::Balance | ExplanationStyle::Binary => {
                board.grouped(analysis.nim_sum)
            }
        },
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
        notice: session.progress_notice(),
    };
    (status_of(&page.status.error), page).into_response()
}
