//! The set-up form. Its query only fills it in, so a link never disturbs a game.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    response::{IntoResponse, Response},
};

use super::remote;
use crate::{
    play::{Opponent, Player},
    web::{
        app::App,
        edition::Site,
        error::Error,
        fields::{
            Field, Fields,
            setup::{RANDOM, SETUP, read_setup, typed_rows, wants_random_rows},
        },
        parts::form::{Form, SetupControls, Target},
        problem::{Loss, Problem, split, status_of},
        visitor::{Visitor, ticket},
    },
    words::Words,
};

fn presets(t: &'static Words) -> [Preset; 5] {
    let preset = |name, note, rows, limit| Preset { name, note, rows, limit, is_chosen: false };
    [
        preset(t.preset_marienbad(), "1-3-5-7", "1,3,5,7", ""),
        preset("3-5-7", t.preset_classic(), "3,5,7", ""),
        preset("3-4-5", t.preset_short(), "3,4,5", ""),
        preset("21", t.preset_school(), "21", "3"),
        preset(t.preset_random(), t.preset_random_note(), RANDOM, ""),
    ]
}

#[derive(Template, WebTemplate)]
#[template(path = "setup.html")]
struct SetupPage {
    site: Site,
    problem: Option<Problem>,
    notice: Option<Loss>,
    presets: [Preset; 5],
    controls: SetupControls,
    target: Target,
    /// Whether starting would replace a game that is under way.
    replaces_a_game: bool,
}

struct Preset {
    name: &'static str,
    note: &'static str,
    rows: &'static str,
    limit: &'static str,
    is_chosen: bool,
}

pub async fn show(site: Site, mut visitor: Visitor, fields: Fields) -> Result<Response, Error> {
    SETUP.check(&fields)?;
    let player = visitor.player().await?;
    Ok(page(site, &visitor, &player, &fields))
}

pub async fn start(
    State(app): State<&'static App>,
    site: Site,
    mut visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    SETUP.check(&fields)?;
    // The form's other buttons carry everything that has been chosen on to another page.
    let mut presets = presets(site.t).into_iter();
    if let Some(Preset { rows, limit, .. }) =
        presets.find(|preset| fields.get(Field::Preset) == Some(preset.rows))
    {
        let others = fields.only(&[Field::Rule, Field::Opponent, Field::First, Field::Hints]);
        let link = site.to("/new").with(Field::Rows, rows).with(Field::Limit, limit);
        return Ok(link.with_typed(others).at("setup").into_response());
    }
    if fields.has(Field::Share) {
        let link = site.to("/teach").with_typed(fields.only(&Field::SETUP));
        return Ok(link.announced().into_response());
    }
    let mut player = visitor.player().await?;
    let Ok(setup) = read_setup(&fields) else {
        return Ok(page(site, &visitor, &player, &fields));
    };
    if setup.opponent == Opponent::Remote {
        return Ok(remote::seats::host(app, site, &mut visitor, &fields, &setup)
            .await?
            .into_response());
    }
    let is_repeat = fields
        .number(Field::Turn)
        .is_ok_and(|turn| player.has_just_started(&setup, turn, wants_random_rows(&fields)));
    if !is_repeat {
        player.start(setup);
    }
    let board = site.board(player.turn).announced();
    visitor.keep_player(player).await?;
    Ok(board.into_response())
}

fn page(site: Site, visitor: &Visitor, player: &Player, fields: &Fields) -> Response {
    let (setup, problem) = split(read_setup(fields));
    let chosen = setup.map(|setup| {
        let limit = setup.rules.limit().map(|limit| limit.to_string());
        (typed_rows(fields, &setup), limit.unwrap_or_default())
    });
    let is_match = fields.choice(Field::Opponent).ok() == Some(Opponent::Remote);
    let presets = presets(site.t).map(|preset| Preset {
        is_chosen: chosen == Some((preset.rows.into(), preset.limit.into())),
        ..preset
    });
    let page = SetupPage {
        site,
        notice: visitor.loss(),
        presets,
        controls: Form { t: site.t, fields, problem: problem.as_ref() }.setup(),
        problem,
        target: Target::post(
            site.to("/new"),
            vec![(Field::Turn, player.turn.to_string()), ticket()],
        ),
        replaces_a_game: player.bout.is_under_way() && !is_match,
    };
    (status_of(&page.problem), page).into_response()
}
