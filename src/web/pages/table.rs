//! A blank table of which rows are won and which are lost, to print, with its key.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;

use crate::{
    game::{Bounds, Position, Rules},
    solver,
    web::{
        components::form::Form,
        context::Context,
        extract::Parsed,
        params::{Field, FormError, FromParams, RawParams},
    },
};

const DEFAULT_STICKS: u64 = 20;
const DEFAULT_LIMIT: u64 = 2;

pub struct Params {
    longest: u64,
    rules: Rules,
}

impl FromParams for Params {
    const FIELDS: &[Field] = &[Field::Sticks, Field::Rule, Field::Limit, Field::Takes];
    const UNSUPPORTED: &[Field] = &[Field::Rows, Field::Direction];

    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        Ok(Self {
            longest: raw.within(Field::Sticks, 1..=Bounds::BOARD.lone)?.unwrap_or(DEFAULT_STICKS),
            rules: with_default_limit(raw).rules(Bounds::BOARD)?,
        })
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
    /// The rules in words, and for each row from 1 stick up, a move that wins it.
    table: Option<(String, Vec<Option<u64>>)>,
}

pub async fn show(ctx: Context, Parsed(params): Parsed<Params>) -> impl IntoResponse {
    let table = params.as_ref().ok().map(|&Params { longest, rules }| {
        let verdict = |sticks| {
            let row = Position::of([sticks]);
            // In misère a row with no move is won, by taking nothing.
            solver::mover_wins(&row, rules)
                .then(|| solver::winning_moves(&row, rules).first().map_or(0, |mv| mv.take))
        };
        (ctx.t.rules(rules), (1..=longest).map(verdict).collect())
    });
    let mut form = Form::new(&ctx, params.err());
    form.params = with_default_limit(&form.params);
    (form.status(), TableTemplate { ctx, form, table })
}
