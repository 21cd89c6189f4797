//! Form controls, filled in with what was sent.

use askama::Template;

use crate::{
    coach::puzzle::Grade,
    game::{Bounds, IllegalMove, Rule},
    play::{First, Hints, Opponent, Setup},
    web::{
        fields::{BadInput, Choice, Field, Fields, Scope},
        wording::{self, play as words},
    },
};

/// Typed in place of rows, it asks for a new board that the first mover can win.
pub const RANDOM: &str = "random";

pub const SETUP: Scope = Scope { reads: &Field::SETUP, lacks: &[Field::Seed] };

/// What is wrong with a form, for its page to show.
pub struct Problem {
    pub field: Option<Field>,
    pub message: String,
}

impl Problem {
    /// One that is no single field's fault.
    pub fn general(message: impl Into<String>) -> Self {
        Self { field: None, message: message.into() }
    }
}

impl From<BadInput> for Problem {
    fn from(bad: BadInput) -> Self {
        Self { field: Some(bad.field), message: wording::problems::bad_input(&bad) }
    }
}

impl From<IllegalMove> for Problem {
    fn from(illegal: IllegalMove) -> Self {
        Self::general(wording::problems::illegal(illegal))
    }
}

/// Splits a form's result into the two things that its page may show.
pub fn split<T>(result: Result<T, impl Into<Problem>>) -> (Option<T>, Option<Problem>) {
    result.map_or_else(|problem| (None, Some(problem.into())), |value| (Some(value), None))
}

/// Always plain text: the server's message is better than a browser's own validation.
#[derive(Template)]
#[template(path = "parts/text.html")]
pub struct TextBox {
    name: Field,
    label: &'static str,
    help: &'static str,
    value: String,
    is_numeric: bool,
    is_wrong: bool,
}

impl TextBox {
    pub fn new(name: Field, value: String, problem: &Option<Problem>) -> Self {
        let is_wrong = problem.as_ref().is_some_and(|problem| problem.field == Some(name));
        Self {
            name,
            label: wording::fields::label(name),
            help: "",
            value,
            is_numeric: false,
            is_wrong,
        }
    }

    pub fn numeric(self) -> Self {
        Self { is_numeric: true, ..self }
    }

    pub fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub fn limit(fields: &Fields, problem: &Option<Problem>) -> Self {
        Self::new(Field::Limit, fields.typed(Field::Limit, ""), problem)
            .numeric()
            .help("Leave empty for no limit.")
    }
}

#[derive(Template)]
#[template(path = "parts/radios.html")]
pub struct Radios {
    name: Field,
    legend: &'static str,
    options: Vec<Radio>,
}

struct Radio {
    value: &'static str,
    label: &'static str,
    note: &'static str,
    is_checked: bool,
}

impl Radios {
    fn new<T: Choice + Default>(
        name: Field,
        fields: &Fields,
        describe: impl Fn(T) -> (&'static str, &'static str),
    ) -> Self {
        let chosen: T = fields.choice(name).unwrap_or_default();
        let radio = |choice: T| {
            let (label, note) = describe(choice);
            Radio { value: choice.name(), label, note, is_checked: choice == chosen }
        };
        Self { name, legend: wording::fields::label(name), options: T::all().map(radio).collect() }
    }

    pub fn rule(fields: &Fields) -> Self {
        Self::new(Field::Rule, fields, |rule: Rule| (words::rule(rule), ""))
    }

    pub fn grade(fields: &Fields) -> Self {
        Self::new(Field::Grade, fields, |grade: Grade| (wording::puzzle::grade(grade), ""))
    }
}

/// The set-up fields, for a new game and for a class link.
#[derive(Template)]
#[template(path = "parts/setup.html")]
pub struct SetupControls {
    rows: TextBox,
    limit: TextBox,
    choices: [Radios; 4],
    notice: Option<&'static str>,
}

impl SetupControls {
    pub fn new(fields: &Fields, problem: &Option<Problem>) -> Self {
        let rows =
            TextBox::new(Field::Rows, fields.typed(Field::Rows, Setup::default().rows), problem);
        Self {
            rows: rows
                .help("Up to 10 rows of up to 31 sticks, like 3, 5, 7. Or the word “random”."),
            limit: TextBox::limit(fields, problem),
            notice: read_setup(fields)
                .is_ok_and(|setup| setup.has_no_starter())
                .then_some(words::NO_COMPUTER),
            choices: [
                Radios::rule(fields),
                Radios::new(Field::Opponent, fields, |who: Opponent| {
                    (words::opponent(who), words::opponent_note(who))
                }),
                Radios::new(Field::First, fields, |first: First| (words::first(first), "")),
                Radios::new(Field::Hints, fields, |hints: Hints| (words::hints(hints), "")),
            ],
        }
    }
}

pub fn wants_random_rows(fields: &Fields) -> bool {
    fields.get(Field::Rows).is_some_and(|text| text.trim().eq_ignore_ascii_case(RANDOM))
}

/// The rows for a link to `setup`, which stay random if they were asked for so.
pub fn typed_rows(fields: &Fields, setup: &Setup) -> String {
    if wants_random_rows(fields) { RANDOM.into() } else { setup.rows.to_string() }
}

pub fn read_setup(fields: &Fields) -> Result<Setup, BadInput> {
    let rules = fields.rules(Bounds::BOARD);
    let rows = match &rules {
        _ if !wants_random_rows(fields) => {
            fields.rows(Bounds::BOARD)?.unwrap_or_else(|| Setup::default().rows)
        }
        Ok(rules) => Setup::random_rows(*rules, rand::random()),
        Err(bad) => return Err(bad.clone()),
    };
    Ok(Setup {
        rows,
        rules: rules?,
        opponent: fields.choice(Field::Opponent)?,
        first: fields.choice(Field::First)?,
        hints: fields.choice(Field::Hints)?,
    })
}
