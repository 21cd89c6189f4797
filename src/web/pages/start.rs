//! Where a class link leads: the board, the rule and one button.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::setup;
use crate::{
    play::{First, Hints, Opponent},
    web::{
        edition::Site,
        error::Error,
        fields::{
            Field, Fields,
            setup::{SETUP, dealt, read_setup, setup_fields},
        },
        parts::{board::Board, form::Target, status::Status},
        visitor::{Visitor, ticket},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "start.html")]
struct StartPage {
    site: Site,
    rules: String,
    against: String,
    status: Status,
    board: Board,
    target: Target,
    allows_help: bool,
    replaces_a_game: bool,
}

pub async fn show(site: Site, mut visitor: Visitor, fields: Fields) -> Result<Response, Error> {
    SETUP.check(&fields)?;
    // The form can show what is wrong, and keeps the rest.
    let Ok(setup) = read_setup(&fields) else { return setup::show(site, visitor, fields).await };
    let (t, player) = (site.t, visitor.player().await?);
    // Rows dealt at random are fixed here, so the board that is shown is the one that is played.
    let hidden = setup_fields(&setup.rows, &setup)
        .chain([(Field::Turn, player.turn.to_string()), ticket()])
        .chain(dealt(&setup));
    let page = StartPage {
        site: site.clone(),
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
        target: Target::post(site.to("/new"), hidden.collect()),
        allows_help: setup.hints == Hints::On,
        replaces_a_game: player.current.is_under_way() && setup.opponent != Opponent::Remote,
    };
    Ok(page.into_response())
}
