//! Reads a board from a query or a form, and writes the fields that give one.

use super::{
    choice::{Choice, Direction},
    raw::RawParams,
};
use crate::{
    field::Field,
    game::{
        AnyBoard, Bounds, Position, Rule, Rules, Square,
        notation::write_list,
        sum::{Sum, are_within},
    },
    play::Setup,
    problem::{Problem, Reason},
};

/// The length of the row, in a game that must have just one.
pub const DEFAULT_ROW: u64 = 21;

/// A board that can be played: a sum if the fields name one, and otherwise Nim.
pub fn read_board(raw: &RawParams) -> Result<AnyBoard, Problem> {
    let board = match read_sum(raw, Bounds::BOARD)? {
        Some(sum) => AnyBoard::Sum(sum),
        None => nim_on(raw, raw.rows(Bounds::BOARD)?.unwrap_or_else(|| default_rows(raw)))?,
    };
    with_a_move(raw, board)
}

/// Nim on these `rows`, by the rules in the fields.
pub fn nim_on(raw: &RawParams, rows: Position) -> Result<AnyBoard, Problem> {
    rules_for(raw, &rows).map(|rules| AnyBoard::Nim(rows, rules))
}

/// Refuses a board on which no move can be made.
pub fn with_a_move(raw: &RawParams, board: AnyBoard) -> Result<AnyBoard, Problem> {
    match board {
        _ if !board.is_over() => Ok(board),
        AnyBoard::Nim(..) => Err(raw.invalid(Field::Takes, Reason::NoMove)),
        AnyBoard::Sum(Sum { queen: Some(_), .. }) => {
            Err(raw.invalid(Field::Queen, Reason::NoParts))
        }
        AnyBoard::Sum(_) => Err(raw.invalid(Field::Pins, Reason::NoParts)),
    }
}

/// Whether the fields have a part other than sticks.
pub fn names_a_sum(raw: &RawParams) -> bool {
    raw.filled(Field::Pins).is_some() | raw.filled(Field::Queen).is_some()
}

/// `None` unless the fields name one.
pub fn read_sum(raw: &RawParams, bounds: Bounds) -> Result<Option<Sum>, Problem> {
    if !names_a_sum(raw) {
        return Ok(None);
    }
    let not_pins = || Reason::NotPins { most: bounds.pins };
    let runs = raw.list(Field::Pins, not_pins())?.unwrap_or_default();
    if !are_within(&runs, bounds) {
        return Err(raw.invalid(Field::Pins, not_pins()));
    }
    let queen = square(raw, Field::Queen, bounds)?;
    refuse_rules_of_sticks(raw)?;
    let is_empty = |rows: Vec<u64>| rows.iter().all(|&sticks| sticks == 0);
    let has_no_rows =
        raw.list(Field::Rows, Reason::NoParts).is_ok_and(|it| it.is_none_or(is_empty));
    let rows = if has_no_rows { None } else { raw.rows(Bounds::BOARD)? };
    Ok(Some(Sum::new(&runs, queen, rows.as_ref().map_or(&[], Position::rows))))
}

fn refuse_rules_of_sticks(raw: &RawParams) -> Result<(), Problem> {
    if raw.choice::<Rule>(Field::Rule)? == Rule::Misere {
        return Err(raw.invalid(Field::Rule, Reason::MisereInASum));
    }
    let is_set = [
        (Field::Rows, raw.wants_random_rows()),
        (Field::Limit, raw.filled(Field::Limit).is_some()),
        (Field::Takes, raw.filled(Field::Takes).is_some()),
        (Field::Direction, raw.choice::<Direction>(Field::Direction)? == Direction::Up),
    ];
    let set = is_set.into_iter().find(|&(_, is_set)| is_set);
    set.map_or(Ok(()), |(field, _)| Err(raw.invalid(field, Reason::SticksOnly)))
}

pub fn square(raw: &RawParams, field: Field, bounds: Bounds) -> Result<Option<Square>, Problem> {
    let not_a_square = || Reason::NotASquare { most: bounds.steps };
    match raw.list(field, not_a_square())?.as_deref() {
        None => Ok(None),
        Some(&[across, up]) if across.max(up) <= bounds.steps => Ok(Some(Square::new(across, up))),
        Some(_) => Err(raw.invalid(field, not_a_square())),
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
        (Direction::Up, None) if raw.is_untouched(Field::Direction) => Ok(rules),
        (Direction::Up, None) => Err(raw.invalid(Field::Rows, Reason::CountNeedsOneRow)),
        (Direction::Up, goal) => Ok(rules.counting_to(goal)),
    }
}

pub fn default_rows(raw: &RawParams) -> Position {
    if wants_one_row(raw) { Position::of([DEFAULT_ROW]) } else { Position::of(Setup::DEFAULT_ROWS) }
}

pub fn wants_one_row(raw: &RawParams) -> bool {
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

/// The fields that give this board.
pub fn board_fields(board: &AnyBoard) -> Vec<(Field, String)> {
    match board {
        AnyBoard::Nim(rows, rules) => {
            [(Field::Rows, rows.to_string())].into_iter().chain(rule_fields(*rules)).collect()
        }
        AnyBoard::Sum(sum) => {
            let fields = [
                (Field::Pins, write_list(&sum.runs())),
                (Field::Queen, sum.queen.map(|square| square.to_string()).unwrap_or_default()),
                (Field::Rows, write_list(&sum.rows)),
            ];
            fields.into_iter().filter(|(_, value)| !value.is_empty()).collect()
        }
    }
}
