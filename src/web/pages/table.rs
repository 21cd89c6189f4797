//! A blank table of which rows are won and which are lost, or a blank queen's board, to print, with its key.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    field::Field,
    game::{Bounds, Position, Rules, sum::MOST_STEPS},
    i18n::Messages,
    problem::{Problem, Reason},
    solver,
    web::{
        components::{
            board::queen::{Marks, QueenBoard},
            form::Form,
        },
        context::Context,
        params::{FromParams, RawParams, setup::rules_for, sum::square},
    },
};

const DEFAULT_STICKS: u64 = 20;
const DEFAULT_LIMIT: u64 = 2;

pub struct Params {
    longest: u64,
    rules: Rules,
}

impl FromParams for Params {
    const FIELDS: &[Field] =
        &[Field::Sticks, Field::Rule, Field::Limit, Field::Takes, Field::Direction, Field::Queen];
    const UNSUPPORTED: &[Field] = &[Field::Rows];

    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let longest = raw.within(Field::Sticks, 1..=Bounds::BOARD.lone)?.unwrap_or(DEFAULT_STICKS);
        Ok(Self { longest, rules: rules_for(&with_default_limit(raw), &Position::of([longest]))? })
    }
}

fn with_default_limit(raw: &RawParams) -> RawParams {
    let is_bounded = raw.has(Field::Limit) || raw.has(Field::Takes);
    if is_bounded { raw.clone() } else { raw.with(Field::Limit, DEFAULT_LIMIT) }
}

#[derive(Template, WebTemplate)]
#[template(path = "table.html")]
struct TableTemplate {
    ctx: Context,
    form: Form,
    table: Option<Table>,
}

struct Table {
    rules: String,
    task: &'static str,
    cells: Vec<Cell>,
}

struct Cell {
    /// The sticks in the row, or the total that has been reached.
    number: u64,
    /// How to win from there. `None` if it is lost.
    win: Option<String>,
}

pub fn show(ctx: Context, params: Result<Params, Problem>) -> Response {
    if ctx.params().has(Field::Queen) {
        return queen_table(ctx);
    }
    let table = params.as_ref().ok().map(|params| tabulate(ctx.t, params));
    let mut form = Form::new(&ctx, params.err());
    form.params = with_default_limit(&form.params);
    (form.status(), TableTemplate { ctx, form, table }).into_response()
}

#[derive(Template, WebTemplate)]
#[template(path = "games/table.html")]
struct QueenTableTemplate {
    ctx: Context,
    form: Form,
    /// The blank board and its key.
    boards: Option<[QueenBoard; 2]>,
}

fn queen_table(ctx: Context) -> Response {
    let raw = ctx.params();
    let far = square(raw, Field::Queen)
        .and_then(|far| far.ok_or_else(|| raw.invalid(Field::Queen, Reason::NotASquare)));
    let boards = far
        .as_ref()
        .ok()
        .map(|&far| [Marks::None, Marks::Values].map(|marks| QueenBoard::blank(ctx.t, far, marks)));
    let form = Form::new(&ctx, far.err());
    (form.status(), QueenTableTemplate { ctx, form, boards }).into_response()
}

fn tabulate(t: &'static Messages, &Params { longest, rules }: &Params) -> Table {
    let cell = |sticks| {
        let row = Position::of([sticks]);
        // In misère a row with no move is won, by taking nothing.
        let take = solver::winning_moves(&row, rules).first().map_or(0, |mv| mv.take);
        let win = solver::mover_wins(&row, rules).then(|| match rules.total(sticks - take) {
            Some(total) if take > 0 => t.table_win_count(total),
            _ => t.table_win(take),
        });
        Cell { number: rules.total(sticks).unwrap_or(sticks), win }
    };
    let mut cells: Vec<_> = (1..=longest).map(cell).collect();
    cells.sort_by_key(|cell| cell.number);
    let task = if rules.goal().is_some() { t.table_task_count() } else { t.table_task() };
    Table { rules: t.rules(rules), task, cells }
}
