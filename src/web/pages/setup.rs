//! The set-up form. Its query only fills it in, so a link never disturbs a game.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    response::{IntoResponse, Response},
};

use crate::{
    play::Player,
    web::{
        App,
        error::{Error, status_of},
        fields::{Field, Fields},
        parts::form::{
            Problem, RANDOM, SETUP, SetupControls, read_setup, split, typed_rows, wants_random_rows,
        },
        session::Visitor,
        urls::Urls,
    },
};

/// Name, note, rows and limit.
const PRESETS: [(&str, &str, &str, &str); 5] = [
    ("Marienbad", "1-3-5-7", "1,3,5,7", ""),
    ("3-5-7", "the classic", "3,5,7", ""),
    ("3-4-5", "a short game", "3,4,5", ""),
    ("21", "take 1 to 3", "21", "3"),
    ("Random", "first mover can win", RANDOM, ""),
];

#[derive(Template, WebTemplate)]
#[template(path = "setup.html")]
struct SetupPage {
    urls: &'static Urls,
    problem: Option<Problem>,
    notice: Option<&'static str>,
    presets: [Preset; 5],
    controls: SetupControls,
    hidden: Vec<(Field, String)>,
    /// Whether starting would replace a game that is under way.
    replaces_a_game: bool,
}

struct Preset {
    name: &'static str,
    note: &'static str,
    is_chosen: bool,
}

pub async fn show(
    State(app): State<&'static App>,
    mut visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    SETUP.check(&fields)?;
    let player = visitor.player().await?;
    Ok(page(&app.urls, &visitor, &player, &fields))
}

pub async fn start(
    State(app): State<&'static App>,
    mut visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    SETUP.check(&fields)?;
    // The form's other buttons carry everything that has been chosen on to another page.
    if let Some(&(_, _, rows, limit)) =
        PRESETS.iter().find(|preset| fields.get(Field::Preset) == Some(preset.0))
    {
        let others = fields.only(&[Field::Rule, Field::Opponent, Field::First, Field::Hints]);
        let link = app.urls.to("/new").with(Field::Rows, rows).with(Field::Limit, limit);
        return Ok(link.with_typed(others).at("setup").into_response());
    }
    if fields.has(Field::Share) {
        let link = app.urls.to("/teach").with_typed(fields.only(&Field::SETUP));
        return Ok(link.announced().into_response());
    }
    let mut player = visitor.player().await?;
    let Ok(setup) = read_setup(&fields) else {
        return Ok(page(&app.urls, &visitor, &player, &fields));
    };
    let is_repeat = fields
        .number(Field::Turn)
        .is_ok_and(|turn| player.has_just_started(&setup, turn, wants_random_rows(&fields)));
    if !is_repeat {
        player.start(setup);
    }
    let board = app.urls.board(player.turn).announced();
    visitor.keep_player(player).await?;
    Ok(board.into_response())
}

fn page(urls: &'static Urls, visitor: &Visitor, player: &Player, fields: &Fields) -> Response {
    let (setup, problem) = split(read_setup(fields));
    let chosen = setup.map(|setup| {
        let limit = setup.rules.limit().map(|limit| limit.to_string());
        (typed_rows(fields, &setup), limit.unwrap_or_default())
    });
    let presets = PRESETS.map(|(name, note, rows, limit)| Preset {
        name,
        note,
        is_chosen: chosen == Some((rows.into(), limit.into())),
    });
    let page = SetupPage {
        urls,
        notice: visitor.loss(),
        presets,
        controls: SetupControls::new(fields, &problem),
        problem,
        hidden: visitor.hidden(vec![(Field::Turn, player.turn.to_string())]),
        replaces_a_game: player.bout.is_under_way(),
    };
    (status_of(&page.problem), page).into_response()
}
