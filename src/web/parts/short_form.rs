//! "Row and how many", so that nobody tabs through hundreds of sticks.

use askama::Template;

use super::form::{Problem, TextBox};
use crate::{
    game::{Position, Rules},
    web::{
        fields::{Field, Fields},
        urls::Link,
    },
};

const FEW_ENOUGH_TO_TAB: usize = 20;

#[derive(Template)]
#[template(path = "parts/short-form.html")]
pub struct ShortForm {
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
    pub fn new(
        action: Link,
        hidden: Vec<(Field, String)>,
        fields: &Fields,
        problem: &Option<Problem>,
    ) -> Self {
        let number = |name| TextBox::new(name, fields.typed(name, ""), problem).numeric();
        // A refusal is a page with no redirect, so the fragment that gets it spoken goes here.
        Self {
            action: action.announced(),
            hidden,
            row: number(Field::Row),
            take: number(Field::Take),
        }
    }
}
