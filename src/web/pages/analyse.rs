//! Any position, as a page and as JSON.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;

use crate::{
    field::Field,
    game::{
        AnyBoard, AnyMove, Bounds, Position, RowsError, Rule, Takes,
        notation::{read_as_thousands, read_list, read_rows},
        sum::Sum,
    },
    i18n::{Html, Messages},
    problem::{Problem, Reason},
    solver::{formula, opponent},
    web::{
        components::{
            board::Board,
            explanation::Explanation,
            form::{Form, TextBox},
            status::Status,
        },
        context::Context,
        error::AppError,
        params::{
            Choice, FromParams, RawParams,
            board::{default_rows, names_a_sum, read_sum, rules_for, with_a_move},
        },
        urls::Link,
    },
};

pub struct Params {
    board: AnyBoard,
    /// Where a walk through a game of Nim began, if this is not its first step.
    start: Option<Position>,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.accept(&Field::PLAYERS);
        if let Some(sum) = read_sum(raw, Bounds::ANY)? {
            let board = AnyBoard::Sum(sum);
            let board = if raw.has(Field::Over) { board } else { with_a_move(raw, board)? };
            return Ok(Self { board, start: None });
        }
        let position = match raw.rows(Bounds::ANY) {
            // The last stick's link leads to an empty board, which only a link may ask for.
            Err(Problem::Invalid { reason: Reason::Rows(RowsError::NoSticks), typed, .. })
                if raw.has(Field::Over) =>
            {
                Position::of(vec![0; typed.split(',').count().min(Bounds::ANY.rows)])
            }
            rows => rows?.unwrap_or_else(|| default_rows(raw)),
        };
        if let Some(params) = Self::parse_count_under_way(raw, &position)? {
            return Ok(params);
        }
        let start = raw.get(Field::Start).and_then(|text| read_rows(text, Bounds::ANY).ok());
        let start = start.filter(|start| {
            start.rows().len() == position.rows().len() && start.total() >= position.total()
        });
        let rules = rules_for(raw, start.as_ref().unwrap_or(&position))?;
        let board = AnyBoard::Nim(position, rules);
        if !board.can_be_solved() {
            return Err(raw.invalid(Field::Rows, Reason::BeyondTheTable));
        }
        Ok(Self { board, start })
    }
}

impl Params {
    /// The form of a count shows its goal in the box, and carries `left` as `GOAL,STICKS`. The
    /// count stays where it was unless the goal is changed.
    fn parse_count_under_way(raw: &RawParams, goal: &Position) -> Result<Option<Self>, Problem> {
        let left = raw.get(Field::Left).and_then(read_list).unwrap_or_default();
        let &[old_goal, sticks] = left.as_slice() else { return Ok(None) };
        let rules = rules_for(raw, goal)?;
        let is_same_count = rules.goal() == Some(old_goal) && sticks <= old_goal;
        Ok((is_same_count && formula::within_reach(goal, rules)).then(|| Self {
            board: AnyBoard::Nim(Position::of([sticks]), rules),
            start: Some(goal.clone()),
        }))
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "analyse.html")]
struct AnalyseTemplate {
    ctx: Context,
    form: Form,
    analysis: Option<Findings>,
    /// The rows as they would be if their separators marked thousands.
    other_reading: Option<Html>,
    rows: TextBox,
    /// The hidden `left` of a count that is under way.
    left: Option<String>,
}

struct Findings {
    /// The page's own, and that of a link's preview.
    titles: (String, String),
    rules: String,
    status: Status,
    board: Option<Board>,
    /// Where this walk through a game began, once it has left there.
    start: Option<Link>,
    /// `None` once the board is empty.
    details: Option<Details>,
}

struct Details {
    explanation: Explanation,
    /// With no winning move and no sticks to choose from, a move that lets the walk go on.
    wait: Option<Html>,
    length: Option<String>,
    /// The verdict under the other rule, where there is one, and the way to it.
    other_rule: Option<(String, Link)>,
    play: Option<Link>,
    grundy: Option<Link>,
    json: Link,
}

pub fn show(ctx: Context, params: Result<Params, Problem>) -> impl IntoResponse {
    let form = Form::new(&ctx, params.as_ref().err().cloned());
    let (params, raw) = (params.ok(), ctx.params());
    let start = params.as_ref().and_then(|params| params.start.clone());
    let mut rows = form.rows(ctx.t.analysis_rows_help());
    // The default rows stay out of the box, or they would join any pins or queen that are typed
    // next.
    if !raw.has(Field::Rows) {
        rows.value.clear();
    }
    // The form refuses an empty board, so at the end it holds the beginning.
    if params
        .as_ref()
        .is_some_and(|params| params.board.nim().is_some_and(|(rows, _)| rows.is_over()))
    {
        rows.value = start.clone().unwrap_or_else(|| default_rows(raw)).to_string();
    }
    let count = params.as_ref().and_then(|it| Some((it.board.rules().goal()?, it.board.size())));
    if let Some((goal, _)) = count {
        rows.value = goal.to_string();
    }
    let left = count
        .filter(|&(goal, sticks)| (1..goal).contains(&sticks))
        .map(|(goal, sticks)| format!("{goal},{sticks}"));
    let other_reading = read_as_thousands(&rows.value)
        .filter(|_| start.is_none() && !names_a_sum(raw))
        .map(|other| {
            let link =
                ctx.urls.analyse(&AnyBoard::Nim(other.clone(), raw.rules().unwrap_or_default()));
            ctx.t.analysis_thousands(
                other.rows().len(),
                ctx.t.all_of(other.rows()),
                link.at_status(),
            )
        });
    let analysis = params.map(|params| analyse(&ctx, params));
    (form.status(), AnalyseTemplate { ctx, form, analysis, other_reading, rows, left })
}

fn analyse(ctx: &Context, Params { ref board, start }: Params) -> Findings {
    let (t, rules) = (ctx.t, board.rules());
    // A count's link names its start already.
    let onward = |board: &AnyBoard, start: Option<&Position>| {
        let start = start.filter(|_| rules.goal().is_none());
        ctx.urls.analyse(board).with_some(Field::Start, start).at_status()
    };
    let follow = |mv| onward(&board.after_legal(mv), start.as_ref().or(board.nim().map(|it| it.0)));
    let is_drawn =
        board.is_playable() && rules.goal().is_none_or(|goal| goal <= Bounds::BOARD.lone);
    let (sentences, headline) = t.analysis_status(board);
    Findings {
        titles: t.analysis_titles(board),
        rules: t.rules_of(board),
        status: Status::new(sentences, headline),
        board: is_drawn.then(|| {
            let mut drawing = Board::new(t, board);
            drawing.mark_winning_moves();
            drawing.show_square_values();
            drawing.add_analysis_links(follow);
            drawing
        }),
        start: start.clone().map(|start| onward(&AnyBoard::Nim(start, rules), None)),
        details: (!board.is_over()).then(|| Details {
            explanation: Explanation::new(t, board).linked(follow),
            wait: (opponent::stalling_moves(board).first())
                .filter(|_| !board.mover_wins() && !is_drawn)
                .map(|&mv| t.analysis_wait(t.move_offered(board, mv), follow(mv))),
            length: board.moves_left().map(|moves| t.analysis_length(moves)),
            other_rule: board.with_other_rule().filter(AnyBoard::can_be_solved).map(|other| {
                let verdict = match other.rules().rule() {
                    Rule::Normal => t.analysis_if_normal(other.mover_wins()),
                    Rule::Misere => t.analysis_if_misere(other.mover_wins()),
                };
                (verdict, onward(&other, start.as_ref()))
            }),
            // A game of counting starts from 0, so it cannot be taken up part-way.
            play: (board.is_playable() && board.total().is_none_or(|total| total == 0))
                .then(|| ctx.urls.play_from(board)),
            // That page gives the values under the normal rule.
            grundy: rules.takes().filter(|_| !board.is_misere()).map(|it| ctx.urls.grundy(it)),
            json: ctx.urls.to("/analyse.json").with_board(board),
        }),
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    parts: Parts<'a>,
    rule: &'static str,
    limit: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    takes: Option<Vec<u64>>,
    nim_sum: u64,
    mover_wins: bool,
    moves_left: Option<u64>,
    winning_moves: Vec<AnyMove>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Parts<'a> {
    Nim { rows: &'a [u64] },
    Sum(&'a Sum),
}

pub async fn json(ctx: Context) -> Result<Response, AppError> {
    let raw = ctx.params().clone();
    // Finding a period can take milliseconds.
    if raw.filled(Field::Takes).is_some() {
        return ctx.state.costly_pages.run(ctx.client(), move || answer(&raw)).await;
    }
    Ok(answer(&raw))
}

fn answer(raw: &RawParams) -> Response {
    match Params::read(raw) {
        Ok(Params { board, .. }) => Json(Answer {
            parts: match &board {
                AnyBoard::Nim(position, _) => Parts::Nim { rows: position.rows() },
                AnyBoard::Sum(sum) => Parts::Sum(sum),
            },
            rule: board.rules().rule().name(),
            limit: board.rules().limit(),
            takes: board.rules().takes().map(Takes::amounts),
            nim_sum: board.nim_sum(),
            mover_wins: board.mover_wins(),
            moves_left: board.moves_left(),
            winning_moves: board.winning_moves(),
        })
        .into_response(),
        Err(error) => {
            let message = Messages::english().problem_by_name(&error).to_string();
            (StatusCode::BAD_REQUEST, Json(serde_json::json!({ "error": message }))).into_response()
        }
    }
}
