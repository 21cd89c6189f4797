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
    game::{
        Bounds, Position, RowsError, Rule, Rules,
        notation::{read_as_thousands, read_rows},
    },
    play::Setup,
    solver::{self, opponent},
    web::{
        edition::{Link, Site},
        error::Error,
        fields::{BadInput, Choice, Fault, Field, Fields, Scope},
        parts::{
            board::Board,
            explanation::Explanation,
            form::{Form, Radios, TextBox},
            status::Status,
        },
        problem::{Problem, split, status_of},
    },
    words::{Html, Words},
};

const SCOPE: Scope = Scope {
    reads: &[Field::Rows, Field::Rule, Field::Limit, Field::Start, Field::Over],
    lacks: &[Field::Seed],
};

#[derive(Template, WebTemplate)]
#[template(path = "analyse.html")]
struct AnalysePage {
    site: Site,
    problem: Option<Problem>,
    analysis: Option<Findings>,
    /// The rows as they would be if their separators marked thousands.
    other_reading: Option<Html>,
    rows: TextBox,
    rule: Radios,
    limit: TextBox,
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
    other_rule: String,
    other_rule_link: Link,
    play: Option<Link>,
    json: Link,
}

fn read(fields: &Fields) -> Result<(Position, Rules), BadInput> {
    Ok((
        fields.rows(Bounds::ANY)?.unwrap_or_else(|| Setup::default().rows),
        fields.rules(Bounds::ANY)?,
    ))
}

pub async fn page(site: Site, fields: Fields) -> Result<Response, Error> {
    SCOPE.check(&fields)?;
    let asked = read(&fields).or_else(|bad| match bad.fault {
        // The last stick's link leads to an empty board, which only a link may ask for.
        Fault::Rows(RowsError::NoSticks) if fields.get(Field::Over).is_some() => {
            let rows = bad.typed.split(',').count().min(Bounds::ANY.rows);
            Ok((Position::of(vec![0; rows]), fields.rules(Bounds::ANY)?))
        }
        _ => Err(bad),
    });
    let (asked, problem) = split(asked);
    let start = fields.get(Field::Start).and_then(|text| read_rows(text, Bounds::ANY).ok());
    let form = Form { t: site.t, fields: &fields, problem: problem.as_ref() };
    let mut rows = form.rows(site.t.analysis_rows_help());
    // The form refuses an empty board, so at the end it holds the beginning.
    if asked.as_ref().is_some_and(|(position, _)| position.is_over()) {
        rows.value = start.clone().unwrap_or_else(|| Setup::default().rows).to_string();
    }
    let other_reading = read_as_thousands(&rows.value).filter(|_| start.is_none()).map(|other| {
        let link = site.analyse(&other, fields.rules(Bounds::ANY).unwrap_or_default());
        site.t.analysis_thousands(other.rows().len(), site.t.all_of(other.rows()), link.announced())
    });
    let page = AnalysePage {
        site,
        analysis: asked.map(|(position, rules)| analyse(site, &position, rules, start)),
        other_reading,
        rows,
        rule: form.rule(),
        limit: form.limit(),
        problem,
    };
    Ok((status_of(&page.problem), page).into_response())
}

fn analyse(site: Site, position: &Position, rules: Rules, start: Option<Position>) -> Findings {
    let t = site.t;
    let analysis = Analysis::new(position, rules);
    let other = rules.with_other_rule();
    let follow = |mv| {
        let link = site.analyse(&position.after_legal(mv), rules);
        link.with(Field::Start, start.as_ref().unwrap_or(position)).announced()
    };
    let headline = if position.is_over() {
        t.analysis_ended(rules.rule() == Rule::Misere)
    } else {
        t.analysis_verdict(analysis.mover_wins)
    };
    Findings {
        rows: t.rows_in_brief(position),
        rules: t.rules(rules),
        status: Status { news: vec![t.position(position)], headline, ..Status::default() },
        board: position
            .fits_board()
            .then(|| Board::still(t, position).marking(&analysis.moves()).linked(rules, follow)),
        start: start.as_ref().map(|start| site.analyse(start, rules).announced()),
        details: (!position.is_over()).then(|| Details {
            explanation: Explanation::new(t, &analysis).linked(follow),
            wait: opponent::wait(position)
                .filter(|_| !analysis.mover_wins && !position.fits_board())
                .map(|mv| t.analysis_wait(mv.take, mv.row, follow(mv))),
            length: solver::moves_left(position, rules).map(|moves| t.analysis_length(moves)),
            other_rule: match other.rule() {
                Rule::Normal => t.analysis_if_normal(solver::mover_wins(position, other)),
                Rule::Misere => t.analysis_if_misere(solver::mover_wins(position, other)),
            },
            other_rule_link: site
                .analyse(position, other)
                .with_some(Field::Start, start.as_ref())
                .announced(),
            play: position.fits_board().then(|| site.play_from(position, rules)),
            json: site.analyse_json(position, rules),
        }),
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    rows: &'a [u64],
    rule: &'static str,
    limit: Option<u64>,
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

pub async fn json(fields: Fields) -> Response {
    let t = Words::english();
    let asked = SCOPE.check(&fields).map_err(|stray| t.stray(&stray)).and_then(|()| {
        read(&fields).map_err(|bad| t.bad_input(bad.field.name(), &bad).to_string())
    });
    match asked {
        Ok((position, rules)) => Json(Answer {
            rows: position.rows(),
            rule: rules.rule().name(),
            limit: rules.limit(),
            nim_sum: solver::nim_sum(&position, rules),
            mover_wins: solver::mover_wins(&position, rules),
            moves_left: solver::moves_left(&position, rules),
            winning_moves: solver::winning_moves(&position, rules)
                .iter()
                .map(|mv| AnswerMove { row: mv.row, take: mv.take })
                .collect(),
        })
        .into_response(),
        Err(message) => {
            (StatusCode::BAD_REQUEST, Json(serde_json::json!({ "error": message }))).into_response()
        }
    }
}
