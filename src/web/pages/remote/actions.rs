//! Posts to a match. Whatever a post saves in the session is saved before the match is touched.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};

use super::{page::Request, seats};
use crate::{
    play::SeatToken,
    web::{
        context::Context,
        error::AppError,
        fields::{Choice, Field, Fields, Notice},
        matches::{self, MatchId, Stored},
        problem::Problem,
        session::PlayerSession,
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Action {
    #[default]
    Move,
    Join,
    Resign,
    Rematch,
}

impl Choice for Action {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Move, "move"),
        (Self::Join, "join"),
        (Self::Resign, "resign"),
        (Self::Rematch, "rematch"),
    ];
}

pub async fn show(
    ctx: Context,
    id: MatchId,
    mut session: PlayerSession,
) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    let stored = matches::load(&ctx.app.store, id).await?.ok_or(AppError::NoSuchMatch)?;
    let token = seats::token_in(&mut session, id).await?;
    let refusal = || {
        // A refused post is repeated here, so that Back can return to it.
        let mut trial = Stored { state: stored.state.clone(), ..stored };
        apply(&mut trial, fields.choice(Field::Action).ok()?, token, &fields).err()
    };
    let is_repeat =
        [Field::Action, Field::Move, Field::Take].iter().any(|&field| fields.has(field));
    let (status, problem) =
        match (is_repeat.then(refusal).flatten(), fields.notice(stored.revision.unsigned_abs())) {
            (Some(Problem::Stale), _) => (StatusCode::OK, None),
            (Some(problem), _) => (status_of(&problem), Some(problem)),
            (None, Some(Notice::Stale)) => (StatusCode::OK, Some(Problem::Stale)),
            (None, Some(Notice::SeatTaken)) => (StatusCode::OK, Some(Problem::SeatTaken)),
            (None, _) => (StatusCode::OK, session.progress_notice().map(Problem::Loss)),
        };
    Request { ctx, stored, token, fields, problem }.answer(status).await
}

pub async fn act(
    ctx: Context,
    id: MatchId,
    mut session: PlayerSession,
) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    let (store, action) = (&ctx.app.store, fields.choice(Field::Action)?);
    let mut token = seats::token_in(&mut session, id).await?;
    if action == Action::Move {
        seats::note_move(&mut session, id).await?;
    } else if action == Action::Join
        && matches::load(store, id).await?.is_some_and(|stored| seats::may_join(&stored, &fields))
    {
        token = Some(seats::enrol(&ctx.app, &mut session, &fields, id).await?);
    }
    let (stored, outcome) =
        matches::change(store, id, |stored| apply(stored, action, token, &fields)).await?;
    let notice = match outcome {
        Ok(()) => None,
        Err(Problem::Stale) => Some(Notice::Stale),
        Err(Problem::SeatTaken) => Some(Notice::SeatTaken),
        Err(problem) => {
            let status = status_of(&problem);
            return Request { ctx, stored, token, fields, problem: Some(problem) }
                .answer(status)
                .await;
        }
    };
    let link = ctx.urls.of_match(id).with(Field::Turn, stored.revision);
    Ok(link.with_some(Field::Notice, notice.map(Notice::name)).announced().into_response())
}

fn apply(
    stored: &mut Stored,
    action: Action,
    token: Option<SeatToken>,
    fields: &Fields,
) -> Result<(), Problem> {
    let Stored { revision, state, .. } = stored;
    let role = token.and_then(|token| state.role_of(token)).ok_or(Problem::NotSeated);
    match action {
        Action::Join => state.join(token.ok_or(Problem::SeatTaken)?)?,
        Action::Move => {
            let role = role?;
            if fields.number(Field::Turn)? != revision.unsigned_abs() {
                return Err(Problem::Stale);
            }
            state.play(role, fields.posted_move()?)?;
        }
        Action::Resign if fields.number(Field::Game)? == state.round() => state.resign(role?),
        Action::Resign => return role.and(Err(Problem::Stale)),
        Action::Rematch if role.is_ok() && fields.number(Field::Game)? == state.round() => {
            state.rematch()?
        }
        // The other player asked first, and this is the game that both wanted.
        Action::Rematch => return role.map(drop),
    }
    Ok(())
}

fn status_of(problem: &Problem) -> StatusCode {
    match problem {
        Problem::NotSeated | Problem::NotYourTurn => StatusCode::FORBIDDEN,
        _ => StatusCode::BAD_REQUEST,
    }
}
