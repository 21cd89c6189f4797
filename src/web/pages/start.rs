//! Where a class link leads: the board, the rule and one button.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::setup;
use crate::{
    play::{First, Hints, Opponent},
    web::{
        components::{board::Board, form::Target, status::Status},
        context::Context,
        error::AppError,
        fields::{
            Field,
            setup::{SETUP, dealt, read_setup, setup_fields},
        },
        session::{PlayerSession, form_token},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "start.html")]
struct StartPage {
    ctx: Context,
    rules: String,
    against: String,
    status: Status,
    board: Board,
    target: Target,
    allows_help: bool,
    replaces_a_game: bool,
}

pub async fn show(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    SETUP.check(&fields)?;
    // The form can show what is wrong, and keeps the rest.
    let Ok(setup) = read_setup(&fields) else { return setup::show(ctx, session).await };
    let (t, player) = (ctx.t, session.player().await?);
    // Rows dealt at random are fixed here, so the board that is shown is the one that is played.
    let hidden = setup_fields(&setup.rows, &setup)
        .chain([(Field::Turn, player.turn.to_string()), form_token()])
        .chain(dealt(&setup));
    let page = StartPage {
        ctx: ctx.clone(),
        rules: t.rules(setup.rules),
        against: t.against(setup.opponent, false),
        status: Status {
            news: vec![
                t.position(&setup.rows, setup.rules),
                t.start_first(setup.first == First::You),
            ],
            headline: t.start_ready().into(),
            ..Status::default()
        },
        board: Board::still(t, &setup.rows, setup.rules),
        target: Target::post(ctx.urls.to("/new"), hidden.collect()),
        allows_help: setup.hints == Hints::On,
        replaces_a_game: player.current.is_under_way() && setup.opponent != Opponent::Remote,
    };
    Ok(page.into_response())
}
