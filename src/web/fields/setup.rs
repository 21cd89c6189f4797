//! A set-up, read from its fields.

use std::fmt::Display;

use super::{BadInput, Choice, Direction, Fault, Field, Fields, Scope};
use crate::{
    game::{Bounds, Position, Rules},
    play::Setup,
};

/// Typed in place of rows, it asks for a new board that the first mover can win.
pub const RANDOM: &str = "random";

pub const SETUP: Scope = Scope { reads: &Field::SETUP, lacks: &[Field::Seed] };

pub fn wants_random_rows(fields: &Fields) -> bool {
    let own_word = fields.language.map(|t| t.rows_random().to_lowercase());
    let typed = fields.get(Field::Rows).map(|text| text.trim().to_lowercase());
    typed.is_some_and(|typed| typed == RANDOM || Some(typed) == own_word)
}

/// The rows for a link to `setup`, which stay random if they were asked for so.
pub fn typed_rows(setup: &Setup) -> String {
    if setup.is_random { RANDOM.into() } else { setup.rows.to_string() }
}

pub fn read_setup(fields: &Fields) -> Result<Setup, BadInput> {
    let rows = if wants_random_rows(fields) {
        let rules = fields.rules(Bounds::BOARD)?;
        Setup::random_rows(rules, wants_one_row(fields), rand::random())
    } else {
        fields.rows(Bounds::BOARD)?.unwrap_or_else(|| default_rows(fields))
    };
    let rules = rules_for(fields, &rows, Bounds::BOARD)?;
    if rows.is_stuck(rules) {
        return Err(fields.bad(Field::Takes, Fault::NoMove));
    }
    Ok(Setup {
        rows,
        is_random: wants_random_rows(fields) || fields.has(Field::Dealt),
        rules,
        opponent: fields.choice(Field::Opponent)?,
        first: fields.choice(Field::First)?,
        hints: fields.choice(Field::Hints)?,
    })
}

/// The rules, which must suit `start`: the position that a game or an analysis began from.
pub fn rules_for(fields: &Fields, start: &Position, bounds: Bounds) -> Result<Rules, BadInput> {
    let rules = fields.rules(bounds)?;
    if rules.needs_one_row() && start.lone_row().is_none() {
        return Err(fields.bad(Field::Rows, Fault::MisereNeedsOneRow));
    }
    match (fields.choice(Field::Direction)?, start.lone_row()) {
        (Direction::Down, _) => Ok(rules),
        (Direction::Up, None) => Err(fields.bad(Field::Rows, Fault::CountNeedsOneRow)),
        (Direction::Up, goal) => Ok(rules.counting_to(goal)),
    }
}

pub fn default_rows(fields: &Fields) -> Position {
    if wants_one_row(fields) { Position::of([21]) } else { Setup::default().rows }
}

fn wants_one_row(fields: &Fields) -> bool {
    fields.choice(Field::Direction).is_ok_and(|count: Direction| count == Direction::Up)
        || fields.rules(Bounds::ANY).is_ok_and(Rules::needs_one_row)
}

/// The fields that give these rules.
pub fn rule_fields(rules: Rules) -> impl Iterator<Item = (Field, String)> {
    let fields = [
        Some((Field::Rule, rules.rule().name().into())),
        rules.limit().map(|limit| (Field::Limit, limit.to_string())),
        rules.takes().map(|takes| (Field::Takes, takes.to_string())),
        rules.goal().map(|_| (Field::Direction, Direction::Up.name().into())),
    ];
    fields.into_iter().flatten()
}

/// The fields that give this set-up, with `rows` in place of its own.
pub fn setup_fields(rows: impl Display, setup: &Setup) -> impl Iterator<Item = (Field, String)> {
    let choices = [
        (Field::Opponent, setup.opponent.name()),
        (Field::First, setup.first.name()),
        (Field::Hints, setup.hints.name()),
    ];
    [(Field::Rows, rows.to_string())]
        .into_iter()
        .chain(rule_fields(setup.rules))
        .chain(choices.map(|(field, name)| (field, name.into())))
}

/// Goes with rows that were dealt at random and are now written out.
pub fn dealt(setup: &Setup) -> impl Iterator<Item = (Field, String)> {
    setup.is_random.then(|| (Field::Dealt, "yes".into())).into_iter()
}
