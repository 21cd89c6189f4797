//! The lost positions in a range, for pupils to hunt for the pattern.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    game::Rule,
    solver::{
        range::{Ceiling, Range},
        survey::lost_positions,
    },
    web::{
        edition::Site,
        error::Error,
        fields::{Field, Fields, Scope},
        parts::form::{Form, Radios, TextBox},
        problem::{Problem, split, status_of},
    },
    words::Words,
};

const CEILING: Ceiling = Ceiling { rows: 10, sticks: 63, positions: 50_000 };
const DEFAULT: Range = Range::of(3, 15);

const SCOPE: Scope =
    Scope { reads: &[Field::MostRows, Field::Sticks, Field::Rule], lacks: &[Field::Limit] };

#[derive(Template, WebTemplate)]
#[template(path = "lost.html")]
struct LostPage {
    site: Site,
    problem: Option<Problem>,
    listing: Option<Listing>,
    ceiling: Ceiling,
    rows: TextBox,
    sticks: TextBox,
    rule: Radios,
}

struct Listing {
    range: String,
    rule: &'static str,
    /// A heading and its positions, for each number of rows.
    groups: Vec<(String, Vec<String>)>,
}

pub async fn show(site: Site, fields: Fields) -> Result<Response, Error> {
    SCOPE.check(&fields)?;
    let (asked, problem) = split(read(&fields));
    let listing = asked.map(|(range, rule)| list(site.t, range, rule));
    let form = Form { t: site.t, fields: &fields, problem: problem.as_ref() };
    let page = LostPage {
        site,
        listing,
        ceiling: CEILING,
        rows: form.number(Field::MostRows, DEFAULT.rows()),
        sticks: form.number(Field::Sticks, DEFAULT.sticks()),
        rule: form.rule(),
        problem,
    };
    Ok((status_of(&page.problem), page).into_response())
}

fn read(fields: &Fields) -> Result<(Range, Rule), Problem> {
    let rows = fields.within(Field::MostRows, 1..=CEILING.rows)?.unwrap_or(DEFAULT.rows() as u64);
    let sticks = fields.within(Field::Sticks, 1..=CEILING.sticks)?.unwrap_or(DEFAULT.sticks());
    let range =
        Range::new(rows, sticks, CEILING).map_err(|error| Problem::Range(error, CEILING, None))?;
    Ok((range, fields.choice(Field::Rule)?))
}

fn list(t: &'static Words, range: Range, rule: Rule) -> Listing {
    let lost = lost_positions(range, rule);
    let groups = lost.chunk_by(|a, b| a.rows().len() == b.rows().len());
    Listing {
        range: t.range(range.rows(), range.sticks()),
        rule: t.rule(rule),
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
