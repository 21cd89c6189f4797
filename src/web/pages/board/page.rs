//! The front page's handlers, and how its game is loaded and saved.

use axum::response::Response;

use super::{
    params::{Params, RetryParams},
    template::{BoardTemplate, Elsewhere},
};
use crate::{
    play::Player,
    web::{
        action::{Action, FormPage},
        classes,
        context::Context,
        error::AppError,
        extract::Input,
        params::{Choice, Field, FormError, Notice, RawParams},
        session::PlayerSession,
        urls::Link,
    },
};

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Input(params): Input<Params>,
) -> Result<Response, AppError> {
    BoardPage::load(&ctx, &mut session, params).await?.render(ctx, session, None).await
}

/// For a GET of an action's address, which has no page of its own.
pub async fn redirect(ctx: Context) -> Link {
    ctx.urls.to("/")
}

pub async fn play(action: Action) -> Result<Response, AppError> {
    action.apply(|page: &mut BoardPage, mv| Ok(page.player.play(mv)?)).await
}

pub async fn undo(action: Action) -> Result<Response, AppError> {
    action.apply(|page: &mut BoardPage, ()| Ok(page.player.undo()?)).await
}

pub async fn again(action: Action) -> Result<Response, AppError> {
    let start_next_game = |page: &mut BoardPage, change| {
        page.player.again(change);
        Ok(())
    };
    action.apply(start_next_game).await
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

struct BoardPage {
    player: Player,
    params: Params,
    /// Whether the game was over when the page was loaded.
    was_over: bool,
}

impl FormPage for BoardPage {
    type Params = Params;

    async fn load(
        _: &Context,
        session: &mut PlayerSession,
        params: Params,
    ) -> Result<Self, AppError> {
        let player = session.player().await?;
        Ok(Self { was_over: player.current.game().is_over(), player, params })
    }

    fn check_is_current(&self, form: &RawParams) -> Result<(), FormError> {
        form.check_turn(self.player.turn)
    }

    async fn save(self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        let url = self.url(ctx);
        // The end of the last game has told a pupil if their number was freed.
        if self.was_over {
            classes::drop_if_freed(&ctx.app, session).await?;
        }
        session.set_player(self.player).await?;
        Ok(url)
    }

    fn url(&self, ctx: &Context) -> Link {
        ctx.urls.board(self.player.turn)
    }

    async fn render(
        self,
        ctx: Context,
        mut session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        let Self { player, params, .. } = self;
        let elsewhere =
            Elsewhere::load(&ctx, &mut session, params, player.current.game().is_over()).await?;
        let sticks = player.current.game().start().total();
        ctx.render_game(sticks, move |ctx| {
            BoardTemplate::new(ctx, &session, player, params, elsewhere, error)
        })
        .await
    }
}
