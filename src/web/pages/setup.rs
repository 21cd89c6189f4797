//! The set-up form. Its query only fills it in, so a link never disturbs a game.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::remote;
use crate::{
    play::{Hints, Opponent, Player},
    web::{
        components::{
            form::{Form, SetupControls, Target},
            presets::{self, Preset},
        },
        context::Context,
        error::AppError,
        fields::{
            Field, Fields,
            setup::{SETUP, read_setup, setup_fields, typed_rows},
        },
        problem::{Loss, Problem, split, status_of},
        session::{PlayerSession, form_token},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "setup.html")]
struct SetupPage {
    ctx: Context,
    problem: Option<Problem>,
    notice: Option<Loss>,
    /// Each kind of game's name and presets, with whether each is the one filled in.
    kinds: [(&'static str, Vec<(bool, Preset)>); 2],
    allows_help: bool,
    controls: SetupControls,
    target: Target,
    /// Whether starting would replace a game that is under way.
    replaces_a_game: bool,
}

pub async fn show(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    SETUP.check(&fields)?;
    let player = session.player().await?;
    Ok(page(&ctx, &session, &player, &fields))
}

pub async fn start(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    SETUP.check(&fields)?;
    // The form's other buttons carry everything that has been chosen on to another page.
    let mut presets = presets::several_rows(ctx.t).into_iter().chain(presets::one_row(ctx.t));
    if let Some(preset) = presets.find(|preset| fields.get(Field::Preset) == Some(preset.id)) {
        let others = fields.only(&[Field::Rule, Field::Opponent, Field::First, Field::Hints]);
        return Ok(ctx
            .urls
            .to("/new")
            .with_all(preset.fields())
            .with_typed(others)
            .at("setup")
            .into_response());
    }
    if fields.has(Field::Share) {
        let link = ctx.urls.to("/teach").with_typed(fields.only(&Field::SETUP));
        return Ok(link.announced().into_response());
    }
    let mut player = session.player().await?;
    let Ok(setup) = read_setup(&fields) else {
        return Ok(page(&ctx, &session, &player, &fields));
    };
    if setup.opponent == Opponent::Remote {
        return Ok(remote::seats::host(&ctx, &mut session, &fields, &setup).await?.into_response());
    }
    let is_repeat =
        fields.number(Field::Turn).is_ok_and(|turn| player.has_just_started(&setup, turn));
    if !is_repeat {
        player.start(setup);
    }
    let board = ctx.urls.board(player.turn).announced();
    session.set_player(player).await?;
    Ok(board.into_response())
}

fn page(ctx: &Context, session: &PlayerSession, player: &Player, fields: &Fields) -> Response {
    let (setup, problem) = split(read_setup(fields));
    let allows_help = setup.as_ref().is_none_or(|setup| setup.hints == Hints::On);
    let chosen: Vec<_> =
        setup.iter().flat_map(|setup| setup_fields(typed_rows(setup), setup)).collect();
    let marked = |presets: Vec<Preset>| {
        let has = |(field, value): (Field, String)| {
            chosen.iter().find(|(own, _)| *own == field).map_or("", |(_, own)| own) == value
        };
        let is_chosen = |preset: &Preset| preset.fields().all(has);
        presets.into_iter().map(|preset| (is_chosen(&preset), preset)).collect()
    };
    let is_match = fields.choice(Field::Opponent).ok() == Some(Opponent::Remote);
    let page = SetupPage {
        ctx: ctx.clone(),
        notice: session.loss(),
        kinds: [
            (ctx.t.presets_several(), marked(presets::several_rows(ctx.t))),
            (ctx.t.presets_one(), marked(presets::one_row(ctx.t))),
        ],
        allows_help,
        controls: Form { t: ctx.t, fields, problem: problem.as_ref() }.setup(),
        problem,
        target: Target::post(
            ctx.urls.to("/new"),
            vec![(Field::Turn, player.turn.to_string()), form_token()],
        ),
        replaces_a_game: player.current.is_under_way() && !is_match,
    };
    (status_of(&page.problem), page).into_response()
}
