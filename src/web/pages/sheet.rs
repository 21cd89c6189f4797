//! Puzzles to solve on paper, with the answer key on a page of its own.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::puzzle::read_puzzle;
use crate::{
    coach::{
        analysis::Analysis,
        puzzle::{Grade, MOST_ON_A_SHEET, Puzzle},
    },
    game::Position,
    web::{
        edition::Site,
        error::Error,
        fields::{BadInput, Field, Fields, Scope},
        parts::form::{Form, Radios, TextBox},
        problem::{Problem, split, status_of},
    },
    words::Words,
};

const DEFAULT_SEED: u64 = 1;
const DEFAULT_COUNT: u64 = 12;
/// So many of the tallest positions fit one page of Letter.
const ON_A_PAGE: usize = 12;

const SCOPE: Scope = Scope {
    reads: &[Field::SheetNumber, Field::Count, Field::Grade, Field::Rule],
    lacks: &[Field::Rows, Field::Limit],
};

#[derive(Template, WebTemplate)]
#[template(path = "sheet.html")]
struct SheetPage {
    site: Site,
    problem: Option<Problem>,
    sheet: Option<Sheet>,
    most: u64,
    seed: TextBox,
    count: TextBox,
    grade: Radios,
    rule: Radios,
}

struct Sheet {
    seed: String,
    grade: &'static str,
    rule: &'static str,
    pages: Vec<Vec<Item>>,
}

struct Item {
    number: usize,
    rows: Vec<u64>,
    /// Of the drawing. Sticks stand wide enough apart to cross out, unless a row is too long for that.
    spacing: u64,
    width: u64,
    name: String,
    in_words: String,
    solution: String,
}

pub async fn show(site: Site, fields: Fields) -> Result<Response, Error> {
    SCOPE.check(&fields)?;
    let (sheet, problem) = split(read(&fields).map(|(first, count)| draw(site.t, first, count)));
    let form = Form { t: site.t, fields: &fields, problem: problem.as_ref() };
    let page = SheetPage {
        site,
        sheet,
        most: MOST_ON_A_SHEET,
        seed: form.number(Field::SheetNumber, DEFAULT_SEED),
        count: form.number(Field::Count, DEFAULT_COUNT),
        grade: form.grade(),
        rule: form.rule(),
        problem,
    };
    Ok((status_of(&page.problem), page).into_response())
}

fn read(fields: &Fields) -> Result<(Puzzle, u64), BadInput> {
    Ok((
        read_puzzle(fields, Field::SheetNumber, DEFAULT_SEED)?,
        fields.within(Field::Count, 1..=MOST_ON_A_SHEET)?.unwrap_or(DEFAULT_COUNT),
    ))
}

fn draw(t: &'static Words, first: Puzzle, count: u64) -> Sheet {
    let item = |(position, number): &(Position, usize)| {
        let longest = position.rows().iter().copied().max().unwrap_or(0);
        let spacing = if first.grade == Grade::Hard { 11 } else { 22 };
        Item {
            number: *number,
            solution: t.solution(&Analysis::new(position, first.rule.into())),
            name: t.dashed(position),
            in_words: t.position(position),
            rows: position.rows().to_vec(),
            spacing,
            width: 18 + spacing * longest,
        }
    };
    let numbered: Vec<_> = first.sheet(count).into_iter().zip(1..).collect();
    Sheet {
        seed: first.seed.to_string(),
        grade: t.grade(first.grade),
        rule: t.rule(first.rule),
        pages: numbered.chunks(ON_A_PAGE).map(|page| page.iter().map(item).collect()).collect(),
    }
}
