//! Where a class link leads: the board, the rule and one button.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::setup;
use crate::{
    app::{Browser, players},
    field::Field,
    play::{First, Hints, Setup},
    problem::Problem,
    web::{
        components::{form::FormAction, game_screen::GameScreen, snippet, status::Status},
        context::Context,
        error::AppError,
        extract::Input,
        params::setup::{random_field, setup_fields},
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "start.html")]
struct StartTemplate {
    ctx: Context,
    screen: GameScreen,
    setup: Setup,
    form_action: FormAction,
    oembed: Option<Link>,
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    Input(parsed): Input<Result<Setup, Problem>>,
) -> Result<Response, AppError> {
    // The set-up form can show what is wrong, and keeps the rest.
    let Ok(setup) = parsed else { return setup::show(ctx, browser, Input(parsed)).await };
    let (t, player) = (ctx.t, players::current(&browser).await?);
    let mut ctx = ctx.with_visitor(browser.visitor());
    // Random rows are written out here, so the board that is shown is the one that is played.
    let hidden = setup_fields(&setup.rows, &setup)
        .chain([(Field::Turn, player.turn.to_string()), (Field::Assigned, "yes".into())])
        .chain(random_field(&setup));
    if setup.is_random {
        ctx = ctx
            .with_address("/start", setup_fields(&setup.rows, &setup).chain(random_field(&setup)));
    }
    let sentences =
        vec![t.position(&setup.rows, setup.rules), t.start_first(setup.first == First::You)];
    let status = Status::new(sentences, t.start_ready());
    let page = StartTemplate {
        screen: GameScreen::of_position(&ctx, &setup.rows, setup.rules, status, None),
        form_action: FormAction::post(&ctx, ctx.urls.to("/new"), hidden.collect()).with_nonce(),
        oembed: snippet::oembed_link(&ctx, "/start", &setup),
        setup,
        ctx,
    };
    Ok(page.into_response())
}
