//! A compact board whose whole game is in its address, so that it needs no cookie or database.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    field::Field,
    game::{AnyMove, notation::write_moves},
    play::{LocalGame, Opponent, Setup},
    problem::Problem,
    web::{
        components::{form::FormAction, game_screen::GameScreen, snippet, status::recent_moves},
        context::Context,
        error::{AppError, status_of},
        middleware::{cache::Cache, security::FramedByAnyone},
        params::{Choice, FromParams, RawParams, setup::dealt_fields},
        urls::Link,
    },
};

/// A frame may be sandboxed without forms.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Forms {
    #[default]
    On,
    /// Every control is a link.
    Off,
    /// The same, but a move can be typed too wherever forms work.
    Typed,
}

#[derive(Default)]
struct Params {
    setup: Setup,
    /// Decides the computer's replies.
    seed: u64,
    /// The person's moves so far.
    moves: Vec<AnyMove>,
    /// The move that they have just sent.
    new_move: Option<Result<AnyMove, Problem>>,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let setup = Setup::parse(raw)?;
        if setup.opponent == Opponent::Remote {
            return Err(Problem::MatchInEmbed);
        }
        raw.choice::<Forms>(Field::Forms)?;
        Ok(Self {
            setup,
            seed: raw.seed_or_random()?,
            moves: raw.moves()?,
            new_move: raw.has_move().then(|| AnyMove::parse(raw)),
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
    oembed: Option<Link>,
}

pub async fn show(ctx: Context) -> Result<Response, AppError> {
    // A frame cannot show the site's error page, so a bad address gets the default board and the
    // cause.
    let (params, error) = match Params::read(ctx.params()) {
        Ok(params) => (params, None),
        Err(error) => (Params::default(), Some(error)),
    };
    let sticks = params.setup.board.size();
    let framed = FramedByAnyone { origin: ctx.state.base_url.origin(&ctx.headers) };
    ctx.render_game(sticks, |ctx| (Cache::Never, framed, render(ctx, params, error))).await
}

fn render(mut ctx: Context, params: Params, mut error: Option<Problem>) -> Response {
    let Params { setup, seed, mut moves, new_move } = params;
    // It is read apart, so that it also holds on the page for a bad address.
    let forms: Forms = ctx.params().choice(Field::Forms).unwrap_or_default();
    let forms_field = || (forms != Forms::On).then(|| (Field::Forms, forms.name().to_owned()));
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
    let fields = |moves: &[AnyMove]| {
        let so_far =
            [(Field::Seed, seed.to_string()), (Field::Moves, write_moves(moves.iter().copied()))];
        dealt_fields(&setup).chain(forms_field()).chain(so_far)
    };

    let mut screen = GameScreen::of_game(&ctx, game, view, &recent_moves(game, view), error);
    screen.status.is_framed =
        ctx.headers.get("sec-fetch-dest").is_none_or(|kind| kind != "document");
    // No address here has a fragment, which would scroll the page round the frame.
    let form_action = FormAction::get(ctx.urls.to("/embed"), fields(&moves).collect());
    if forms != Forms::Off {
        screen.accept_moves((!game.is_over()).then(|| form_action.clone()));
    }
    if forms != Forms::On {
        screen.board.add_play_links(&form_action);
        // The frame has no room to spare, so only the keyboard shows the short form.
        screen.has_short_form_place = false;
    }
    if status.is_success() {
        ctx = ctx.with_address("/embed", fields(&moves));
    }
    screen.status.focus = ctx.params().has(Field::Moves);
    if !game.is_over() {
        screen.skip_to_buttons_first();
    }
    if moves.is_empty() && !game.is_over() {
        screen.show_how();
    }

    let first = if setup.opponent == Opponent::Friend { setup.first.other() } else { setup.first };
    let page = EmbedTemplate {
        screen,
        undo: moves
            .split_last()
            .filter(|_| local.allows_help())
            .map(|(_, before)| ctx.urls.to("/embed").with_all(fields(before))),
        again: ctx
            .urls
            .setup_at("/embed", &Setup { first, ..setup.clone() })
            .with_all(forms_field().into_iter()),
        oembed: snippet::oembed_link(&ctx, "/embed", &setup),
        local,
        ctx,
    };
    (status, page).into_response()
}
