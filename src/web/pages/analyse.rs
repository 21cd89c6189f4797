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
    coach::analysis::Analysis,
    field::Field,
    game::{
        Bounds, Position, RowsError, Rule, Rules, Takes,
        notation::{read_as_thousands, read_list, read_rows},
    },
    i18n::{Html, Messages},
    problem::{Problem, Reason},
    solver::{self, formula, opponent},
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
            setup::{default_rows, rules_for},
        },
        urls::Link,
    },
};

pub struct Params {
    position: Position,
    rules: Rules,
    /// Where a walk through the game began, if this is not its first step.
    start: Option<Position>,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.accept(&Field::PLAYERS);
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
        if !formula::within_reach(&position, rules) {
            return Err(raw.invalid(Field::Rows, Reason::BeyondTheTable));
        }
        Ok(Self { position, rules, start })
    }
}

impl Params {
    /// The form of a count shows its goal in the box, and carries `left` as `GOAL,STICKS`. The count
    /// stays where it was unless the goal is changed.
    fn parse_count_under_way(raw: &RawParams, goal: &Position) -> Result<Option<Self>, Problem> {
        let left = raw.get(Field::Left).and_then(read_list).unwrap_or_default();
        let &[old_goal, sticks] = left.as_slice() else { return Ok(None) };
        let rules = rules_for(raw, goal)?;
        let is_same_count = rules.goal() == Some(old_goal) && sticks <= old_goal;
        Ok((is_same_count && formula::within_reach(goal, rules)).then(|| Self {
            position: Position::of([sticks]),
            rules,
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
    /// For the title.
    rows: String,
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
    // The form refuses an empty board, so at the end it holds the beginning.
    if params.as_ref().is_some_and(|params| params.position.is_over()) {
        rows.value = start.clone().unwrap_or_else(|| default_rows(raw)).to_string();
    }
    let count = params.as_ref().and_then(|it| Some((it.rules.goal()?, it.position.total())));
    if let Some((goal, _)) = count {
        rows.value = goal.to_string();
    }
    let left = count
        .filter(|&(goal, sticks)| (1..goal).contains(&sticks))
        .map(|(goal, sticks)| format!("{goal},{sticks}"));
    let other_reading = read_as_thousands(&rows.value).filter(|_| start.is_none()).map(|other| {
        let link = ctx.urls.analyse(&other, raw.rules().unwrap_or_default());
        ctx.t.analysis_thousands(other.rows().len(), ctx.t.all_of(other.rows()), link.at_status())
    });
    let analysis = params.map(|params| analyse(&ctx, params));
    (form.status(), AnalyseTemplate { ctx, form, analysis, other_reading, rows, left })
}

fn analyse(ctx: &Context, Params { ref position, rules, start }: Params) -> Findings {
    let t = ctx.t;
    let analysis = Analysis::new(position, rules);
    let other = rules.with_other_rule();
    // A count's link names its start already.
    let onward = |position: &Position, rules: Rules, start: Option<&Position>| {
        ctx.urls
            .analyse(position, rules)
            .with_some(Field::Start, start.filter(|_| rules.goal().is_none()))
            .at_status()
    };
    let is_drawn =
        start.as_ref().filter(|_| rules.goal().is_some()).unwrap_or(position).fits_board();
    let is_ended = position.is_stuck(rules);
    let has_other = (position.lone_row().is_some() || !other.needs_one_row())
        && formula::within_reach(position, other);
    let follow =
        |mv| onward(&position.after_legal(mv), rules, Some(start.as_ref().unwrap_or(position)));
    let headline = if position.is_over() && rules.goal().is_none() {
        t.analysis_ended(rules.rule() == Rule::Misere)
    } else if position.is_over() {
        t.ending(position, rules)
    } else {
        t.analysis_verdict(analysis.mover_wins)
    };
    let mut sentences = vec![t.position(position, rules)];
    sentences.extend((is_ended && !position.is_over()).then(|| t.ending(position, rules)));
    Findings {
        rows: t.rows_in_brief(position),
        rules: t.rules(rules),
        status: Status::new(sentences, headline),
        board: is_drawn.then(|| {
            let mut board = Board::of_position(t, position, rules);
            board.mark_winning_moves(&analysis);
            board.add_links(follow);
            board
        }),
        start: start.as_ref().map(|start| ctx.urls.analyse(start, rules).at_status()),
        details: (!is_ended).then(|| Details {
            explanation: Explanation::new(t, &analysis).linked(follow),
            wait: opponent::stalling_move(position, rules)
                .filter(|_| !analysis.mover_wins && !is_drawn)
                .map(|mv| {
                    t.analysis_wait(
                        t.move_offered(rules, position.rows()[mv.row - 1], mv),
                        follow(mv),
                    )
                }),
            length: solver::moves_left(position, rules).map(|moves| t.analysis_length(moves)),
            other_rule: has_other.then(|| {
                let verdict = match other.rule() {
                    Rule::Normal => t.analysis_if_normal(solver::mover_wins(position, other)),
                    Rule::Misere => t.analysis_if_misere(solver::mover_wins(position, other)),
                };
                (verdict, onward(position, other, start.as_ref()))
            }),
            // A game of counting starts from 0, so it cannot be taken up part-way.
            play: (position.fits_board()
                && rules.goal().is_none_or(|goal| position.rows() == [goal]))
            .then(|| ctx.urls.play_from(position, rules)),
            // That page gives the values under the normal rule.
            grundy: rules
                .takes()
                .filter(|_| rules.rule() == Rule::Normal)
                .map(|takes| ctx.urls.grundy(takes)),
            json: ctx.urls.analyse_json(position, rules),
        }),
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    rows: &'a [u64],
    rule: &'static str,
    limit: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    takes: Option<Vec<u64>>,
    nim_sum: u64,
    mover_wins: bool,
    moves_left: Option<u64>,
    winning_moves: Vec<AnswerMove>,
}

#[derive(Serialize)]
struct AnswerMove {
    row: usize,
    take: u64,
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
        Ok(Params { position, rules, .. }) => Json(Answer {
            rows: position.rows(),
            rule: rules.rule().name(),
            limit: rules.limit(),
            takes: rules.takes().map(Takes::amounts),
            nim_sum: solver::nim_sum(&position, rules),
            mover_wins: solver::mover_wins(&position, rules),
            moves_left: solver::moves_left(&position, rules),
            winning_moves: solver::winning_moves(&position, rules)
                .iter()
                .map(|mv| AnswerMove { row: mv.row, take: mv.take })
                .collect(),
        })
        .into_response(),
        Err(error) => {
            let message = Messages::english().problem_by_name(&error).to_string();
            (StatusCode::BAD_REQUEST, Json(serde_json::json!({ "error": message }))).into_response()
        }
    }
}
