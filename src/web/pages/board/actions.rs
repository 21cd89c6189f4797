//! The actions that change the game in progress.

use axum::response::Response;

use super::page::BoardPage;
use crate::{
    play::SetupChange,
    web::{
        action::Action,
        context::Context,
        error::AppError,
        params::{Choice, Field, FormError, FromParams, Notice, RawParams},
        session::PlayerSession,
        urls::Link,
    },
};

pub async fn play(action: Action) -> Result<Response, AppError> {
    action.apply(|page: &mut BoardPage, mv| Ok(page.player.play(mv)?)).await
}

pub async fn undo(action: Action) -> Result<Response, AppError> {
    action.apply(|page: &mut BoardPage, ()| Ok(page.player.undo()?)).await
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

pub async fn again(action: Action) -> Result<Response, AppError> {
    let start_next_game = |page: &mut BoardPage, change| {
        page.player.again(change);
        Ok(())
    };
    action.apply(start_next_game).await
}

struct RetryParams {
    /// The move of the reviewed game to play again, counted from 1.
    from: usize,
}

impl FromParams for RetryParams {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        Ok(Self { from: raw.index(Field::From)? })
    }
}

pub async fn retry(action: Action) -> Result<Response, AppError> {
    action.apply(|page: &mut BoardPage, RetryParams { from }| Ok(page.player.retry(from)?)).await
}

/// It has no turn to check, so it needs no [`Action`].
pub async fn reset_score(ctx: Context, mut session: PlayerSession) -> Result<Link, AppError> {
    let mut player = session.player().await?;
    // The form names the score that was on show, since another tab may have changed the opponent.
    let shown = ctx.params().optional_choice(Field::Opponent)?;
    player.score.reset_for(shown.unwrap_or(player.current.setup().opponent));
    let board = ctx.urls.board(player.turn).with(Field::Notice, Notice::Reset.name()).at_status();
    if session.is_stored() {
        session.set_player(player).await?;
    }
    Ok(board)
}
