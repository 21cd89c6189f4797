//! The lost positions in a range, for pupils to hunt for the pattern.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;

use crate::{
    game::{Bounds, Rules},
    i18n::Messages,
    solver::{
        range::{Range, RangeLimits},
        survey::lost_positions,
    },
    web::{
        components::form::Form,
        context::Context,
        extract::Parsed,
        params::Reason,
        params::{Field, FormError, FromParams, RawParams},
    },
};

const LIMITS: RangeLimits = RangeLimits { rows: 10, sticks: 100, positions: 50_000 };

pub struct Params {
    range: Range,
    rules: Rules,
}

impl FromParams for Params {
    const FIELDS: &[Field] =
        &[Field::MostRows, Field::Sticks, Field::Rule, Field::Limit, Field::Takes];
    const UNSUPPORTED: &[Field] = &[Field::Direction];

    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        let (rules, default) = (raw.rules(Bounds::BOARD)?, default_range(raw));
        let rows = raw.within(Field::MostRows, 1..=LIMITS.rows)?.unwrap_or(default.rows() as u64);
        let sticks = raw.within(Field::Sticks, 1..=LIMITS.sticks)?.unwrap_or(default.sticks());
        if rules.needs_one_row() && rows > 1 {
            return Err(raw.invalid(Field::MostRows, Reason::MisereNeedsOneRow));
        }
        let range = Range::new(rows, sticks, LIMITS)
            .map_err(|error| FormError::Range(error, LIMITS, None))?;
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
    range: String,
    rule: String,
    /// A heading and its positions, for each number of rows.
    groups: Vec<(String, Vec<String>)>,
}

pub async fn show(ctx: Context, Parsed(params): Parsed<Params>) -> impl IntoResponse {
    let listing = params.as_ref().ok().map(|params| list(ctx.t, params));
    let form = Form::new(&ctx, params.err());
    (form.status(), LostTemplate { default: default_range(ctx.params()), ctx, form, listing })
}

fn list(t: &Messages, &Params { range, rules }: &Params) -> Listing {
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
