//! Puzzles to solve on paper, with the answer key on a page of its own.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;

use super::puzzle::read_puzzle;
use crate::{
    coach::puzzle::{Grade, MOST_ON_A_SHEET, Puzzle},
    field::Field,
    game::{AnyBoard, Bounds, Position},
    i18n::Messages,
    problem::Problem,
    web::{
        components::form::Form,
        context::Context,
        params::{Choice, Direction, FromParams, RawParams},
    },
};

const DEFAULT_SEED: u64 = 1;
const DEFAULT_COUNT: u64 = 12;
const DEFAULT_GOAL: u64 = 21;
/// So many of the tallest positions fit one page of Letter.
const ON_A_PAGE: usize = 12;
const ON_A_LINE: usize = 20;

pub struct Params {
    first: Puzzle,
    count: u64,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let raw = &with_goal(raw);
        let mut first = read_puzzle(raw, Field::SheetNumber, DEFAULT_SEED)?;
        first.rules = first
            .rules
            .counting_to(raw.within(Field::Goal, first.rules.least()..=Bounds::BOARD.lone)?);
        Ok(Self {
            first,
            count: raw.within(Field::Count, 1..=MOST_ON_A_SHEET)?.unwrap_or(DEFAULT_COUNT),
        })
    }
}

/// Here `count` is how many puzzles there are. But every other page reads `count=up` as a game of
/// counting.
fn with_goal(raw: &RawParams) -> RawParams {
    if raw.get(Field::Count).and_then(Direction::read) != Some(Direction::Up) {
        return raw.clone();
    }
    let goal = raw.filled(Field::Goal).map_or(DEFAULT_GOAL.to_string(), String::from);
    raw.with(Field::Count, "").with(Field::Goal, goal)
}

#[derive(Template, WebTemplate)]
#[template(path = "sheet.html")]
struct SheetTemplate {
    ctx: Context,
    form: Form,
    sheet: Option<Sheet>,
}

struct Sheet {
    seed: String,
    grade: &'static str,
    rule: String,
    task: &'static str,
    is_count: bool,
    pages: Vec<Vec<Item>>,
}

struct Item {
    number: usize,
    lines: Vec<Line>,
    width: u64,
    name: String,
    in_words: String,
    solution: String,
}

struct Line {
    /// The size of the row, on its first line.
    label: Option<u64>,
    /// Of each stick, from the left.
    places: Vec<u64>,
}

pub fn show(ctx: Context, params: Result<Params, Problem>) -> impl IntoResponse {
    let sheet = params.as_ref().ok().map(|params| draw(ctx.t, params));
    let mut form = Form::new(&ctx, params.err());
    form.params = with_goal(&form.params);
    (form.status(), SheetTemplate { ctx, form, sheet })
}

fn draw(t: &'static Messages, &Params { first, count }: &Params) -> Sheet {
    let item = |(position, number): &(Position, usize)| {
        let spacing =
            if position.rows().iter().all(|&sticks| sticks <= 7) && first.grade != Grade::Hard {
                22
            } else {
                11
            };
        // A long row goes on for as many lines as it needs, with a gap after every five.
        let (spacing, gap) =
            if first.rules.greatest().is_some() && spacing < 22 { (8, 5) } else { (spacing, 0) };
        let line = |(label, sticks): (Option<u64>, u64)| Line {
            label,
            places: (0..sticks).map(|place| 18 + place * spacing + place / 5 * gap).collect(),
        };
        let parts = |&sticks: &u64| {
            (0..sticks).step_by(ON_A_LINE).map(move |from| {
                ((from == 0).then_some(sticks), (sticks - from).min(ON_A_LINE as u64))
            })
        };
        let lines: Vec<Line> = position.rows().iter().flat_map(parts).map(line).collect();
        Item {
            number: *number,
            solution: t.solution(&AnyBoard::Nim(position.clone(), first.rules)),
            // One row's number alone would look like the puzzle's.
            name: if position.lone_row().is_some() {
                t.position(position, first.rules)
            } else {
                t.dashed(position) + "."
            },
            in_words: t.position(position, first.rules),
            width: spacing
                + 3
                + lines.iter().flat_map(|line| line.places.last()).max().unwrap_or(&0),
            lines,
        }
    };
    let numbered: Vec<_> = first.sheet(count).into_iter().zip(1..).collect();
    Sheet {
        seed: first.seed.to_string(),
        grade: t.grade(first.grade),
        rule: t.rules(first.rules),
        task: match (first.rules.goal(), first.rules.greatest()) {
            (Some(_), _) => t.sheet_task_count(),
            (None, Some(_)) => t.sheet_task_bounded(),
            (None, None) => t.sheet_task(),
        },
        is_count: first.rules.goal().is_some(),
        pages: numbered.chunks(ON_A_PAGE).map(|page| page.iter().map(item).collect()).collect(),
    }
}
