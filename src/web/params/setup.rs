//! Reads a game's set-up from a query or a form, and writes the fields that give one.

use super::{
    board::{
        DEFAULT_ROW, board_fields, names_a_sum, nim_on, read_board, wants_one_row, with_a_move,
    },
    choice::Choice,
    from_params::FromParams,
    raw::{RANDOM, RawParams},
};
use crate::{field::Field, play::Setup, problem::Problem};

impl FromParams for Setup {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let is_dealt = !names_a_sum(raw) && raw.wants_random_rows();
        let board = if is_dealt {
            let one_row = wants_one_row(raw).then_some(DEFAULT_ROW);
            let rows = Setup::random_rows(raw.rules()?, one_row, rand::random());
            with_a_move(raw, nim_on(raw, rows)?)?
        } else {
            read_board(raw)?
        };
        Ok(Setup {
            is_random: is_dealt || raw.has(Field::IsRandom) && board.nim().is_some(),
            board,
            opponent: raw.choice(Field::Opponent)?,
            first: raw.choice(Field::First)?,
            hints: raw.choice(Field::Hints)?,
            is_assigned: raw.has(Field::Assigned),
        })
    }
}

/// The fields that give this set-up. Random rows stay random.
pub fn setup_fields(setup: &Setup) -> impl Iterator<Item = (Field, String)> + use<> {
    let is_random = setup.is_random;
    exact_fields(setup).map(move |(field, value)| match field {
        Field::Rows if is_random => (field, RANDOM.into()),
        _ => (field, value),
    })
}

/// The fields that give this very board. If its rows were random, the next game gets new ones.
pub fn dealt_fields(setup: &Setup) -> impl Iterator<Item = (Field, String)> + use<> {
    exact_fields(setup).chain(setup.is_random.then(|| (Field::IsRandom, "yes".into())))
}

fn exact_fields(setup: &Setup) -> impl Iterator<Item = (Field, String)> + use<> {
    let choices = [
        (Field::Opponent, setup.opponent.name()),
        (Field::First, setup.first.name()),
        (Field::Hints, setup.hints.name()),
    ];
    board_fields(&setup.board).into_iter().chain(choices.map(|(field, name)| (field, name.into())))
}
