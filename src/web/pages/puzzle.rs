//! "Find the winning move." The address holds the puzzle and the answer; the player, the streak.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    app::{Browser, players},
    coach::{
        LARGEST_SEED,
        analysis::Analysis,
        progress::Progress,
        puzzle::{Answer, Grade, Puzzle},
    },
    field::Field,
    game::{AnyMove, IllegalMove, Move},
    problem::Problem,
    web::{
        components::{
            explanation::MoveReason, form::FormAction, game_screen::GameScreen, status::Status,
        },
        context::Context,
        error::AppError,
        extract::Input,
        params::{Choice, FromParams, RawParams, board::rule_fields},
        urls::{LabelledLink, Link},
    },
};

/// The answer "there is no winning move", in a form or an address.
const NO_MOVE: &str = "none";

pub struct Params {
    puzzle: Puzzle,
    answer: Option<Answer>,
    /// Whether the puzzle had been answered before this answer.
    is_again: bool,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let puzzle = read_puzzle(raw, Field::Seed, raw.today())?;
        let answer = match raw.get(Field::Answer) {
            None => None,
            Some(NO_MOVE) => Some(None),
            Some(_) => {
                let mv = raw.button(Field::Answer)?.in_row().ok_or(IllegalMove::NoSuchPart)?;
                Some(legal(puzzle, Some(mv))?)
            }
        };
        Ok(Self { puzzle, answer, is_again: raw.has(Field::Again) })
    }
}

pub fn read_puzzle(raw: &RawParams, seed: Field, default_seed: u64) -> Result<Puzzle, Problem> {
    raw.accept(&[Field::First, Field::Hints]);
    let seed = raw.within(seed, 0..=LARGEST_SEED)?.unwrap_or(default_seed);
    Ok(Puzzle { seed, grade: raw.choice(Field::Grade)?, rules: raw.rules()? })
}

fn legal(puzzle: Puzzle, answer: Answer) -> Result<Answer, Problem> {
    if let Some(mv) = answer {
        puzzle.position().after(mv, puzzle.rules)?;
    }
    Ok(answer)
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    Input(params): Input<Params>,
) -> Result<Response, AppError> {
    let progress = players::current(&browser).await?.progress;
    let page = PuzzleTemplate::new(ctx.with_visitor(browser.visitor()), params, progress);
    Ok((page.screen.status_code(), page).into_response())
}

/// A browser that refuses cookies still gets its answer marked.
pub async fn submit(
    ctx: Context,
    browser: Option<Browser>,
    Input(Params { puzzle, .. }): Input<Params>,
) -> Result<Link, AppError> {
    let is_move = ctx.params().get(Field::Move) != Some(NO_MOVE);
    let answer = legal(puzzle, is_move.then(|| Move::parse(ctx.params())).transpose()?)?;
    let written = answer.map_or(NO_MOVE.into(), |mv| mv.to_string());
    let link = ctx.urls.puzzle(puzzle).with(Field::Answer, written);
    let Some(browser) = browser else { return Ok(link.without_cookie(ctx.now).at_status()) };
    let is_again = players::answer_puzzle(&browser, puzzle, answer).await?;
    Ok(link.with_some(Field::Again, is_again.then_some("yes")).at_status())
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    let kept =
        ctx.params().only(&[Field::Seed, Field::Grade, Field::Rule, Field::Limit, Field::Takes]);
    (ctx.t.way_puzzle().into(), ctx.urls.to("/puzzle").with_typed(kept))
}

#[derive(Template, WebTemplate)]
#[template(path = "puzzle.html")]
pub struct PuzzleTemplate {
    ctx: Context,
    screen: GameScreen,
    puzzle: Puzzle,
    name: String,
    /// The form for "there is no winning move", until it has been answered.
    form_action: Option<FormAction>,
    /// Shown once the puzzle has been answered.
    reason: Option<MoveReason>,
    progress: Progress,
    is_repeat: bool,
    /// Set once the puzzle has been answered, unless it was the last there is.
    next: Option<Link>,
    analysis: Link,
    /// Each with its label, and whether it is the present kind.
    grades: Vec<(Link, &'static str, bool)>,
    rules: Vec<(Link, &'static str, bool)>,
}

impl PuzzleTemplate {
    fn new(ctx: Context, Params { puzzle, answer, is_again }: Params, progress: Progress) -> Self {
        let (t, has_answered) = (ctx.t, progress.has_answered(puzzle));
        // An answer in someone else's link is ignored, so that it gives neither the solution nor
        // the credit.
        let answer =
            answer.filter(|&answer| progress.has_given(puzzle, answer) || ctx.refuses_cookies());
        // The day's puzzle shows its first answer when it is opened again, and can still be tried.
        let is_open = answer.is_none();
        let answer = answer
            .or_else(|| progress.kept_answer(puzzle).filter(|&kept| legal(puzzle, kept).is_ok()));
        let analysis = Analysis::new(&puzzle.position(), puzzle.rules);
        let named =
            [(Field::Seed, puzzle.seed.to_string()), (Field::Grade, puzzle.grade.name().into())];
        let hidden = named.into_iter().chain(rule_fields(puzzle.rules)).collect();
        let form_action = FormAction::post(&ctx, ctx.urls.to("/puzzle"), hidden);

        let mut screen = screen(&ctx, puzzle, &analysis, answer);
        screen.accept_moves(is_open.then(|| form_action.clone()));
        let option = |other: Puzzle, label| {
            let is_current = other == puzzle;
            let linked =
                if is_current && !has_answered { puzzle } else { progress.first_like(other) };
            (ctx.urls.puzzle(linked), label, is_current)
        };
        let mut both_rules = [puzzle.rules, puzzle.rules.with_other_rule()];
        both_rules.sort_by_key(|rules| rules.rule() as u8);
        let next =
            (has_answered || answer.is_some()).then(|| progress.next_after(puzzle)).flatten();
        Self {
            screen,
            puzzle,
            name: t.puzzle_name(puzzle, ctx.now),
            form_action: is_open.then_some(form_action),
            reason: answer.map(|mv| MoveReason::new(t, &analysis.board(), mv.map(AnyMove::Row))),
            is_repeat: has_answered && (is_open || is_again),
            next: next.map(|next| ctx.urls.puzzle(next).at_status()),
            analysis: ctx.urls.analyse(&analysis.board()),
            grades: Grade::ALL
                .map(|grade| option(Puzzle { grade, ..puzzle }, t.grade(grade)))
                .into(),
            rules: both_rules
                .map(|rules| option(Puzzle { rules, ..puzzle }, t.rule(rules.rule())))
                .into(),
            progress,
            ctx,
        }
    }
}

fn screen(
    ctx: &Context,
    puzzle: Puzzle,
    analysis: &Analysis,
    answer: Option<Answer>,
) -> GameScreen {
    let (t, position) = (ctx.t, &analysis.position);
    let mut status = Status::new(vec![t.position(position, puzzle.rules)], t.puzzle_your_move());
    status.focus = answer.is_some() && ctx.params().has(Field::Answer) || ctx.problem().is_some();
    let mut screen = GameScreen::of_board(ctx, &analysis.board(), status, ctx.problem());
    match answer {
        Some(answer) => {
            let is_right = puzzle.is_solved_by(answer);
            screen.status.sentences.extend(t.comment(answer, is_right, &analysis.board()));
            screen.status.headline =
                if is_right { t.puzzle_right() } else { t.puzzle_wrong() }.into();
            screen.board.mark_winning_moves();
            screen.board.lift(answer.map(AnyMove::Row));
        }
        None => {
            screen.status.sentences.push(t.puzzle_question().into());
            screen.show_how();
        }
    }
    screen
}
