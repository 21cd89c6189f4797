//! New game: the opponent, the ready-made games, and a form for any other. Its query only fills it
//! in, so a link never disturbs a game.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    app::{Browser, matches, players},
    field::Field,
    play::{Hints, LocalGame, Opponent, Setup},
    problem::Problem,
    web::{
        components::{
            form::{Form, FormAction},
            presets::{self, Tiles},
        },
        context::Context,
        error::AppError,
        extract::Input,
        params::FromParams,
        urls::{LabelledLink, Link},
    },
};

pub async fn show(
    ctx: Context,
    browser: Browser,
    Input(setup): Input<Result<Setup, Problem>>,
) -> Result<Response, AppError> {
    let player = players::current(&browser).await?;
    let ctx = ctx.with_visitor(browser.visitor());
    let (problem, setup) = (ctx.problem().or(setup.as_ref().err().cloned()), setup.ok());
    let hidden = vec![(Field::Turn, player.turn.to_string())];
    let describe = |local: &LocalGame| {
        [ctx.t.board_in_brief(local.game().board()), ctx.t.against_in(local)].join(" · ")
    };
    let page = SetupTemplate {
        put_aside: player.put_aside.iter().map(describe).collect(),
        resume: FormAction::post(&ctx, ctx.urls.to("/resume"), hidden.clone()),
        form: Form::new(&ctx, problem),
        form_action: FormAction::post(&ctx, ctx.urls.to("/new"), hidden).with_nonce(),
        filled_in: setup.iter().flat_map(|setup| ctx.t.setup_in_words(setup)).collect(),
        tiles: Tiles::new(ctx.t),
        allows_help: setup.is_none_or(|setup| setup.hints == Hints::On),
        ctx,
    };
    Ok((page.form.status(), page).into_response())
}

pub async fn submit(ctx: Context, browser: Option<Browser>) -> Result<Link, AppError> {
    let form = ctx.params();
    if form.has(Field::Share) {
        return Ok(ctx.urls.setup_at("/teach", &Setup::parse(form)?).at_status());
    }
    let browser = browser.ok_or(AppError::CookieRefused)?;
    let setup = Setup::read(&presets::form_sent(&ctx, &[Field::Opponent]))?;
    // A match leaves the player's own game as it is.
    if setup.opponent == Opponent::Remote {
        let id = matches::host(&browser, &setup, &form.fingerprint()).await?;
        return Ok(ctx.urls.of_match(id).with(Field::Turn, 1).at_status());
    }
    let turn = players::start(&browser, &setup, form.turn()).await?;
    Ok(ctx.urls.board(turn).at_status())
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    let kept = ctx.params().only(&Field::SETUP);
    (ctx.t.way_setup().into(), ctx.urls.to("/new").with_typed(kept))
}

#[derive(Template, WebTemplate)]
#[template(path = "setup.html")]
struct SetupTemplate {
    ctx: Context,
    form: Form,
    form_action: FormAction,
    /// The game that the form holds, which its first button starts.
    filled_in: Vec<String>,
    tiles: Tiles,
    /// The unfinished games that others have replaced, latest first.
    put_aside: Vec<String>,
    resume: FormAction,
    allows_help: bool,
}

impl SetupTemplate {
    fn own_game(&self) -> [(Field, String); 9] {
        self.form.own_game(&|first| self.ctx.t.first(first))
    }
}
