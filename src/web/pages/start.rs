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
        params::{board::names_a_sum, setup::dealt_fields},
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
    let hidden = dealt_fields(&setup)
        .chain([(Field::Turn, player.turn.to_string()), (Field::Assigned, "yes".into())]);
    if setup.is_random {
        ctx = ctx.with_address("/start", dealt_fields(&setup));
    }
    let sentences = vec![t.board_in_words(&setup.board), t.start_first(setup.first == First::You)];
    let status = Status::new(sentences, t.start_ready());
    let mut screen = GameScreen::of_board(&ctx, &setup.board, status, None);
    // Sticks are explained once they can be pressed. The other games are new to most, so they are
    // explained at once.
    if screen.board.has_other_parts() {
        screen.show_how();
    }
    let page = StartTemplate {
        screen,
        form_action: FormAction::post(&ctx, ctx.urls.to("/new"), hidden.collect()).with_nonce(),
        oembed: snippet::oembed_link(&ctx, "/start", &setup),
        setup,
        ctx,
    };
    Ok(page.into_response())
}

/// `/games` is `/start` if it names a board, and otherwise `/new`.
pub async fn from_games(ctx: Context) -> Link {
    let raw = ctx.params();
    let path = if names_a_sum(raw) || raw.has(Field::Rows) { "/start" } else { "/new" };
    ctx.urls.to(path).with_typed(raw.all())
}
