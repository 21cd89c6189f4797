//! A blank table of which rows are won and which are lost, or a blank queen's board, to print, with
//! its key.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    field::Field,
    game::{Bounds, Position, Rules, Square},
    i18n::Messages,
    problem::Problem,
    solver,
    web::{
        components::{
            board::queen::{Marks, QueenBoard},
            form::Form,
        },
        context::Context,
        params::{
            FromParams, RawParams,
            board::{rules_for, square},
        },
    },
};

const DEFAULT_STICKS: u64 = 20;
const DEFAULT_LIMIT: u64 = 2;

const DEFAULT_SQUARE: Square = Square::new(10, 10);

pub enum Params {
    Row {
        longest: u64,
        rules: Rules,
    },
    /// With the square that is furthest from the corner.
    Queen(Square),
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.accept(&Field::PLAYERS);
        if raw.has(Field::Queen) {
            return Ok(Self::Queen(
                square(raw, Field::Queen, Bounds::BOARD)?.unwrap_or(DEFAULT_SQUARE),
            ));
        }
        let longest = raw.within(Field::Sticks, 1..=Bounds::BOARD.lone)?.unwrap_or(DEFAULT_STICKS);
        let rules = rules_for(
            &raw.with_default_amounts(Field::Limit, DEFAULT_LIMIT),
            &Position::of([longest]),
        )?;
        Ok(Self::Row { longest, rules })
    }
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
    let mut form = Form::new(&ctx, params.as_ref().err().cloned());
    let (table, boards) = match params {
        Ok(Params::Row { longest, rules }) => (Some(tabulate(ctx.t, longest, rules)), None),
        Ok(Params::Queen(far)) => {
            (None, Some([Marks::None, Marks::Values].map(|it| QueenBoard::blank(ctx.t, far, it))))
        }
        Err(_) => (None, None),
    };
    if ctx.params().has(Field::Queen) {
        return (form.status(), QueenTableTemplate { ctx, form, boards }).into_response();
    }
    form.params = form.params.with_default_amounts(Field::Limit, DEFAULT_LIMIT);
    (form.status(), TableTemplate { ctx, form, table }).into_response()
}

#[derive(Template, WebTemplate)]
#[template(path = "queen-table.html")]
struct QueenTableTemplate {
    ctx: Context,
    form: Form,
    /// The blank board and its key.
    boards: Option<[QueenBoard; 2]>,
}

fn tabulate(t: &'static Messages, longest: u64, rules: Rules) -> Table {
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
