//! Any position, as a page and as JSON.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;

use crate::{
    coach::analysis::Analysis,
    game::{
        Bounds, Position, RowsError, Rules,
        notation::{read_as_thousands, read_rows},
    },
    play::Setup,
    solver::{self, opponent},
    web::{
        App,
        error::{Error, status_of},
        fields::{BadInput, Choice, Fault, Field, Fields, Scope},
        parts::{
            board::Board,
            explanation::Explanation,
            form::{Problem, Radios, TextBox, split},
            status::Status,
        },
        urls::{Link, Urls},
        wording::{self, hint as words},
    },
};

const SCOPE: Scope = Scope {
    reads: &[Field::Rows, Field::Rule, Field::Limit, Field::Start, Field::Over],
    lacks: &[Field::Seed],
};

#[derive(Template, WebTemplate)]
#[template(path = "analyse.html")]
struct AnalysePage {
    urls: &'static Urls,
    problem: Option<Problem>,
    analysis: Option<Findings>,
    /// The rows as they would be if their separators marked thousands.
    other_reading: Option<(String, Link)>,
    rows: TextBox,
    rule: Radios,
    limit: TextBox,
}

struct Findings {
    title: String,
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
    wait: Option<(String, Link)>,
    length: Option<String>,
    other_rule: &'static str,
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

pub async fn page(State(app): State<&'static App>, fields: Fields) -> Result<Response, Error> {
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
    // The form refuses an empty board, so at the end it holds the beginning.
    let rows = match &asked {
        Some((position, _)) if position.is_over() => {
            start.clone().unwrap_or_else(|| Setup::default().rows).to_string()
        }
        _ => fields.typed(Field::Rows, Setup::default().rows),
    };
    let other_reading = read_as_thousands(&rows).filter(|_| start.is_none()).map(|other| {
        let rules = fields.rules(Bounds::ANY).unwrap_or_default();
        (words::other_reading(&other), app.urls.analyse(&other, rules).announced())
    });
    let page = AnalysePage {
        urls: &app.urls,
        analysis: asked.map(|(position, rules)| analyse(&app.urls, &position, rules, start)),
        other_reading,
        rows: TextBox::new(Field::Rows, rows, &problem).help(
            "Up to 64 rows, each of up to a million million sticks, written without separators.",
        ),
        rule: Radios::rule(&fields),
        limit: TextBox::limit(&fields, &problem),
        problem,
    };
    Ok((status_of(&page.problem), page).into_response())
}

fn analyse(urls: &Urls, position: &Position, rules: Rules, start: Option<Position>) -> Findings {
    let hint = Analysis::new(position, rules);
    let other = rules.with_other_rule();
    let follow = |mv| {
        let link = urls.analyse(&position.after_legal(mv), rules);
        link.with(Field::Start, start.as_ref().unwrap_or(position)).announced()
    };
    let headline = if position.is_over() {
        words::ended(rules.rule())
    } else {
        words::verdict(hint.mover_wins)
    };
    Findings {
        title: words::analysis_title(&hint),
        rules: wording::play::rules(rules),
        status: Status {
            news: vec![wording::play::rows_hold(position)],
            headline: headline.into(),
            ..Status::default()
        },
        board: position
            .fits_board()
            .then(|| Board::still(position).marking(&hint.moves()).linked(rules, follow)),
        start: start.as_ref().map(|start| urls.analyse(start, rules).announced()),
        details: (!position.is_over()).then(|| Details {
            explanation: Explanation::new(&hint).linked(follow),
            wait: opponent::wait(position)
                .filter(|_| !hint.mover_wins && !position.fits_board())
                .map(|mv| (words::take(mv), follow(mv))),
            length: solver::moves_left(position, rules).map(words::length),
            other_rule: words::other_rule(other.rule(), solver::mover_wins(position, other)),
            other_rule_link: urls
                .analyse(position, other)
                .with_some(Field::Start, start.as_ref())
                .announced(),
            play: position.fits_board().then(|| urls.play_from(position, rules)),
            json: urls.analyse_json(position, rules),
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
    let asked = SCOPE
        .check(&fields)
        .map_err(|stray| wording::problems::stray(&stray))
        .and_then(|()| read(&fields).map_err(|bad| wording::problems::bad_field(&bad)));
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
