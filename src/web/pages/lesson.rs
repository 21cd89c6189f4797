//! One lesson. The address holds the moves so far, so Back and a second tab cannot go wrong, and
//! the session holds only which exercises have been won.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    http::Uri,
    response::{IntoResponse, Response},
};

use crate::{
    coach::{
        analysis::{Analysis, Phase},
        lessons::{Attempt, LADDER, Lens, Lesson, Refutation},
        progress::Progress,
    },
    game::{Move, notation::read_move},
    web::{
        App,
        error::{Error, status_of},
        fields::{Fault, Field, Fields, Scope},
        parts::{
            board::Board,
            explanation::BinaryTable,
            form::Problem,
            status::{Status, recent_moves},
        },
        session::Visitor,
        urls::{Link, Urls},
        wording::{self, lesson as words},
    },
};

const SCOPE: Scope = Scope {
    reads: &[Field::Step, Field::Moves, Field::Move, Field::Tried],
    lacks: &[Field::Rows, Field::Rule, Field::Limit],
};

#[derive(Template, WebTemplate)]
#[template(path = "lesson.html")]
struct LessonPage {
    urls: &'static Urls,
    lesson: &'static Lesson,
    number: usize,
    lessons: usize,
    /// `None` on arrival, when the lesson's name is title enough.
    news: Option<String>,
    rule: String,
    status: Status,
    board: Board,
    table: Option<BinaryTable>,
    steps: Vec<StepLink>,
    is_won: bool,
    /// Set once this exercise is won, unless it is the lesson's last.
    next_step: Option<Link>,
    next_lesson: Option<&'static Lesson>,
    notice: Option<&'static str>,
}

struct StepLink {
    link: Link,
    is_current: bool,
    is_won: bool,
}

/// Where a learner is: the lesson, the exercise (counted from 1) and the moves made in it.
struct Place {
    index: usize,
    lesson: &'static Lesson,
    step: usize,
    attempt: Attempt,
}

impl Place {
    fn read(uri: &Uri, fields: &Fields, progress: &Progress) -> Result<Self, Error> {
        let name = uri.path().rsplit('/').next();
        let index = LADDER
            .iter()
            .position(|lesson| Some(lesson.name.as_str()) == name)
            .ok_or(Error::NotFound)?;
        let lesson = &LADDER[index];
        let step = match fields.within(Field::Step, 1..=lesson.exercises.len() as u64)? {
            Some(step) => step as usize,
            None => progress.remaining(lesson).first().copied().unwrap_or(1),
        };
        let mut attempt = Attempt::new(&lesson.exercises[step - 1]);
        for written in fields.get(Field::Moves).unwrap_or_default().split_terminator('.') {
            read_move(written)
                .and_then(|mv| attempt.play(mv).ok())
                .ok_or_else(|| fields.bad(Field::Moves, Fault::NotAMove))?;
        }
        Ok(Self { index, lesson, step, attempt })
    }

    fn legal_move(&self, fields: &Fields) -> Result<Move, Problem> {
        let (mv, game) = (fields.stick(Field::Move)?, self.attempt.game());
        game.position().after(mv, game.rules())?;
        Ok(mv)
    }

    fn moves(&self) -> String {
        self.attempt.learner_moves().iter().map(Move::to_string).collect::<Vec<_>>().join(".")
    }

    fn link(&self, urls: &Urls) -> Link {
        urls.lesson(self.lesson).with(Field::Step, self.step).with(Field::Moves, self.moves())
    }
}

pub async fn show(
    State(app): State<&'static App>,
    mut visitor: Visitor,
    uri: Uri,
    fields: Fields,
) -> Result<Response, Error> {
    SCOPE.check(&fields)?;
    let progress = visitor.progress().await?;
    let mut place = Place::read(&uri, &fields, &progress)?;
    // Someone else's address, or one from before "Forget me", must not claim a win.
    let is_kept = progress.has_won(place.lesson, place.step) || visitor.refuses_cookies();
    if place.attempt.game().is_over() && !is_kept {
        place.attempt = Attempt::new(&place.lesson.exercises[place.step - 1]);
    }
    let problem = fields.has(Field::Move).then(|| place.legal_move(&fields).err()).flatten();
    Ok(page(&app.urls, &visitor, &progress, &place, &fields, problem))
}

pub async fn play(
    State(app): State<&'static App>,
    mut visitor: Visitor,
    uri: Uri,
    fields: Fields,
) -> Result<Response, Error> {
    let mut progress = visitor.progress().await?;
    let mut place = Place::read(&uri, &fields, &progress)?;
    let mv = match place.legal_move(&fields) {
        Ok(mv) => mv,
        Err(problem) => {
            return Ok(page(&app.urls, &visitor, &progress, &place, &fields, Some(problem)));
        }
    };
    let tried = place.attempt.play(mv).is_err().then_some(mv);
    if place.attempt.game().is_over() {
        progress.win_exercise(place.lesson, place.step);
        visitor.keep_progress(progress).await?;
    }
    Ok(place.link(&app.urls).with_some(Field::Tried, tried).announced().into_response())
}

/// Why `mv` loses, if it is a legal move that does.
fn reason(place: &Place, mv: Move) -> Option<String> {
    let game = place.attempt.game();
    let after = Analysis::new(&game.position().after(mv, game.rules()).ok()?, game.rules());
    after.mover_wins.then(|| {
        words::why_it_loses(
            mv,
            &after,
            Refutation::of(&after.position, game.rules()),
            place.lesson.lens,
        )
    })
}

fn page(
    urls: &'static Urls,
    visitor: &Visitor,
    progress: &Progress,
    place: &Place,
    fields: &Fields,
    problem: Option<Problem>,
) -> Response {
    let &Place { index, lesson, step, ref attempt } = place;
    let (game, human) = (attempt.game(), Some(attempt.learner()));
    let hint = Analysis::new(game.position(), game.rules());
    let recent = recent_moves(game, human);
    let (is_won, is_last) = (game.is_over(), step == lesson.exercises.len());

    let mut status = Status::of_game(game, human, &recent);
    let mut latest = recent.last();
    if let Some(reason) = fields.stick(Field::Tried).ok().and_then(|mv| reason(place, mv)) {
        status.news = vec![reason, wording::play::rows_hold(game.position())];
        status.headline = words::TRY_AGAIN.into();
        latest = None;
    } else if is_won {
        status.news.extend(is_last.then(|| words::IDEA_BELOW.into()));
    } else {
        status.news.extend(
            (lesson.lens == Lens::Balance && hint.phase == Phase::Xor)
                .then(|| words::unpaired(hint.nim_sum)),
        );
        status.news.extend(
            attempt.learner_moves().is_empty().then(|| lesson.exercises[step - 1].prompt.clone()),
        );
    }
    status.error = problem.map(|problem| problem.message);
    status.focus = fields.get(Field::Step).is_some();

    let hidden =
        visitor.hidden(vec![(Field::Step, step.to_string()), (Field::Moves, place.moves())]);
    let board =
        Board::of_game(game, human, &recent).playable(game.rules(), urls.lesson(lesson), hidden);
    let step_link = |number: usize| urls.lesson(lesson).with(Field::Step, number).announced();
    let page = LessonPage {
        urls,
        lesson,
        number: index + 1,
        lessons: LADDER.len(),
        news: status.focus.then(|| status.title(latest)),
        rule: wording::play::rules(game.rules()),
        status,
        board: match lesson.lens {
            Lens::Sticks => board,
            Lens::Groups => board.grouped(0),
            Lens::Balance | Lens::Binary => board.grouped(hint.nim_sum),
        },
        table: (lesson.lens == Lens::Binary && !is_won)
            .then(|| BinaryTable::new(&hint).without_nim_sum()),
        steps: (1..=lesson.exercises.len())
            .map(|number| StepLink {
                link: step_link(number),
                is_current: number == step,
                is_won: progress.has_won(lesson, number),
            })
            .collect(),
        is_won,
        next_step: (is_won && !is_last).then(|| step_link(step + 1)),
        next_lesson: LADDER.get(index + 1),
        notice: visitor.progress_notice(),
    };
    (status_of(&page.status.error), page).into_response()
}
