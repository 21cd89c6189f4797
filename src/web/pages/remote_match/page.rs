//! Loads and saves a match, for one visitor.

use axum::response::Response;

use super::{template, waiting::WaitParams};
use crate::{
    play::{MatchError, Role, Stage},
    web::{
        action::FormPage,
        context::Context,
        error::AppError,
        extract::Valid,
        matches::{self, MatchId, MatchRecord, Membership},
        params::{Field, FormError, Notice},
        seats,
        session::PlayerSession,
        urls::Link,
    },
};

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Valid(params): Valid<WaitParams>,
) -> Result<Response, AppError> {
    MatchPage::load(&ctx, &mut session, params).await?.render(ctx, session, None).await
}

pub struct MatchPage {
    pub record: MatchRecord,
    pub membership: Option<Membership>,
    params: WaitParams,
}

impl MatchPage {
    /// `None` for someone who can only watch.
    pub fn role(&self) -> Option<Role> {
        self.record.state.role_of(self.membership?.token)
    }
}

impl FormPage for MatchPage {
    type Params = WaitParams;

    async fn load(
        ctx: &Context,
        session: &mut PlayerSession,
        params: WaitParams,
    ) -> Result<Self, AppError> {
        let id = MatchId::from_path(ctx.uri.path())?;
        let record = matches::load(&ctx.app.store, id).await?.ok_or(AppError::NoSuchMatch)?;
        Ok(Self { record, membership: seats::find(session, id).await?, params })
    }

    async fn save(mut self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        if let Some(membership) = self.membership {
            seats::save(&ctx.app, session, membership).await?;
        }
        matches::save(&ctx.app.store, &mut self.record).await?;
        Ok(self.url(ctx))
    }

    fn url(&self, ctx: &Context) -> Link {
        ctx.urls.of_match(self.record.id).with(Field::Turn, self.record.revision)
    }

    async fn render(
        self,
        ctx: Context,
        session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        let (seat, Self { record, params, .. }) = (self.membership.zip(self.role()), self);
        let error = error.or(match params.redirect.notice_at(record.revision.unsigned_abs()) {
            Some(Notice::Stale) => Some(FormError::Stale),
            Some(Notice::SeatTaken) => Some(MatchError::SeatTaken.into()),
            _ => session.progress_notice(),
        });
        let sticks = match record.state.stage() {
            // A QR code costs as much to draw as the largest board.
            Stage::Invitation => u64::MAX,
            _ => record.state.game().start().total(),
        };
        ctx.render_game(sticks, move |ctx| template::render(ctx, &record, seat, params, error))
            .await
    }
}
