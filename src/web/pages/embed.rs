//! A compact board whose whole game is in its address, so that it needs no cookie or database.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    game::{Move, notation::write_moves},
    play::{LocalGame, Opponent, Setup},
    web::{
        components::{form::Target, game_screen::GameScreen, status::recent_moves},
        context::Context,
        error::AppError,
        middleware::{cache::Cache, security::FramedByAnyone},
        params::{
            Field, FormError, FromParams, RawParams,
            setup::{random_field, setup_fields, typed_rows},
            status_of,
        },
        urls::Link,
    },
};

const LARGEST_SEED: u64 = 999_999_999;

#[derive(Default)]
struct Params {
    setup: Setup,
    /// Decides the computer's replies.
    seed: u64,
    /// The person's moves so far.
    moves: Vec<Move>,
    /// The move that they have just sent.
    new_move: Option<Result<Move, FormError>>,
}

impl FromParams for Params {
    const FIELDS: &[Field] = &[
        Field::Rows,
        Field::Rule,
        Field::Limit,
        Field::Takes,
        Field::Direction,
        Field::Opponent,
        Field::First,
        Field::Hints,
        Field::Seed,
        Field::Moves,
        Field::Move,
        Field::Row,
        Field::Take,
    ];

    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        let setup = Setup::parse(raw)?;
        if setup.opponent == Opponent::Remote {
            return Err(FormError::MatchInEmbed);
        }
        let seed = raw.within(Field::Seed, 0..=LARGEST_SEED)?;
        Ok(Self {
            setup,
            seed: seed.unwrap_or_else(|| rand::random_range(0..=LARGEST_SEED)),
            moves: raw.moves()?,
            new_move: raw.has_move().then(|| Move::parse(raw)),
        })
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "embed.html")]
struct EmbedTemplate {
    ctx: Context,
    screen: GameScreen,
    local: LocalGame,
    undo: Option<Link>,
    again: Link,
}

pub async fn show(ctx: Context) -> Result<Response, AppError> {
    // A frame cannot show the site's error page, so a bad address gets the default board and the cause.
    let (params, error) = match Params::read(ctx.params()) {
        Ok(params) => (params, None),
        Err(error) => (Params::default(), Some(error)),
    };
    let sticks = params.setup.rows.total();
    ctx.render_game(sticks, |ctx| (Cache::Never, FramedByAnyone, render(ctx, params, error))).await
}

fn render(ctx: Context, params: Params, mut error: Option<FormError>) -> Response {
    let Params { setup, seed, mut moves, new_move } = params;
    match new_move {
        Some(Ok(mv)) => moves.push(mv),
        Some(Err(invalid)) => error = Some(invalid),
        None => {}
    }
    let (local, played) = LocalGame::replay(setup.clone(), seed, &moves);
    if let Err((index, illegal)) = played {
        moves.truncate(index);
        error = Some(illegal.into());
    }
    let (game, view, status) = (local.game(), setup.view(), status_of(error.as_ref()));
    let fields = |moves: &[Move]| {
        let so_far =
            [(Field::Seed, seed.to_string()), (Field::Moves, write_moves(moves.iter().copied()))];
        setup_fields(&setup.rows, &setup).chain(random_field(&setup)).chain(so_far)
    };

    let mut screen = GameScreen::of_game(&ctx, game, view, &recent_moves(game, view), error);
    let target = Target::get(ctx.urls.to("/embed").announced(), fields(&moves).collect());
    screen.accept_moves((!game.is_over()).then_some(target));
    screen.status.focus = ctx.params().has(Field::Moves);
    if moves.is_empty() && !game.is_over() {
        screen.show_how();
    }

    let first = if setup.opponent == Opponent::Friend { setup.first.other() } else { setup.first };
    let page = EmbedTemplate {
        screen,
        undo: moves
            .split_last()
            .filter(|_| local.allows_help())
            .map(|(_, before)| ctx.urls.to("/embed").with_all(fields(before)).announced()),
        again: ctx
            .urls
            .setup_at("/embed", typed_rows(&setup), &Setup { first, ..setup.clone() })
            .announced(),
        local,
        ctx,
    };
    (status, page).into_response()
}
