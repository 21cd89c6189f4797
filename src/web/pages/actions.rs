//! Posts that change the game in progress. Each ends in a redirect to the board, or in the same
//! board with a message. A GET with the same fields changes nothing, but is refused in the same way.

use axum::{
    extract::State,
    http::{Method, StatusCode},
    response::{IntoResponse, Response},
};

use super::board::{BoardPage, missing_game};
use crate::{
    play::{Player, Refused, Score, Setup},
    web::{
        App,
        error::Error,
        fields::{Choice, Field, Fields, Notice},
        parts::form::Problem,
        session::Visitor,
        urls::Link,
        wording::problems,
    },
};

pub async fn play(
    State(app): State<&'static App>,
    method: Method,
    visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    change(app, &method, visitor, &fields, |player| Ok(player.play(fields.posted_move()?)?)).await
}

pub async fn undo(
    State(app): State<&'static App>,
    method: Method,
    visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    change(app, &method, visitor, &fields, |player| Ok(player.undo()?)).await
}

pub async fn again(
    State(app): State<&'static App>,
    method: Method,
    visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    change(app, &method, visitor, &fields, |player| {
        let setup = player.bout.setup().clone();
        let first =
            if fields.get(Field::Swap).is_some() { setup.first.other() } else { setup.first };
        player.start(Setup { first, ..setup });
        Ok(())
    })
    .await
}

pub async fn retry(
    State(app): State<&'static App>,
    method: Method,
    visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    change(app, &method, visitor, &fields, |player| Ok(player.retry(fields.index(Field::From)?)?))
        .await
}

pub async fn reset_score(
    State(app): State<&'static App>,
    mut visitor: Visitor,
) -> Result<Link, Error> {
    let player = Player { score: Score::default(), ..visitor.player().await? };
    let board = app.urls.board(player.turn).with(Field::Notice, Notice::Reset.name()).announced();
    if visitor.is_stored() {
        visitor.keep_player(player).await?;
    }
    Ok(board)
}

pub async fn forget(State(app): State<&'static App>, visitor: Visitor) -> Result<Link, Error> {
    visitor.forget().await?;
    Ok(app.urls.to("/privacy").with(Field::Forgotten, "yes").announced())
}

/// Applies `apply`, but only if the form came from the board that stands now.
async fn change(
    app: &'static App,
    method: &Method,
    mut visitor: Visitor,
    fields: &Fields,
    apply: impl FnOnce(&mut Player) -> Result<(), Problem>,
) -> Result<Response, Error> {
    let is_post = method == Method::POST;
    if !is_post && fields.is_empty() {
        return Ok(app.urls.to("/").into_response());
    }
    let mut player = visitor.player().await?;
    let board = app.urls.board(player.turn);
    let (status, problem) = match fields.number(Field::Turn) {
        Err(bad) => (StatusCode::BAD_REQUEST, bad.into()),
        Ok(turn) if turn != player.turn => match missing_game(&visitor, true) {
            Some(message) => (StatusCode::CONFLICT, Problem::general(message)),
            None => {
                let notice = is_post.then_some(Notice::Stale.name());
                return Ok(board.with_some(Field::Notice, notice).announced().into_response());
            }
        },
        Ok(_) => match apply(&mut player) {
            Err(problem) => (StatusCode::BAD_REQUEST, problem),
            Ok(()) if !is_post => return Ok(board.announced().into_response()),
            Ok(()) => {
                let board = app.urls.board(player.turn).announced();
                visitor.keep_player(player).await?;
                return Ok(board.into_response());
            }
        },
    };
    let fields = fields.clone();
    app.draw(player.bout.game().start().total(), move || {
        (status, BoardPage::new(&app.urls, &visitor, &player, &fields, Some(problem)))
            .into_response()
    })
    .await
}

impl From<Refused> for Problem {
    fn from(refused: Refused) -> Self {
        Self::general(problems::refused(refused))
    }
}
