//! "Row and how many", so that nobody tabs through hundreds of sticks.

use askama::Template;

use super::form::{Form, Target, TextBox};
use crate::{
    game::{Position, Rules},
    i18n::Messages,
    web::fields::Field,
};

const FEW_ENOUGH_TO_TAB: usize = 20;

#[derive(Template)]
#[template(path = "components/short-form.html")]
pub struct ShortForm {
    t: &'static Messages,
    target: Target,
    row: TextBox,
    take: TextBox,
}

impl ShortForm {
    pub fn is_needed(start: &Position, rules: Rules) -> bool {
        rules.goal().is_none() && start.moves(rules).nth(FEW_ENOUGH_TO_TAB).is_some()
    }

    /// It sends `row` and `take`. After a refusal it keeps what was typed.
    pub fn new(form: Form<'_>, target: Target) -> Self {
        // A refusal is a page with no redirect, so the fragment that gets it spoken goes here.
        Self {
            t: form.t,
            target: Target { action: target.action.announced(), ..target },
            row: form.number(Field::Row, ""),
            take: form.number(Field::Take, ""),
        }
    }
}
