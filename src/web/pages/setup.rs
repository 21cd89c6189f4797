//! The set-up form. Its query only fills it in, so a link never disturbs a game.

use std::num::NonZeroU64;

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    response::{IntoResponse, Response},
};

use crate::{
    game::Rules,
    play::{Player, Setup},
    web::{
        App,
        error::{Error, status_of},
        fields::{Field, Fields},
        parts::form::{
            Problem, RANDOM, SetupControls, read_setup, split, typed_rows, wants_random_rows,
        },
        session::Visitor,
        urls::{Link, Urls},
    },
};

/// Name, note, rows and limit (0 for none).
const PRESETS: [(&str, &str, &str, u64); 5] = [
    ("Marienbad", "1-3-5-7", "1,3,5,7", 0),
    ("3-5-7", "the classic", "3,5,7", 0),
    ("3-4-5", "a short game", "3,4,5", 0),
    ("21", "take 1 to 3", "21", 3),
    ("Random", "first mover can win", RANDOM, 0),
];

#[derive(Template, WebTemplate)]
#[template(path = "setup.html")]
struct SetupPage {
    urls: &'static Urls,
    problem: Option<Problem>,
    notice: Option<&'static str>,
    share: Link,
    presets: [Preset; 5],
    controls: SetupControls,
    turn: u64,
    /// Whether starting would replace a game that is under way.
    replaces_a_game: bool,
}

struct Preset {
    name: &'static str,
    note: &'static str,
    link: Link,
    is_chosen: bool,
}

pub async fn show(
    State(app): State<&'static App>,
    mut visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    let player = visitor.player().await?;
    Ok(page(&app.urls, &visitor, &player, &fields))
}

pub async fn start(
    State(app): State<&'static App>,
    mut visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    let mut player = visitor.player().await?;
    let Ok(setup) = read_setup(&fields) else {
        return Ok(page(&app.urls, &visitor, &player, &fields));
    };
    // An old form may start a game, but the second half of a double click must not start another:
    // where the computer wins with its first move, that would count twice.
    let mut asked = setup.clone();
    if wants_random_rows(&fields) {
        asked.rows = player.bout.setup().rows.clone();
    }
    let is_repeat = fields.number(Field::Turn).is_ok_and(|turn| player.is_one_change_after(turn))
        && !player.bout.has_begun()
        && *player.bout.setup() == asked;
    if !is_repeat {
        player.start(setup);
    }
    let board = app.urls.board(player.turn).announced();
    visitor.keep_player(player).await?;
    Ok(board.into_response())
}

fn page(urls: &'static Urls, visitor: &Visitor, player: &Player, fields: &Fields) -> Response {
    let (setup, problem) = split(read_setup(fields));
    let chosen =
        setup.as_ref().map(|setup| (typed_rows(fields, setup), setup.rules.limit().unwrap_or(0)));
    let setup = setup.unwrap_or_default();
    let presets = PRESETS.map(|(name, note, rows, limit)| {
        let rules = Rules::new(setup.rules.rule(), NonZeroU64::new(limit));
        let link = urls.setup_at("/new", rows, &Setup { rules, ..setup.clone() }).at("setup");
        Preset { name, note, link, is_chosen: chosen == Some((rows.into(), limit)) }
    });
    let page = SetupPage {
        urls,
        notice: visitor.loss(),
        share: urls.setup_at("/teach", typed_rows(fields, &setup), &setup).announced(),
        presets,
        controls: SetupControls::new(fields, &problem),
        problem,
        turn: player.turn,
        replaces_a_game: player.bout.is_under_way(),
    };
    (status_of(&page.problem), page).into_response()
}
