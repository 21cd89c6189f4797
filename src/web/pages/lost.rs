//! The lost positions in a range, for pupils to hunt for the pattern.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    game::{Bounds, Rules},
    i18n::Messages,
    solver::{
        range::{Range, RangeLimits},
        survey::lost_positions,
    },
    web::{
        components::form::{Form, Radios, TextBox},
        context::Context,
        error::AppError,
        fields::{Fault, Field, Fields, Scope},
        problem::{Problem, split, status_of},
    },
};

const LIMITS: RangeLimits = RangeLimits { rows: 10, sticks: 100, positions: 50_000 };

const SCOPE: Scope = Scope {
    reads: &[Field::MostRows, Field::Sticks, Field::Rule, Field::Limit, Field::Takes],
    lacks: &[Field::Direction],
};

#[derive(Template, WebTemplate)]
#[template(path = "lost.html")]
struct LostPage {
    ctx: Context,
    problem: Option<Problem>,
    listing: Option<Listing>,
    limits: RangeLimits,
    rows: TextBox,
    sticks: TextBox,
    rule: Radios,
    limit: TextBox,
    takes: TextBox,
}

struct Listing {
    range: String,
    rule: String,
    /// A heading and its positions, for each number of rows.
    groups: Vec<(String, Vec<String>)>,
}

pub async fn show(ctx: Context) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    SCOPE.check(&fields)?;
    let (asked, problem) = split(read(&fields));
    let listing = asked.map(|(range, rule)| list(ctx.t, range, rule));
    let form = Form { t: ctx.t, fields: &fields, problem: problem.as_ref() };
    let page = LostPage {
        ctx,
        listing,
        limits: LIMITS,
        rows: form.number(Field::MostRows, default_range(&fields).rows()),
        sticks: form.number(Field::Sticks, default_range(&fields).sticks()),
        rule: form.rule(),
        limit: form.limit(),
        takes: form.takes(),
        problem,
    };
    Ok((status_of(&page.problem), page).into_response())
}

/// A game with a limit or a set of amounts is usually played on one row.
fn default_range(fields: &Fields) -> Range {
    let is_bounded =
        [Field::Limit, Field::Takes].iter().any(|&field| fields.filled(field).is_some());
    if is_bounded { Range::of(1, 30) } else { Range::of(3, 15) }
}

fn read(fields: &Fields) -> Result<(Range, Rules), Problem> {
    let (rules, default) = (fields.rules(Bounds::BOARD)?, default_range(fields));
    let rows = fields.within(Field::MostRows, 1..=LIMITS.rows)?.unwrap_or(default.rows() as u64);
    let sticks = fields.within(Field::Sticks, 1..=LIMITS.sticks)?.unwrap_or(default.sticks());
    if rules.needs_one_row() && rows > 1 {
        return Err(fields.bad(Field::MostRows, Fault::MisereNeedsOneRow).into());
    }
    let range =
        Range::new(rows, sticks, LIMITS).map_err(|error| Problem::Range(error, LIMITS, None))?;
    Ok((range, rules))
}

fn list(t: &'static Messages, range: Range, rules: Rules) -> Listing {
    let lost = lost_positions(range, rules);
    let groups = lost.chunk_by(|a, b| a.rows().len() == b.rows().len());
    Listing {
        range: t.range(range.rows(), range.sticks()),
        rule: t.rules(rules),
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
