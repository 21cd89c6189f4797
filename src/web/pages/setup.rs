//! The set-up form. Its query only fills it in, so a link never disturbs a game.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    app::{Browser, matches, players},
    field::Field,
    play::{Hints, Opponent, Setup},
    problem::Problem,
    web::{
        components::{
            form::{Form, FormAction},
            presets::{self, Preset},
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
    // The default rows are nobody's choice, so they mark no preset and open no fold.
    let chosen = setup.as_ref().filter(|setup| setup.board != Setup::default().board);
    let mark = |preset: Preset| (chosen.is_some_and(|setup| preset.describes(setup)), preset);
    let mut presets: Vec<_> = presets::games(ctx.t).into_iter().map(mark).collect();
    let folded = presets.split_off(presets::SHOWN);
    let is_match = ctx.params().choice(Field::Opponent).ok() == Some(Opponent::Remote);
    let hidden = vec![(Field::Turn, player.turn.to_string())];
    let page = SetupTemplate {
        form: Form::new(&ctx, problem),
        form_action: FormAction::post(&ctx, ctx.urls.to("/new"), hidden).with_nonce(),
        presets,
        is_unfolded: folded.iter().any(|&(is_chosen, _)| is_chosen),
        folded,
        is_match,
        allows_help: setup.is_none_or(|setup| setup.hints == Hints::On),
        ctx,
    };
    Ok((page.form.status(), page).into_response())
}

pub async fn submit(ctx: Context, browser: Option<Browser>) -> Result<Link, AppError> {
    if let Some(link) = other_button(&ctx) {
        return Ok(link);
    }
    let (browser, setup) = (browser.ok_or(AppError::CookieRefused)?, Setup::read(ctx.params())?);
    // A match leaves the player's own game as it is.
    if setup.opponent == Opponent::Remote {
        let id = matches::host(&browser, &setup, &ctx.params().fingerprint()).await?;
        return Ok(ctx.urls.of_match(id).with(Field::Turn, 1).at_status());
    }
    let turn = players::start(&browser, &setup, ctx.params().turn()).await?;
    Ok(ctx.urls.board(turn).at_status())
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    let kept = ctx.params().only(&Field::SETUP);
    (ctx.t.way_setup().into(), ctx.urls.to("/new").with_typed(kept))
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

#[derive(Template, WebTemplate)]
#[template(path = "setup.html")]
struct SetupTemplate {
    ctx: Context,
    form: Form,
    form_action: FormAction,
    /// Each with whether it is the one filled in.
    presets: Vec<(bool, Preset)>,
    folded: Vec<(bool, Preset)>,
    is_unfolded: bool,
    /// Whether the opponent is a friend elsewhere already, so that Start invites them.
    is_match: bool,
    allows_help: bool,
}
