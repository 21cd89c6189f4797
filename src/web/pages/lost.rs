//! The lost positions in a range, for pupils to hunt for the pattern.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    response::{IntoResponse, Response},
};

use crate::{
    game::Rule,
    solver::{
        range::{Ceiling, Range},
        survey::lost_positions,
    },
    web::{
        App,
        error::{Error, status_of},
        fields::{Field, Fields, Scope},
        parts::form::{Problem, Radios, TextBox, split},
        urls::Urls,
        wording::{self, number, theory as words},
    },
};

const CEILING: Ceiling = Ceiling { rows: 10, sticks: 63, positions: 50_000 };
const DEFAULT: Range = Range::of(3, 15);

const SCOPE: Scope =
    Scope { reads: &[Field::MostRows, Field::Sticks, Field::Rule], lacks: &[Field::Limit] };

#[derive(Template, WebTemplate)]
#[template(path = "lost.html")]
struct LostPage {
    urls: &'static Urls,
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

pub async fn show(State(app): State<&'static App>, fields: Fields) -> Result<Response, Error> {
    SCOPE.check(&fields)?;
    let (asked, problem) = split(read(&fields));
    let listing = asked.map(|(range, rule)| list(range, rule));
    let page = LostPage {
        urls: &app.urls,
        listing,
        ceiling: CEILING,
        rows: TextBox::new(
            Field::MostRows,
            fields.typed(Field::MostRows, DEFAULT.rows()),
            &problem,
        )
        .numeric(),
        sticks: TextBox::new(
            Field::Sticks,
            fields.typed(Field::Sticks, DEFAULT.sticks()),
            &problem,
        )
        .numeric(),
        rule: Radios::rule(&fields),
        problem,
    };
    Ok((status_of(&page.problem), page).into_response())
}

fn read(fields: &Fields) -> Result<(Range, Rule), Problem> {
    let rows = fields.within(Field::MostRows, 1..=CEILING.rows)?.unwrap_or(DEFAULT.rows() as u64);
    let sticks = fields.within(Field::Sticks, 1..=CEILING.sticks)?.unwrap_or(DEFAULT.sticks());
    let range = Range::new(rows, sticks, CEILING)
        .map_err(|error| Problem::general(wording::problems::range(error, CEILING)))?;
    Ok((range, fields.choice(Field::Rule)?))
}

fn list(range: Range, rule: Rule) -> Listing {
    let lost = lost_positions(range, rule);
    let groups = lost.chunk_by(|a, b| a.rows().len() == b.rows().len());
    Listing {
        range: words::range(range.rows() as u64, range.sticks()),
        rule: wording::play::rule(rule),
        groups: groups
            .map(|group| {
                (
                    words::lost_group(group[0].rows().len(), group.len()),
                    group.iter().map(wording::dashed).collect(),
                )
            })
            .collect(),
    }
}
