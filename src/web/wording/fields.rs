//! What a form calls each field, which a refusal must call it too.

use crate::web::fields::Field;

pub fn label(field: Field) -> &'static str {
    match field {
        Field::Rows => "Rows",
        Field::Rule => "Rule",
        Field::Limit => "Most sticks in one move",
        Field::Opponent => "Opponent",
        Field::First => "Who moves first",
        Field::Hints => "Hints and undo",
        Field::Row => "Row",
        Field::Take => "How many",
        Field::MostRows => "Most rows",
        Field::Sticks => "Most sticks in a row",
        Field::SheetNumber => "Sheet number",
        Field::Count => "Positions",
        Field::Grade => "Grade",
        Field::Turn => "turn number",
        // No form shows the rest, so they are met only in an address.
        _ => field.name(),
    }
}
