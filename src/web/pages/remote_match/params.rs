//! What the forms of a match's page ask for.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    app::matches::MatchAction,
    field::Field,
    game::Move,
    problem::Problem,
    web::params::{FromParams, RawParams},
};

/// The value of a button's `do`. A stick's button has none.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Button {
    #[default]
    Move,
    Join,
    Resign,
    Rematch,
    #[strum(serialize = "call-off")]
    CallOff,
    #[strum(serialize = "free")]
    FreeSeat,
}

impl FromParams for MatchAction {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(match raw.choice(Field::Action)? {
            Button::Move => Self::Move { turn: raw.number(Field::Turn)?, mv: Move::parse(raw)? },
            Button::Join => Self::Join,
            Button::CallOff => Self::CallOff,
            Button::FreeSeat => Self::FreeSeat { turn: raw.number(Field::Turn)? },
            Button::Resign => Self::Resign { round: raw.number(Field::Game)? },
            Button::Rematch => Self::Rematch { round: raw.number(Field::Game)? },
        })
    }
}
