//! The values of one row, for any set of amounts or any limit.

use std::fmt::Write;

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;

use crate::{
    field::Field,
    game::{AnyBoard, Bounds, Position, Rule, Rules, Takes},
    problem::{Problem, Reason},
    solver::{
        grundy::{Grundy, row_values},
        sequence::{Period, SEARCHED, Sequence},
    },
    web::{
        components::form::Form,
        context::Context,
        params::{FromParams, RawParams},
        urls::Link,
    },
};

const DEFAULT_TAKES: &str = "1,3,4";

const MOST_LISTED: u64 = 200;
const MOST_DRAWN: u64 = 400;

pub struct Params {
    rules: Rules,
    /// The amounts that a move may take, whether they were given as a set or as a limit.
    takes: Takes,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.accept(&Field::PLAYERS);
        let raw = raw.with_default_amounts(Field::Takes, DEFAULT_TAKES);
        if raw.filled(Field::Limit).or(raw.filled(Field::Takes)).is_none() {
            return Err(raw.invalid(Field::Takes, Reason::NoLimitOrTakes));
        }
        let limit = raw.within(Field::Limit, 1..=Takes::LARGEST)?;
        let rules = raw.rules_with(Rule::Normal)?;
        Ok(Self { rules, takes: rules.takes().unwrap_or(Takes::up_to(limit.unwrap_or(1))) })
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "grundy.html")]
struct GrundyTemplate {
    ctx: Context,
    form: Form,
    values: Option<Values>,
}

struct Values {
    rules: String,
    period: String,
    /// Set if the table ends before the period has been seen twice.
    cut_short: Option<String>,
    rows: Vec<Grundy>,
    picture: BarChart,
    play: Link,
}

/// A bar for each row, as high as its value, over bands that mark each period.
struct BarChart {
    width: u64,
    height: u64,
    bars: String,
    zeros: String,
    bands: String,
}

pub fn show(ctx: Context, params: Result<Params, Problem>) -> impl IntoResponse {
    let values = params.as_ref().ok().map(|params| tabulate(&ctx, params));
    let mut form = Form::new(&ctx, params.err());
    form.params = form.params.with_default_amounts(Field::Takes, DEFAULT_TAKES);
    (form.status(), GrundyTemplate { ctx, form, values })
}

fn tabulate(ctx: &Context, &Params { rules, takes }: &Params) -> Values {
    let (t, sequence) = (ctx.t, Sequence::whole(takes, rules.rule()));
    let twice = sequence.period.map_or(u64::MAX, |Period { start, length }| start + 2 * length);
    let listed = twice.clamp(12, MOST_LISTED);
    let sticks = (2 * takes.greatest() + 9).min(Bounds::BOARD.lone);
    Values {
        rules: t.rules(rules),
        period: match sequence.period {
            Some(Period { start, length }) => t.grundy_period(start, length, takes.greatest()),
            None => t.grundy_no_period(SEARCHED),
        },
        cut_short: (twice > listed).then(|| t.grundy_cut_short(listed)),
        rows: row_values(listed, rules),
        picture: BarChart::new(&sequence),
        play: ctx.urls.to("/start").with_board(&AnyBoard::Nim(Position::of([sticks]), rules)),
    }
}

impl BarChart {
    fn new(sequence: &Sequence) -> Self {
        let width = sequence.period.map_or(MOST_DRAWN, |Period { start, length }| {
            (start + 3 * length).clamp(24, MOST_DRAWN)
        });
        let values: Vec<u64> = (0..width).filter_map(|sticks| sequence.value(sticks)).collect();
        let height = 1 + values.iter().max().unwrap_or(&0);
        let (mut bars, mut zeros, mut bands) = (String::new(), String::new(), String::new());
        for (sticks, value) in values.iter().enumerate() {
            let _ = match value {
                0 => write!(zeros, "M{sticks}.1 {height}h.8v-.2h-.8z"),
                _ => write!(bars, "M{sticks}.1 {height}h.8v-{value}h-.8z"),
            };
        }
        if let Some(Period { start, length }) = sequence.period {
            for from in (start..width).step_by(2 * length as usize) {
                let _ = write!(bands, "M{from} 0h{length}V{height}H{from}z");
            }
        }
        Self { width, height, bars, zeros, bands }
    }
}
