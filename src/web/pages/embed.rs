//! A compact board whose whole game is in its address, so that it needs no cookie or database.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    game::{Move, notation::write_moves},
    play::{LocalGame, Opponent, Setup},
    web::{
        components::{
            board::Board,
            form::{Form, Target},
            short_form::ShortForm,
            status::{Status, recent_moves},
        },
        context::Context,
        error::AppError,
        fields::{
            Field, Fields, Scope,
            setup::{dealt, read_setup, setup_fields, typed_rows},
        },
        middleware::{cache::Cache, security::FramedByAnyone},
        problem::{Problem, split, status_of},
        urls::Link,
    },
};

const SCOPE: Scope = Scope {
    reads: &[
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
    ],
    lacks: &[],
};
const LARGEST_SEED: u64 = 999_999_999;

#[derive(Template, WebTemplate)]
#[template(path = "embed.html")]
struct EmbedPage {
    ctx: Context,
    rules: String,
    against: String,
    status: Status,
    short_form: Option<Option<ShortForm>>,
    board: Board,
    is_over: bool,
    undo: Option<Link>,
    again: Link,
    review: Link,
    whole_site: Link,
}

pub async fn show(ctx: Context) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    let (read, problem) = split(read(&fields));
    // A frame cannot show the site's error page, so a bad address gets the default board and the cause.
    let (setup, seed, moves) = read.unwrap_or_else(|| (Setup::default(), 0, Vec::new()));
    let app = ctx.app.clone();
    let page = app.render_game(setup.rows.total(), move || {
        let page = page(&ctx, &fields, setup, seed, moves, problem);
        (status_of(&page.status.error), Cache::Never, FramedByAnyone, page).into_response()
    });
    page.await
}

fn read(fields: &Fields) -> Result<(Setup, u64, Vec<Move>), Problem> {
    SCOPE.check(fields).map_err(Problem::Stray)?;
    let setup = read_setup(fields)?;
    if setup.opponent == Opponent::Remote {
        return Err(Problem::NeedsTheSite);
    }
    let seed = fields.within(Field::Seed, 0..=LARGEST_SEED)?;
    Ok((setup, seed.unwrap_or_else(|| rand::random_range(0..=LARGEST_SEED)), fields.moves()?))
}

/// `moves` are the person's alone. The seed gives the computer's replies.
fn page(
    ctx: &Context,
    fields: &Fields,
    setup: Setup,
    seed: u64,
    mut moves: Vec<Move>,
    mut problem: Option<Problem>,
) -> EmbedPage {
    let t = ctx.t;
    let is_move = problem.is_none() && (fields.has(Field::Move) || fields.has(Field::Take));
    match is_move.then(|| fields.posted_move()) {
        Some(Ok(mv)) => moves.push(mv),
        Some(Err(bad)) => problem = Some(bad.into()),
        None => {}
    }
    let (local, played) = LocalGame::replay(setup.clone(), seed, &moves);
    if let Err((index, illegal)) = played {
        moves.truncate(index);
        problem = Some(illegal.into());
    }
    let (game, view) = (local.game(), setup.view());
    let address = |moves: &[Move]| {
        let link = ctx
            .urls
            .setup_at("/embed", &setup.rows, &setup)
            .with_all(dealt(&setup))
            .with(Field::Seed, seed);
        link.with(Field::Moves, write_moves(moves.iter().copied()))
    };
    let so_far =
        [(Field::Seed, seed.to_string()), (Field::Moves, write_moves(moves.iter().copied()))];
    let hidden = setup_fields(&setup.rows, &setup).chain(dealt(&setup)).chain(so_far).collect();
    let target = Target { method: "get", action: ctx.urls.to("/embed").announced(), hidden };
    // What was typed is shown again only if it was refused.
    let typed = if problem.is_some() { fields.clone() } else { Fields::default() };
    let form = Form { t, fields: &typed, problem: problem.as_ref() };
    let recent = recent_moves(game, view);
    let first = if setup.opponent == Opponent::Friend { setup.first.other() } else { setup.first };
    let board = Board::of_game(t, game, view, &recent);
    EmbedPage {
        ctx: ctx.clone(),
        rules: t.rules(setup.rules),
        against: t.against_in(&local),
        short_form: ShortForm::is_needed(&setup.rows, setup.rules)
            .then(|| (!game.is_over()).then(|| ShortForm::new(form, target.clone()))),
        status: Status {
            error: problem.map(|problem| t.problem(&problem)),
            focus: fields.has(Field::Moves),
            how: (moves.is_empty() && !game.is_over()).then(|| board.how()),
            ..Status::of_game(t, game, view, &recent)
        },
        board: board.playable(target),
        is_over: game.is_over(),
        undo: moves
            .split_last()
            .filter(|_| local.allows_help())
            .map(|(_, before)| address(before).announced()),
        again: ctx
            .urls
            .setup_at("/embed", typed_rows(&setup), &Setup { first, ..setup.clone() })
            .announced(),
        review: ctx.urls.review_of(game, None),
        whole_site: ctx.urls.setup(&setup),
    }
}
