//! The set-up form. Its query only fills it in, so a link never disturbs a game.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    play::{Hints, Opponent, Player, Setup},
    web::{
        action::{Action, FormPage},
        components::{
            form::{Form, Target},
            presets::{self, Preset},
        },
        context::Context,
        error::AppError,
        extract::Input,
        params::{Field, FormError, FromParams, RawParams},
        seats,
        session::PlayerSession,
        token::form_token,
        urls::Link,
    },
};

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Input(setup): Input<Result<Setup, FormError>>,
) -> Result<Response, AppError> {
    SetupPage::load(&ctx, &mut session, ()).await?.render(ctx, session, setup.err()).await
}

pub struct StartParams {
    setup: Setup,
    /// The turn of the game that this one replaces.
    turn: Option<u64>,
}

impl FromParams for StartParams {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        Ok(Self { setup: Setup::parse(raw)?, turn: raw.number(Field::Turn).ok() })
    }
}

/// The extractor refuses unknown parameters, since scripts post this form by hand.
pub async fn submit(
    ctx: Context,
    action: Action,
    _: Input<Result<Setup, FormError>>,
) -> Result<Response, AppError> {
    if let Some(link) = other_button(&ctx) {
        return Ok(link.into_response());
    }
    let start = |page: &mut SetupPage, StartParams { setup, turn }| {
        if setup.opponent == Opponent::Remote {
            page.new_match = Some(setup);
        } else if !turn.is_some_and(|turn| page.player.has_just_started(&setup, turn)) {
            page.player.start(setup);
        }
        Ok(())
    };
    action.apply(start).await
}

/// Where a preset's button or Share leads, with everything that has been chosen.
fn other_button(ctx: &Context) -> Option<Link> {
    let form = ctx.params();
    if let Some(link) = presets::pressed(ctx, &presets::games(ctx.t), "/new") {
        return Some(link.at("setup"));
    }
    form.has(Field::Share)
        .then(|| ctx.urls.to("/teach").with_typed(form.only(&Field::SETUP)).at_status())
}

struct SetupPage {
    player: Player,
    /// A match to start, which leaves the player's own game as it is.
    new_match: Option<Setup>,
}

#[derive(Template, WebTemplate)]
#[template(path = "setup.html")]
struct SetupTemplate {
    ctx: Context,
    form: Form,
    target: Target,
    notice: Option<FormError>,
    /// Each with whether it is the one filled in.
    presets: Vec<(bool, Preset)>,
    folded: Vec<(bool, Preset)>,
    is_unfolded: bool,
    /// Whether the opponent is a friend elsewhere already, so that Start invites them.
    is_match: bool,
    allows_help: bool,
    /// Whether starting would replace a game that is under way.
    replaces_a_game: bool,
}

impl FormPage for SetupPage {
    type Params = ();

    async fn load(_: &Context, session: &mut PlayerSession, (): ()) -> Result<Self, AppError> {
        Ok(Self { player: session.player().await?, new_match: None })
    }

    async fn save(self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        if let Some(setup) = &self.new_match {
            return seats::host(ctx, session, setup).await;
        }
        let board = ctx.urls.board(self.player.turn);
        session.set_player(self.player).await?;
        Ok(board)
    }

    fn url(&self, ctx: &Context) -> Link {
        ctx.urls.to("/new").with_typed(ctx.params().only(&Field::SETUP))
    }

    async fn render(
        self,
        ctx: Context,
        session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        let (t, setup) = (ctx.t, Setup::parse(ctx.params()).ok());
        // The default rows are nobody's choice, so they mark no preset and open no fold.
        let chosen = setup.as_ref().filter(|setup| setup.rows != Setup::default().rows);
        let mark = |preset: Preset| (chosen.is_some_and(|setup| preset.describes(setup)), preset);
        let mut presets: Vec<_> = presets::games(t).into_iter().map(mark).collect();
        let folded = presets.split_off(presets::SHOWN);
        let is_match = ctx.params().choice(Field::Opponent).ok() == Some(Opponent::Remote);
        let hidden = vec![(Field::Turn, self.player.turn.to_string()), form_token()];
        let page = SetupTemplate {
            form: Form::new(&ctx, error),
            target: Target::post(ctx.urls.to("/new"), hidden),
            notice: session.notice(),
            presets,
            is_unfolded: folded.iter().any(|&(is_chosen, _)| is_chosen),
            folded,
            is_match,
            allows_help: setup.is_none_or(|setup| setup.hints == Hints::On),
            replaces_a_game: self.player.current.is_under_way() && !is_match,
            ctx,
        };
        Ok((page.form.status(), page).into_response())
    }
}
