//! A set-up, read from its fields.

use super::{BadInput, Field, Fields, Scope};
use crate::{game::Bounds, play::Setup};

/// Typed in place of rows, it asks for a new board that the first mover can win.
pub const RANDOM: &str = "random";

pub const SETUP: Scope = Scope { reads: &Field::SETUP, lacks: &[Field::Seed] };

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
