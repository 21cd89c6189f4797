//! The parameters of the front page and of its actions.

use crate::{
    field::Field,
    play::SetupChange,
    problem::Problem,
    web::params::{Choice, FromParams, HintStep, RawParams},
};

#[derive(Clone, Copy)]
pub struct Params {
    /// Only the redirect after an action, or a link from its page, names a turn.
    pub(super) turn: Option<u64>,
    pub(super) hint: Option<HintStep>,
}

impl FromParams for Params {
    const FIELDS: &[Field] = &[Field::Turn, Field::Hint, Field::Problem];
    const UNSUPPORTED: &[Field] = &Field::SETUP;

    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let hint = raw.get(Field::Hint).and_then(HintStep::read);
        Ok(Self { turn: raw.turn(), hint })
    }
}

impl FromParams for SetupChange {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(Self {
            level: raw.optional_choice(Field::Opponent)?,
            rule: raw.optional_choice(Field::Rule)?,
            swap: raw.has(Field::Swap),
            random_rows: raw.wants_random_rows(),
        })
    }
}

pub struct RetryParams {
    /// The move of the reviewed game to play again, counted from 1.
    pub from: usize,
}

impl FromParams for RetryParams {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(Self { from: raw.index(Field::From)? })
    }
}
