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
    coach::hint::Hint,
    game::{Bounds, Position, RowsError, Rules, notation::Choice},
    play::Setup,
    solver,
    web::{
        App,
        error::status_of,
        fields::{BadInput, Fault, Field, Fields},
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

#[derive(Template, WebTemplate)]
#[template(path = "analyse.html")]
struct AnalysePage {
    urls: &'static Urls,
    problem: Option<Problem>,
    analysis: Option<Analysis>,
    rows: TextBox,
    rule: Radios,
    limit: TextBox,
}

struct Analysis {
    title: String,
    rules: String,
    status: Status,
    board: Option<Board>,
    /// `None` once the board is empty.
    details: Option<Details>,
}

struct Details {
    explanation: Explanation,
    length: Option<String>,
    other_rule: &'static str,
    other_rule_link: Link,
    play: Option<Link>,
    json: Link,
}

fn read(fields: &Fields) -> Result<(Position, Rules), BadInput> {
    Ok((fields.rows(Bounds::ANY)?.unwrap_or_else(|| Setup::default().rows), fields.rules()?))
}

pub async fn page(State(app): State<&'static App>, fields: Fields) -> Response {
    let asked = read(&fields).or_else(|bad| match bad.fault {
        // The last stick's link leads to an empty board, which only a link may ask for.
        Fault::Rows(RowsError::NoSticks) if fields.get(Field::Over).is_some() => {
            let rows = bad.typed.split(',').count().min(Bounds::BOARD.rows);
            Ok((Position::of(vec![0; rows]), fields.rules()?))
        }
        _ => Err(bad),
    });
    let (asked, problem) = split(asked);
    let page = AnalysePage {
        urls: &app.urls,
        analysis: asked.map(|(position, rules)| analyse(&app.urls, &position, rules)),
        rows: TextBox::new(Field::Rows, fields.typed(Field::Rows, Setup::default().rows), &problem)
            .help("Up to 64 rows, each of up to a million million sticks, written without separators."),
        rule: Radios::rule(&fields),
        limit: TextBox::limit(&fields, &problem),
        problem,
    };
    (status_of(&page.problem), page).into_response()
}

fn analyse(urls: &Urls, position: &Position, rules: Rules) -> Analysis {
    let hint = Hint::new(position, rules);
    let other = rules.with_other_rule();
    let follow = |mv| urls.analyse(&position.after_legal(mv), rules).announced();
    let headline = if position.is_over() {
        words::ended(rules.rule())
    } else {
        words::verdict(hint.mover_wins)
    };
    Analysis {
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
        details: (!position.is_over()).then(|| Details {
            explanation: Explanation::new(&hint),
            length: solver::moves_left(position, rules).map(words::length),
            other_rule: words::other_rule(other.rule(), solver::mover_wins(position, other)),
            other_rule_link: urls.analyse(position, other).announced(),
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
    match read(&fields) {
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
        Err(bad) => (
            StatusCode::BAD_REQUEST,
            Json(serde_json::json!({ "error": wording::problems::bad_field(&bad) })),
        )
            .into_response(),
    }
}
