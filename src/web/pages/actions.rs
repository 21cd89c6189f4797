//! Posts that change the game in progress. Each ends in a redirect to the board, or in the same
//! board with a message. A GET with the same fields changes nothing, but is refused in the same way.

use axum::{
    extract::FromRequestParts,
    http::{Method, StatusCode, request::Parts},
    response::{IntoResponse, Response},
};

use super::{board::BoardPage, remote};
use crate::{
    play::{Player, Score, SetupChange},
    web::{
        context::Context,
        error::AppError,
        fields::{Choice, Field, Fields, Notice, setup::wants_random_rows},
        problem::Problem,
        session::PlayerSession,
        urls::Link,
    },
};

/// A request to change the board.
pub struct Action {
    ctx: Context,
    is_post: bool,
    session: PlayerSession,
    fields: Fields,
}

impl<S: Sync> FromRequestParts<S> for Action {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let ctx = Context::from_request_parts(parts, state).await?;
        let fields = ctx.params().clone();
        let is_post = parts.method == Method::POST;
        Ok(Self {
            ctx,
            is_post,
            session: PlayerSession::from_request_parts(parts, state).await?,
            fields,
        })
    }
}

pub async fn play(action: Action) -> Result<Response, AppError> {
    change(action, |player, fields| Ok(player.play(fields.posted_move()?)?)).await
}

pub async fn undo(action: Action) -> Result<Response, AppError> {
    change(action, |player, _| Ok(player.undo()?)).await
}

pub async fn again(action: Action) -> Result<Response, AppError> {
    change(action, |player, fields| {
        player.again(SetupChange {
            level: fields.optional_choice(Field::Opponent)?,
            rule: fields.optional_choice(Field::Rule)?,
            swap: fields.has(Field::Swap),
            random_rows: wants_random_rows(fields),
        });
        Ok(())
    })
    .await
}

pub async fn retry(action: Action) -> Result<Response, AppError> {
    change(action, |player, fields| Ok(player.retry(fields.index(Field::From)?)?)).await
}

pub async fn reset_score(ctx: Context, mut session: PlayerSession) -> Result<Link, AppError> {
    let player = Player { score: Score::default(), ..session.player().await? };
    let board = ctx.urls.board(player.turn).with(Field::Notice, Notice::Reset.name()).announced();
    if session.is_stored() {
        session.set_player(player).await?;
    }
    Ok(board)
}

pub async fn forget(ctx: Context, mut session: PlayerSession) -> Result<Link, AppError> {
    remote::seats::leave_all(&ctx.app, &mut session).await?;
    session.forget().await?;
    Ok(ctx.urls.to("/privacy").with(Field::Forgotten, "yes").announced())
}

/// Applies `apply`, but only if the form came from the board that stands now.
async fn change(
    Action { ctx, is_post, mut session, fields }: Action,
    apply: impl FnOnce(&mut Player, &Fields) -> Result<(), Problem>,
) -> Result<Response, AppError> {
    if !is_post && fields.is_empty() {
        return Ok(ctx.urls.to("/").into_response());
    }
    let mut player = session.player().await?;
    let board = ctx.urls.board(player.turn);
    let (status, problem) = match fields.number(Field::Turn) {
        Err(bad) => (StatusCode::BAD_REQUEST, bad.into()),
        Ok(turn) if turn != player.turn => match session.missing_game(true) {
            Some(loss) => (StatusCode::CONFLICT, Problem::Loss(loss)),
            None => {
                let notice = is_post.then_some(Notice::Stale.name());
                return Ok(board.with_some(Field::Notice, notice).announced().into_response());
            }
        },
        Ok(_) => match apply(&mut player, &fields) {
            Err(problem) => (StatusCode::BAD_REQUEST, problem),
            Ok(()) if !is_post => return Ok(board.announced().into_response()),
            Ok(()) => {
                let board = ctx.urls.board(player.turn).announced();
                session.set_player(player).await?;
                return Ok(board.into_response());
            }
        },
    };
    let app = ctx.app.clone();
    let page = app.render_game(player.current.game().start().total(), move || {
        (status, BoardPage::new(&ctx, &session, &player, &fields, Some(problem))).into_response()
    });
    page.await
}
