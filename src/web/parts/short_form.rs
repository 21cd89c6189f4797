//! "Row and how many", so that nobody tabs through hundreds of sticks.

use askama::Template;

use super::form::{Form, TextBox};
use crate::{
    game::{Position, Rules},
    web::{edition::Link, fields::Field},
    words::Words,
};

const FEW_ENOUGH_TO_TAB: usize = 20;

#[derive(Template)]
#[template(path = "parts/short-form.html")]
pub struct ShortForm {
    t: &'static Words,
    action: Link,
    hidden: Vec<(Field, String)>,
    row: TextBox,
    take: TextBox,
}

impl ShortForm {
    pub fn is_needed(start: &Position, rules: Rules) -> bool {
        start.moves(rules).nth(FEW_ENOUGH_TO_TAB).is_some()
    }

    /// It posts `row` and `take` with the `hidden` fields. After a refusal it keeps what was typed.
    pub fn new(form: Form<'_>, action: Link, hidden: Vec<(Field, String)>) -> Self {
        // A refusal is a page with no redirect, so the fragment that gets it spoken goes here.
        Self {
            t: form.t,
            action: action.announced(),
            hidden,
            row: form.number(Field::Row, ""),
            take: form.number(Field::Take, ""),
        }
    }
}
