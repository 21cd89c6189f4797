//! The lost positions in a range, for pupils to hunt for the pattern.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;

use crate::{
    field::Field,
    game::Rules,
    i18n::Messages,
    problem::{Problem, Reason},
    solver::{
        range::{Range, RangeLimits},
        survey::lost_positions,
    },
    web::{
        components::form::Form,
        context::Context,
        params::{Direction, FromParams, RawParams},
    },
};

const LIMITS: RangeLimits = RangeLimits { rows: 10, sticks: 100, positions: 50_000 };

pub struct Params {
    range: Range,
    rules: Rules,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.accept(&Field::PLAYERS);
        let (rules, default) = (raw.rules()?, default_range(raw));
        let rows = raw.within(Field::MostRows, 1..=LIMITS.rows)?.unwrap_or(default.rows() as u64);
        let sticks = raw.within(Field::Sticks, 1..=LIMITS.sticks)?.unwrap_or(default.sticks());
        let is_count = raw.choice::<Direction>(Field::Direction)? == Direction::Up;
        if rules.needs_one_row() && rows > 1 && !is_count {
            return Err(raw.invalid(Field::MostRows, Reason::MisereNeedsOneRow));
        }
        // A count is one row, whatever the box for rows was left at.
        let (rows, rules) =
            if is_count { (1, rules.counting_to(Some(sticks))) } else { (rows, rules) };
        let range = Range::new(rows, sticks, LIMITS)
            .map_err(|error| Problem::Range(error, LIMITS, None))?;
        Ok(Self { range, rules })
    }
}

/// A game with a limit or a set of amounts is usually played on one row.
fn default_range(raw: &RawParams) -> Range {
    let is_bounded = raw.filled(Field::Limit).or(raw.filled(Field::Takes)).is_some();
    if is_bounded { Range::of(1, 30) } else { Range::of(3, 15) }
}

#[derive(Template, WebTemplate)]
#[template(path = "lost.html")]
struct LostTemplate {
    ctx: Context,
    form: Form,
    default: Range,
    listing: Option<Listing>,
}

struct Listing {
    heading: String,
    /// A heading and its positions, for each number of rows.
    groups: Vec<(String, Vec<String>)>,
}

pub fn show(ctx: Context, params: Result<Params, Problem>) -> impl IntoResponse {
    let listing = params.as_ref().ok().map(|params| list(ctx.t, params));
    let is_count = params.as_ref().is_ok_and(|params| params.rules.goal().is_some());
    let mut form = Form::new(&ctx, params.err());
    if is_count {
        form.params = form.params.with(Field::MostRows, 1);
    }
    (form.status(), LostTemplate { default: default_range(ctx.params()), ctx, form, listing })
}

fn list(t: &Messages, &Params { range, rules }: &Params) -> Listing {
    let lost = lost_positions(range, rules);
    if let Some(goal) = rules.goal() {
        let totals: Vec<_> =
            lost.iter().rev().map(|row| (goal - row.total()).to_string()).collect();
        let groups = (!totals.is_empty()).then(|| (t.lost_totals().into(), totals));
        return Listing { heading: t.rules(rules), groups: groups.into_iter().collect() };
    }
    let groups = lost.chunk_by(|a, b| a.rows().len() == b.rows().len());
    Listing {
        heading: t.lost_range(t.rules(rules), t.range(range.rows(), range.sticks())),
        groups: groups
            .map(|group| {
                (
                    t.lost_group(group[0].rows().len(), group.len()),
                    group.iter().map(|position| t.dashed(position)).collect(),
                )
            })
            .collect(),
    }
}
