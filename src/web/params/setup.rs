//! Reads a game's set-up from a query or a form, and writes the fields that give one.

use std::fmt::Display;

use super::{
    choice::{Choice, Direction},
    from_params::FromParams,
    raw::{RANDOM, RawParams},
};
use crate::{
    field::Field,
    game::{Bounds, Position, Rules},
    play::Setup,
    problem::{Problem, Reason},
};

/// The length of the row, in a game that must have just one.
const DEFAULT_ROW: u64 = 21;

/// The rows for a link to `setup`, which stay random if they were asked for so.
pub fn typed_rows(setup: &Setup) -> String {
    if setup.is_random { RANDOM.into() } else { setup.rows.to_string() }
}

impl FromParams for Setup {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let rows = if raw.wants_random_rows() {
            let rules = raw.rules()?;
            Setup::random_rows(rules, wants_one_row(raw).then_some(DEFAULT_ROW), rand::random())
        } else {
            raw.rows(Bounds::BOARD)?.unwrap_or_else(|| default_rows(raw))
        };
        let rules = rules_for(raw, &rows)?;
        if rows.is_stuck(rules) {
            return Err(raw.invalid(Field::Takes, Reason::NoMove));
        }
        Ok(Setup {
            rows,
            is_random: raw.wants_random_rows() || raw.has(Field::IsRandom),
            rules,
            opponent: raw.choice(Field::Opponent)?,
            first: raw.choice(Field::First)?,
            hints: raw.choice(Field::Hints)?,
            is_assigned: raw.has(Field::Assigned),
        })
    }
}

/// The rules, which must suit `start`: the position that a game or an analysis began from.
pub fn rules_for(raw: &RawParams, start: &Position) -> Result<Rules, Problem> {
    let rules = raw.rules()?;
    if rules.needs_one_row() && start.lone_row().is_none() {
        return Err(raw.invalid(Field::Rows, Reason::MisereNeedsOneRow));
    }
    match (raw.choice(Field::Direction)?, start.lone_row()) {
        (Direction::Down, _) => Ok(rules),
        (Direction::Up, None) => Err(raw.invalid(Field::Rows, Reason::CountNeedsOneRow)),
        (Direction::Up, goal) => Ok(rules.counting_to(goal)),
    }
}

pub fn default_rows(raw: &RawParams) -> Position {
    if wants_one_row(raw) { Position::of([DEFAULT_ROW]) } else { Setup::default().rows }
}

fn wants_one_row(raw: &RawParams) -> bool {
    raw.choice(Field::Direction).is_ok_and(|count: Direction| count == Direction::Up)
        || raw.rules().is_ok_and(Rules::needs_one_row)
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

/// Goes with random rows that have been written out, so that the next game gets new ones.
pub fn random_field(setup: &Setup) -> impl Iterator<Item = (Field, String)> {
    setup.is_random.then(|| (Field::IsRandom, "yes".into())).into_iter()
}
