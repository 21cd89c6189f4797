//! The parameters of the front page and of its actions.

use crate::{
    play::SetupChange,
    web::params::{Choice, Field, FormError, FromParams, HintStep, RawParams, TurnParams},
};

#[derive(Clone, Copy)]
pub struct Params {
    pub arrival: TurnParams,
    pub(super) hint: Option<HintStep>,
}

impl FromParams for Params {
    const FIELDS: &[Field] = &[Field::Turn, Field::Hint, Field::Notice];
    const UNSUPPORTED: &[Field] = &Field::SETUP;

    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        let hint = raw.get(Field::Hint).and_then(HintStep::read);
        Ok(Self { arrival: TurnParams::parse(raw)?, hint })
    }
}

impl FromParams for SetupChange {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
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
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        Ok(Self { from: raw.index(Field::From)? })
    }
}
