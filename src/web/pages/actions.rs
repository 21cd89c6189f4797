//! Posts that change the game in progress. Each ends in a redirect to the board, or in the same
//! board with a message. A GET with the same fields changes nothing, but is refused in the same way.

use axum::{
    extract::{FromRequestParts, State},
    http::{Method, StatusCode, request::Parts},
    response::{IntoResponse, Response},
};

use super::{board::BoardPage, remote};
use crate::{
    play::{Player, Score, SetupChange},
    web::{
        app::App,
        edition::{Link, Site},
        error::Error,
        fields::{Choice, Field, Fields, Notice, setup::wants_random_rows},
        problem::Problem,
        visitor::Visitor,
    },
};

/// A request to change the board.
pub struct Action {
    app: &'static App,
    site: Site,
    is_post: bool,
    visitor: Visitor,
    fields: Fields,
}

impl FromRequestParts<&'static App> for Action {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &&'static App) -> Result<Self, Error> {
        let Ok(fields) = Fields::from_request_parts(parts, app).await;
        let Ok(site) = Site::from_request_parts(parts, app).await;
        let is_post = parts.method == Method::POST;
        Ok(Self {
            app,
            site,
            is_post,
            visitor: Visitor::from_request_parts(parts, app).await?,
            fields,
        })
    }
}

pub async fn play(action: Action) -> Result<Response, Error> {
    change(action, |player, fields| Ok(player.play(fields.posted_move()?)?)).await
}

pub async fn undo(action: Action) -> Result<Response, Error> {
    change(action, |player, _| Ok(player.undo()?)).await
}

pub async fn again(action: Action) -> Result<Response, Error> {
    change(action, |player, fields| {
        player.again(SetupChange {
            level: fields.optional_choice(Field::Opponent)?,
            rule: fields.optional_choice(Field::Rule)?,
            swap: fields.has(Field::Swap),
            random_rows: wants_random_rows(fields),
        });
        Ok(())
    })
    .await
}

pub async fn retry(action: Action) -> Result<Response, Error> {
    change(action, |player, fields| Ok(player.retry(fields.index(Field::From)?)?)).await
}

pub async fn reset_score(site: Site, mut visitor: Visitor) -> Result<Link, Error> {
    let player = Player { score: Score::default(), ..visitor.player().await? };
    let board = site.board(player.turn).with(Field::Notice, Notice::Reset.name()).announced();
    if visitor.is_stored() {
        visitor.keep_player(player).await?;
    }
    Ok(board)
}

pub async fn forget(
    State(app): State<&'static App>,
    site: Site,
    mut visitor: Visitor,
) -> Result<Link, Error> {
    remote::seats::leave_all(app, &mut visitor).await?;
    visitor.forget().await?;
    Ok(site.to("/privacy").with(Field::Forgotten, "yes").announced())
}

/// Applies `apply`, but only if the form came from the board that stands now.
async fn change(
    Action { app, site, is_post, mut visitor, fields }: Action,
    apply: impl FnOnce(&mut Player, &Fields) -> Result<(), Problem>,
) -> Result<Response, Error> {
    if !is_post && fields.is_empty() {
        return Ok(site.to("/").into_response());
    }
    let mut player = visitor.player().await?;
    let board = site.board(player.turn);
    let (status, problem) = match fields.number(Field::Turn) {
        Err(bad) => (StatusCode::BAD_REQUEST, bad.into()),
        Ok(turn) if turn != player.turn => match visitor.missing_game(true) {
            Some(loss) => (StatusCode::CONFLICT, Problem::Loss(loss)),
            None => {
                let notice = is_post.then_some(Notice::Stale.name());
                return Ok(board.with_some(Field::Notice, notice).announced().into_response());
            }
        },
        Ok(_) => match apply(&mut player, &fields) {
            Err(problem) => (StatusCode::BAD_REQUEST, problem),
            Ok(()) if !is_post => return Ok(board.announced().into_response()),
            Ok(()) => {
                let board = site.board(player.turn).announced();
                visitor.keep_player(player).await?;
                return Ok(board.into_response());
            }
        },
    };
    let page = app.draw(player.current.game().start().total(), move || {
        (status, BoardPage::new(&site, &visitor, &player, &fields, Some(problem))).into_response()
    });
    Ok(page.await?)
}
