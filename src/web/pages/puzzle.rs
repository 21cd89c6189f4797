//! "Find the winning move." The address holds the puzzle and the answer; the session, the streak.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    coach::{
        analysis::Analysis,
        progress::Progress,
        puzzle::{Answer, Grade, Puzzle},
    },
    game::{Bounds, Move, Rule},
    web::{
        components::{
            board::Board,
            explanation::Explanation,
            form::{Form, Target},
            short_form::ShortForm,
            status::Status,
        },
        context::Context,
        day::{Day, LARGEST_SEED},
        error::AppError,
        fields::{BadInput, Choice, Field, Fields, Scope, setup::rule_fields},
        problem::{Loss, Problem, split, status_of},
        session::PlayerSession,
        urls::Link,
    },
};

const NO_MOVE: &str = "none";

const SCOPE: Scope = Scope {
    reads: &[
        Field::Seed,
        Field::Grade,
        Field::Rule,
        Field::Limit,
        Field::Takes,
        Field::Answer,
        Field::Move,
        Field::Row,
        Field::Take,
    ],
    lacks: &[Field::Rows, Field::Direction],
};

#[derive(Template, WebTemplate)]
#[template(path = "puzzle.html")]
struct PuzzlePage {
    ctx: Context,
    name: String,
    title: String,
    rule: String,
    grade: &'static str,
    status: Status,
    short_form: Option<ShortForm>,
    board: Board,
    target: Target,
    /// Shown once the puzzle has been answered.
    explanation: Option<Explanation>,
    progress: Progress,
    notice: Option<Loss>,
    is_repeat: bool,
    link: Link,
    /// Set once the puzzle has been answered, unless it was the last there is.
    next: Option<Link>,
    analysis: Link,
    /// Each with its label, and whether it is the present kind.
    grades: Vec<(Link, &'static str, bool)>,
    rules: Vec<(Link, &'static str, bool)>,
}

pub fn read_puzzle(fields: &Fields, seed: Field, default_seed: u64) -> Result<Puzzle, BadInput> {
    let seed = fields.within(seed, 0..=LARGEST_SEED)?.unwrap_or(default_seed);
    Ok(Puzzle { seed, grade: fields.choice(Field::Grade)?, rules: fields.rules(Bounds::BOARD)? })
}

/// `mv` is the move that `field` holds, unless that says there is none.
fn read_answer(
    fields: &Fields,
    field: Field,
    mv: Result<Move, BadInput>,
    puzzle: Puzzle,
) -> Result<Answer, Problem> {
    if fields.get(field) == Some(NO_MOVE) {
        return Ok(None);
    }
    let mv = mv?;
    puzzle.position().after(mv, puzzle.rules)?;
    Ok(Some(mv))
}

pub async fn show(ctx: Context, session: PlayerSession) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    let puzzle = read_puzzle(&fields, Field::Seed, Day::today().seed())?;
    SCOPE.check(&fields)?;
    let (answer, problem) = if fields.has(Field::Answer) {
        split(read_answer(&fields, Field::Answer, fields.stick(Field::Answer), puzzle))
    } else if fields.has(Field::Move) || fields.has(Field::Take) {
        (None, read_answer(&fields, Field::Move, fields.posted_move(), puzzle).err())
    } else {
        (None, None)
    };
    page(&ctx, session, &fields, puzzle, answer, problem).await
}

pub async fn answer(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    let puzzle = read_puzzle(&fields, Field::Seed, Day::today().seed())?;
    let answer = match read_answer(&fields, Field::Move, fields.posted_move(), puzzle) {
        Ok(answer) => answer,
        Err(problem) => {
            return page(&ctx, session, &fields, puzzle, None, Some(problem)).await;
        }
    };
    let mut progress = session.progress().await?;
    let again = progress.has_answered(puzzle).then_some("yes");
    progress.answer(puzzle, puzzle.is_solved_by(answer));
    session.set_progress(progress).await?;
    let written = answer.map_or(NO_MOVE.into(), |mv| mv.to_string());
    let link = ctx.urls.puzzle(puzzle).with(Field::Answer, written);
    Ok(link.with_some(Field::Again, again).announced().into_response())
}

async fn page(
    ctx: &Context,
    mut session: PlayerSession,
    fields: &Fields,
    puzzle: Puzzle,
    answer: Option<Answer>,
    problem: Option<Problem>,
) -> Result<Response, AppError> {
    let progress = session.progress().await?;
    let t = ctx.t;
    let has_answered = progress.has_answered(puzzle);
    // Someone else's address sets the puzzle, and neither marks nor spoils it.
    let answer = answer.filter(|_| has_answered || session.refuses_cookies());
    let is_repeat = has_answered && (answer.is_none() || fields.has(Field::Again));
    let (position, rules) = (puzzle.position(), puzzle.rules);
    let analysis = Analysis::new(&position, rules);
    let named =
        [(Field::Seed, puzzle.seed.to_string()), (Field::Grade, puzzle.grade.name().into())];
    let hidden = session.hidden(named.into_iter().chain(rule_fields(rules)).collect());
    let target = Target::post(ctx.urls.to("/puzzle"), hidden);
    let today = Day::today();
    let name = if puzzle.seed == today.seed() {
        t.puzzle_of_day(today.name(t))
    } else {
        t.puzzle_numbered(puzzle.seed.to_string())
    };

    let mut news = vec![t.position(&position, rules)];
    let (headline, board) = match answer {
        Some(answer) => {
            let right = puzzle.is_solved_by(answer);
            news.extend(t.comment(answer, right, &analysis));
            let board = Board::still(t, &position, rules).explained(&analysis).picking(answer);
            (if right { t.puzzle_right() } else { t.puzzle_wrong() }, board)
        }
        None => {
            news.push(t.puzzle_question().into());
            let board = Board::still(t, &position, rules).playable(target.clone());
            (t.puzzle_your_move(), board)
        }
    };
    let short_form = ShortForm::is_needed(&position, rules)
        .then(|| ShortForm::new(Form { t, fields, problem: problem.as_ref() }, target.clone()));
    let focus = answer.is_some() || problem.is_some();
    let status = Status {
        error: problem.map(|problem| t.problem(&problem)),
        news,
        latest: None,
        headline: headline.into(),
        focus,
        how: answer.is_none().then(|| board.how()),
    };
    let other = |other: Puzzle, label| (ctx.urls.puzzle(other), label, other == puzzle);
    let next = (has_answered || answer.is_some()).then(|| progress.next_after(puzzle)).flatten();
    let page = PuzzlePage {
        ctx: ctx.clone(),
        title: if focus { format!("{} {name}", status.title()) } else { name.clone() },
        name,
        rule: t.rules(rules),
        grade: t.grade(puzzle.grade),
        status,
        short_form,
        board,
        target,
        explanation: answer.map(|_| Explanation::new(t, &analysis)),
        notice: session.progress_notice(),
        is_repeat,
        link: ctx.urls.puzzle(puzzle),
        next: next.map(|next| ctx.urls.puzzle(next).announced()),
        progress,
        analysis: ctx.urls.analyse(&position, rules),
        grades: Grade::ALL
            .iter()
            .map(|&grade| other(Puzzle { grade, ..puzzle }, t.grade(grade)))
            .collect(),
        rules: Rule::ALL
            .iter()
            .map(|&rule| {
                other(
                    Puzzle {
                        rules: if rule == rules.rule() { rules } else { rules.with_other_rule() },
                        ..puzzle
                    },
                    t.rule(rule),
                )
            })
            .collect(),
    };
    Ok((status_of(&page.status.error), page).into_response())
}
