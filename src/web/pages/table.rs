//! A blank table of which rows are won and which are lost, to print, with its key.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    game::{Bounds, Position, Rules},
    solver,
    web::{
        components::form::{Form, Radios, TextBox},
        context::Context,
        error::AppError,
        fields::{BadInput, Field, Fields, Scope},
        problem::{Problem, split, status_of},
    },
};

const DEFAULT_STICKS: u64 = 20;
const DEFAULT_LIMIT: u64 = 2;
const SCOPE: Scope = Scope {
    reads: &[Field::Sticks, Field::Rule, Field::Limit, Field::Takes],
    lacks: &[Field::Rows, Field::Direction],
};

#[derive(Template, WebTemplate)]
#[template(path = "table.html")]
struct TablePage {
    ctx: Context,
    problem: Option<Problem>,
    /// The rules in words, and for each row from 1 stick up, a move that wins it.
    table: Option<(String, Vec<Option<u64>>)>,
    sticks: TextBox,
    rule: Radios,
    limit: TextBox,
    takes: TextBox,
}

pub async fn show(ctx: Context) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    SCOPE.check(&fields)?;
    let is_bounded = fields.has(Field::Limit) || fields.has(Field::Takes);
    let fields = if is_bounded { fields } else { fields.with(Field::Limit, DEFAULT_LIMIT) };
    let (asked, problem) = split(read(&fields));
    let table = asked.map(|(longest, rules)| {
        let verdict = |sticks| {
            let row = Position::of([sticks]);
            // In misère a row with no move is won, by taking nothing.
            solver::mover_wins(&row, rules)
                .then(|| solver::winning_moves(&row, rules).first().map_or(0, |mv| mv.take))
        };
        (ctx.t.rules(rules), (1..=longest).map(verdict).collect())
    });
    let form = Form { t: ctx.t, fields: &fields, problem: problem.as_ref() };
    let (sticks, rule) = (form.number(Field::Sticks, DEFAULT_STICKS), form.rule());
    let page =
        TablePage { ctx, table, sticks, rule, limit: form.limit(), takes: form.takes(), problem };
    Ok((status_of(&page.problem), page).into_response())
}

fn read(fields: &Fields) -> Result<(u64, Rules), BadInput> {
    let longest = fields.within(Field::Sticks, 1..=Bounds::BOARD.lone)?.unwrap_or(DEFAULT_STICKS);
    Ok((longest, fields.rules(Bounds::BOARD)?))
}
