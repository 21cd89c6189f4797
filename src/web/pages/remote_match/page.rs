//! Loads and saves a match, for one visitor.

use axum::response::{IntoResponse, Response};

use super::template;
use crate::{
    play::{MatchError, Role, Stage},
    web::{
        action::FormPage,
        classes,
        context::Context,
        error::AppError,
        extract::Input,
        matches::{MatchId, MatchRecord, Membership},
        params::{Choice, Done, Field, FormError, Notice},
        seats,
        session::PlayerSession,
        shared,
        urls::Link,
        waiting::WaitParams,
    },
};

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Input(params): Input<WaitParams>,
) -> Result<Response, AppError> {
    let id = MatchId::from_path(ctx.uri.path())?;
    if let Ok(token) = ctx.params().number(Field::Claim) {
        if session.refuses_cookies() {
            seats::release(&ctx.app, id, token).await?;
            return Err(AppError::SeatNeedsCookie);
        }
        if session.is_stored() {
            seats::restore(&ctx.app, &mut session, id, token).await?;
        }
        let rest = ctx.params().only(&[Field::Turn]);
        return Ok(ctx.urls.of_match(id).with_typed(rest).at_status().into_response());
    }
    let page = MatchPage::load(&ctx, &mut session, params).await?;
    match page.membership.filter(|_| page.role().is_some()) {
        Some(membership) => {
            seats::note_result_seen(&ctx.app, &mut session, membership, &page.record.state).await?
        }
        None if page.record.state.stage() == Stage::CalledOff
            && let Some(pairing) = page.membership.and(page.record.state.pairing) =>
        {
            return Ok(ctx
                .urls
                .class(pairing.class, "")
                .with(Field::Done, Done::Cancelled.name())
                .at_status()
                .into_response());
        }
        // The host has sent their own address, with its language. The invitation opens in the friend's.
        None if page.record.state.stage() == Stage::Invitation && params.arrival.turn.is_some() => {
            return Ok(ctx.urls.invitation(id).into_response());
        }
        None => {}
    }
    page.render(ctx, session, None).await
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
        let record = shared::load(&ctx.app.store, id).await?.ok_or(AppError::NoSuchMatch)?;
        Ok(Self { record, membership: seats::find(session, id).await?, params })
    }

    async fn save(mut self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        let Some(membership) = self.membership else { return Ok(self.url(ctx)) };
        seats::save(&ctx.app, session, membership).await?;
        shared::save(&ctx.app.store, &mut self.record).await?;
        classes::note_match(&ctx.app, &self.record).await;
        Ok(seats::with_claim(self.url(ctx), session, membership))
    }

    fn url(&self, ctx: &Context) -> Link {
        ctx.urls.of_match(self.record.id).with(Field::Turn, self.record.revision)
    }

    async fn render(
        self,
        ctx: Context,
        mut session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        let (seat, Self { record, params, .. }) = (self.membership.zip(self.role()), self);
        let error = error.or(match params.arrival.notice_at(record.revision.unsigned_abs()) {
            Some(Notice::Stale) => Some(FormError::Stale),
            Some(Notice::SeatTaken) => Some(MatchError::SeatTaken.into()),
            Some(Notice::HasJoined) => Some(MatchError::HasJoined.into()),
            Some(Notice::HasMoved) => Some(MatchError::HasMoved.into()),
            _ => session.progress_notice(),
        });
        let class = match record.state.pairing.and(seat) {
            Some(_) => {
                classes::banner(&ctx, &mut session, record.state.stage() == Stage::Over).await?
            }
            None => None,
        };
        let sticks = match record.state.stage() {
            // A QR code costs as much to draw as the largest board.
            Stage::Invitation => u64::MAX,
            _ => record.state.game().start().total(),
        };
        ctx.render_game(sticks, move |ctx| {
            template::render(ctx, &record, seat, class, params, error)
        })
        .await
    }
}
