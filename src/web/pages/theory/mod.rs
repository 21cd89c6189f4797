//! Why XOR decides the game. Every figure and verdict on the page is computed.

mod fractal;

use std::{num::NonZeroU64, sync::LazyLock};

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;

use self::fractal::Fractal;
use crate::{
    coach::analysis::Analysis,
    field::Field,
    game::{
        Position, Rule, Rules, Square,
        sum::{Part, Sum},
    },
    problem::Problem,
    solver::{
        self, Report, formula,
        grundy::{Grundy, row_values},
        range::{Range, RangeLimits},
        sums,
        survey::Survey,
    },
    web::{
        components::{explanation::Explanation, form::Form},
        context::Context,
        params::{FromParams, RawParams},
        urls::Link,
    },
};

const LIMITS: RangeLimits = RangeLimits { rows: 64, sticks: 1000, positions: 250_000 };
const DEFAULT: Range = Range::of(8, 12);
const UP_TO_THREE: Rules = Rules::new(Rule::Normal, NonZeroU64::new(3));

static COMPUTED: LazyLock<(Survey, Fractal)> =
    LazyLock::new(|| (Survey::compute(), Fractal::compute()));

pub struct Params {
    /// The range to search, if the reader asked for one.
    range: Option<Range>,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        // The page is about both rules.
        raw.accept(&[Field::Rule]);
        raw.accept(&Field::PLAYERS);
        if !raw.has(Field::MostRows) && !raw.has(Field::Sticks) {
            return Ok(Self { range: None });
        }
        let rows = raw.number_or(Field::MostRows, DEFAULT.rows() as u64)?;
        let sticks = raw.number_or(Field::Sticks, DEFAULT.sticks())?;
        let range = Range::new(rows, sticks, LIMITS)
            .map_err(|error| Problem::Range(error, LIMITS, Some((rows, sticks))))?;
        Ok(Self { range: Some(range) })
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "theory.html")]
struct TheoryTemplate {
    ctx: Context,
    survey: &'static Survey,
    fractal: &'static Fractal,
    /// The survey's lines added up.
    sum: Report,
    worked: Example,
    trap: Example,
    /// Where the usual advice leads from the trap, and where the right move does.
    advised: Example,
    right: Example,
    balanced: Example,
    ones: Example,
    three_parts: Sum,
    /// The values of runs of 1 pin and up.
    kayles: Vec<u64>,
    /// Those on or above the diagonal.
    safe_squares: Vec<String>,
    classic: Example,
    marienbad: Example,
    film: Example,
    twenty_one: Example,
    two_limited: Example,
    plain_values: Vec<Grundy>,
    limited_values: Vec<Grundy>,
    /// Empty unless the reader asked for a search.
    own_range: Vec<String>,
    form: Form,
}

struct Example {
    name: String,
    mover_wins: bool,
    solution: String,
    explanation: Explanation,
    play: Link,
    analyse: Link,
}

impl Example {
    fn new(ctx: &Context, position: &Position, rules: Rules) -> Self {
        let analysis = Analysis::new(position, rules);
        Self {
            name: ctx.t.dashed(position),
            mover_wins: analysis.mover_wins,
            solution: ctx.t.solution(&analysis.board()),
            explanation: Explanation::new(ctx.t, &analysis.board()),
            play: ctx.urls.play_from(&analysis.board()),
            analyse: ctx.urls.analyse(&analysis.board()),
        }
    }
}

pub fn show(ctx: Context, params: Result<Params, Problem>) -> impl IntoResponse {
    let range = params.as_ref().ok().and_then(|params| params.range);
    let own_range = range.map(|range| solver::check(range, formula::wins, |_| ()));
    let (survey, fractal) = &*COMPUTED;

    let example = |rows: &[u64], rules| Example::new(&ctx, &Position::of(rows), rules);
    let trap = Position::of([1, 1, 2]);
    let after_trap = |played_as| {
        let moves = solver::winning_moves(&trap, played_as);
        Example::new(&ctx, &trap.after_legal(moves[0]), Rules::MISERE)
    };
    let total = |figure: fn(&Report) -> u64| survey.reports.iter().map(figure).sum();
    let page = TheoryTemplate {
        ctx: ctx.clone(),
        survey,
        fractal,
        sum: Report {
            positions: total(|report| report.positions),
            disagree: total(|report| report.disagree),
            in_one_set_only: total(|report| report.in_one_set_only),
            ..Report::default()
        },
        worked: example(&[3, 4, 5], Rules::NORMAL),
        trap: example(trap.rows(), Rules::MISERE),
        advised: after_trap(Rules::NORMAL),
        right: after_trap(Rules::MISERE),
        balanced: example(&[3, 5, 6], Rules::NORMAL),
        ones: example(&[1, 1, 1, 1], Rules::MISERE),
        three_parts: Sum::new(&[5], Some(Square::new(4, 3)), &[6]),
        kayles: (1..=12).map(|count| sums::value_of(Part::Pins { first: 1, count })).collect(),
        safe_squares: (0..=13)
            .flat_map(|across| (across..=13).map(move |up| Square::new(across, up)))
            .filter(|&square| sums::value_of(Part::Queen(square)) == 0)
            .map(|square| ctx.t.square(square))
            .collect(),
        classic: example(&[3, 5, 7], Rules::NORMAL),
        marienbad: example(&[1, 3, 5, 7], Rules::NORMAL),
        film: example(&[1, 3, 5, 7], Rules::MISERE),
        twenty_one: example(&[21], UP_TO_THREE),
        two_limited: example(&[5, 7], UP_TO_THREE),
        plain_values: row_values(8, Rules::NORMAL),
        limited_values: row_values(8, UP_TO_THREE),
        own_range: own_range.map(|report| ctx.t.report(&report)).unwrap_or_default(),
        form: Form::new(&ctx, params.err()),
    };
    (page.form.status(), page)
}
