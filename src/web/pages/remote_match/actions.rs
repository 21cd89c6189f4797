//! The actions that change a match.

use axum::response::Response;
use strum::{IntoStaticStr, VariantArray};

use super::page::MatchPage;
use crate::{
    game::Move,
    play::{Role, Stage},
    web::{
        action::Action,
        context::Context,
        error::AppError,
        params::{Field, FormError, FromParams, RawParams},
        seats,
    },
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

/// `turn` and `round` say which state of the match the form was made for.
enum Params {
    Move { turn: u64, mv: Move },
    Join,
    Resign { round: u64 },
    Rematch { round: u64 },
    CallOff,
    FreeSeat { turn: u64 },
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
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

pub async fn submit(ctx: Context, action: Action) -> Result<Response, AppError> {
    action.apply(|page, params| change(page, params, ctx.params())).await
}

fn change(page: &mut MatchPage, params: Params, form: &RawParams) -> Result<(), FormError> {
    let role = page.role().ok_or(FormError::NotSeated);
    let MatchPage { record, membership, .. } = page;
    let revision = record.revision.unsigned_abs();
    match params {
        // The page then says that it was called off.
        Params::Join | Params::CallOff if record.state.stage() == Stage::CalledOff => {}
        Params::CallOff | Params::FreeSeat { .. } if role.as_ref().ok() != Some(&Role::Host) => {
            return Err(FormError::NotSeated);
        }
        Params::CallOff => record.state.call_off()?,
        Params::FreeSeat { .. } if record.state.stage() == Stage::Invitation => {}
        // Somebody else may have joined since.
        Params::FreeSeat { turn } if turn != revision && record.state.can_free_seat() => {
            return Err(FormError::Stale);
        }
        Params::FreeSeat { .. } => record.state.free_seat()?,
        Params::Join if record.state.pairing.is_some() && role.is_err() => {
            return Err(FormError::NotSeated);
        }
        Params::Join => {
            let claim = membership.unwrap_or_else(|| seats::new_claim(record.id, form));
            record.state.join(claim.token)?;
            *membership = Some(claim);
        }
        Params::Move { turn, mv } => {
            let role = role?;
            if turn != revision {
                let is_repeat =
                    record.state.last_move_of(role) == Some(mv) && revision.abs_diff(turn) <= 2;
                return Err(if is_repeat { FormError::Repeated } else { FormError::Stale });
            }
            record.state.play(role, mv)?;
            membership.iter_mut().for_each(|membership| membership.has_moved = true);
        }
        Params::Resign { round } if round == record.state.round() => record.state.resign(role?),
        Params::Resign { .. } => return role.and(Err(FormError::Stale)),
        Params::Rematch { round } => {
            role?;
            // Otherwise the other player asked first, and this is the game that both wanted.
            if round == record.state.round() {
                record.state.rematch()?;
            }
        }
    }
    Ok(())
}
