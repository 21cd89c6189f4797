//! A match with a friend elsewhere: its page, its forms, and waiting for the other player.

use axum::response::{IntoResponse, Response};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    app::{
        Browser, classes,
        matches::{self, MatchAction, Onward},
    },
    field::Field,
    game::AnyMove,
    play::{MatchId, MatchStage},
    problem::Problem,
    web::{
        context::Context,
        error::AppError,
        extract::Input,
        params::{Done, FromParams, RawParams},
        urls::{LabelledLink, Link},
        waiting::WaitParams,
    },
};

mod template;

pub async fn show(
    ctx: Context,
    browser: Browser,
    id: MatchId,
    Input(mut params): Input<WaitParams>,
) -> Result<Response, AppError> {
    let view = matches::find(&browser, id).await?;
    let ctx = ctx.with_visitor(browser.visitor());
    if let Some(onward) = view.onward {
        return Ok(onward_link(&ctx, onward).into_response());
    }
    params.is_queued = view.state.stage() == MatchStage::Invitation
        && view.state.pairing.is_some()
        && view.role().is_some();
    keep_waiting(&ctx, id, params).await;
    let sticks = match (view.state.stage(), view.role()) {
        // The host has sent their own address, with its language. The invitation opens in the
        // friend's.
        (MatchStage::Invitation, None)
            if ctx.params().continues_a_game()
                && view.seat.is_none()
                && ctx.problem().is_none() =>
        {
            return Ok(ctx.urls.invitation(id).into_response());
        }
        // A QR code costs as much to draw as the largest board.
        (MatchStage::Invitation, _) => u64::MAX,
        _ => view.state.game().start().size(),
    };
    ctx.render_game(sticks, move |ctx| template::render(ctx, &view, params)).await
}

fn onward_link(ctx: &Context, onward: Onward) -> Link {
    match onward {
        Onward::Match(id) => ctx.urls.of_match(id).with(Field::Turn, 0).at_status(),
        Onward::Class { code, had_partner: true } => ctx.urls.class(code, "").done(Done::Cancelled),
        Onward::Class { code, had_partner: false } => ctx.urls.class(code, "").at_status(),
    }
}

/// If this fails, the next poll tries again. It is boxed, so that thousands of other waiting
/// requests do not each keep memory for it.
async fn keep_waiting(ctx: &Context, id: MatchId, params: WaitParams) {
    if params.is_queued {
        let _ = Box::pin(classes::keep_waiting(ctx.state.app.clone(), id)).await;
    }
}

pub async fn submit(
    ctx: Context,
    browser: Browser,
    id: MatchId,
    Input(action): Input<MatchAction>,
) -> Result<Link, AppError> {
    Ok(ctx.urls.of_match(id).after(matches::act(&browser, id, action).await?))
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    (ctx.t.way_match().into(), ctx.urls.to(ctx.uri.path()))
}

/// What a match's page waits for: any change to the match.
pub async fn change(
    ctx: Context,
    id: MatchId,
    params: WaitParams,
) -> Result<impl Future<Output = ()>, AppError> {
    keep_waiting(&ctx, id, params).await;
    Ok(async move { matches::changed(&ctx.state.app, id, params.version.unwrap_or(0)).await })
}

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
            Button::Move => Self::Move { turn: raw.number(Field::Turn)?, mv: AnyMove::parse(raw)? },
            Button::Join => Self::Join,
            Button::CallOff => Self::CallOff,
            Button::FreeSeat => Self::FreeSeat { turn: raw.number(Field::Turn)? },
            Button::Resign => Self::Resign { round: raw.number(Field::Game)? },
            Button::Rematch => Self::Rematch { round: raw.number(Field::Game)? },
        })
    }
}
