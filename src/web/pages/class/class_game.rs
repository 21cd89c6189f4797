//! `/c/CODE/board`: the class's game. The teacher's page is for the projector, and a pupil's is for
//! voting.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    app::{
        Browser, Class,
        classes::{
            ClassRows,
            class_game::{self, Action, GameView, Viewer, Votes},
        },
    },
    field::Field,
    game::AnyMove,
    play::{ClassCode, ClassGame},
    problem::Problem,
    web::{
        components::{
            form::FormAction,
            game_screen::GameScreen,
            plan_steps::PlanSteps,
            status::{last_move, recent_moves},
        },
        context::Context,
        error::AppError,
        extract::Input,
        middleware::session::SendCookie,
        params::{FromParams, RawParams, Turn},
        urls::{LabelledLink, Link},
        waiting::{WaitParams, Waiting},
    },
};

/// The value of a button's `do`. A stick's button has none.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Button {
    #[default]
    Move,
    Reveal,
    Undo,
    Again,
    Swap,
    End,
}

impl FromParams for Action {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(match raw.choice(Field::Action)? {
            Button::Move => Self::Move(AnyMove::parse(raw)?),
            Button::Reveal => Self::Reveal,
            Button::Undo => Self::Undo,
            Button::End => Self::EndDiscussion,
            Button::Again => Self::NextGame { swap: false },
            Button::Swap => Self::NextGame { swap: true },
        })
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "class/board.html")]
struct ProjectorTemplate {
    ctx: Context,
    screen: GameScreen,
    code: ClassCode,
    game: ClassGame,
    form_action: FormAction,
    votes: Votes,
    /// Once the votes are revealed: each move in words with its votes, most first.
    counts: Vec<(String, usize)>,
    /// The move with most votes, once they are revealed, unless it is a tie.
    winner: Option<AnyMove>,
    steps: Option<PlanSteps>,
    waiting: Option<Waiting>,
    /// Whether the page has loaded by itself, so that no click can have led to it.
    is_update: bool,
}

#[derive(Template, WebTemplate)]
#[template(path = "class/vote.html")]
struct VoteTemplate {
    ctx: Context,
    screen: GameScreen,
    against: String,
    waiting: Option<Waiting>,
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    Input(params): Input<WaitParams>,
) -> Result<Response, AppError> {
    let GameView { class, game, is_teacher } = class_game::find(&browser, code).await?;
    let ctx = ctx.with_visitor(browser.visitor());
    let Some((game, viewer)) = game else {
        // A teacher's page may be on the wall, so it goes to the code and not to the results.
        let page = ctx.urls.class(class.code(), if is_teacher { "/projector" } else { "" });
        return Ok(page.at_status().into_response());
    };
    if let Viewer::Pupil { vote } = viewer {
        let sticks = game.local.game().start().size();
        return ctx.render_game(sticks, move |ctx| ballot(ctx, &class, &game, vote, params)).await;
    }
    let (state, client, copy) = (ctx.state.clone(), ctx.client(), class.clone());
    let render = move |rows| projector(ctx, &class, game, class_game::votes(&rows, &class), params);
    state.costly_pages.read_and_run(client, ClassRows::read(&state.app, &copy, None), render).await
}

pub async fn submit(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    Input(Turn(turn)): Input<Turn>,
    Input(action): Input<Action>,
) -> Result<Link, AppError> {
    let outcome = class_game::act(&browser, code, turn, action).await?;
    // The turn stays the same when a pupil changes their vote, or the teacher reveals the votes.
    // The address must differ even so, or a screen reader may skip the status.
    let board = ctx.urls.class(code, "/board");
    Ok(match action {
        Action::Move(mv) => board.with(Field::Tried, mv),
        Action::Reveal => board.with(Field::Open, "votes"),
        _ => board,
    }
    .after(outcome))
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    (ctx.t.class_back().into(), ctx.urls.to(ctx.uri.path()))
}

fn projector(
    ctx: Context,
    class: &Class,
    game: ClassGame,
    votes: Votes,
    params: WaitParams,
) -> Response {
    let (t, code, form_action) = (ctx.t, class.code(), form_action(&ctx, class, &game));
    let mut screen = screen(&ctx, &game);
    screen.accept_moves((!game.local.game().is_over()).then(|| form_action.clone()));
    // No space is kept for the typed-move form, so that the sticks can be larger.
    screen.has_short_form_place = false;
    let revealed = if game.is_revealed { &votes.counts[..] } else { &[] };
    let counts: Vec<_> =
        revealed.iter().map(|&(mv, count)| (in_words(&ctx, &game, mv), count)).collect();
    screen.board.show_votes(revealed);
    let (winner, outcome) = match *revealed {
        [] => (None, game.is_revealed.then(|| t.together_no_votes().into())),
        [(_, most), (_, next), ..] if most == next => (None, Some(t.together_tie().into())),
        [(winner, _), ..] => (Some(winner), Some(t.together_winner(&counts[0].0))),
    };
    screen.status.sentences.extend(outcome);
    let is_update = params.since.is_some();
    screen.status.focus &= !is_update;
    let path = format!("/c/{code}/board");
    let page = ProjectorTemplate {
        // Once the votes are revealed, nothing changes but by the teacher's hand.
        waiting: Waiting::unless_paused(&ctx, &path, votes.fingerprint(class), params)
            .filter(|_| game.is_open_to_votes()),
        steps: PlanSteps::new(&ctx, class, "projector").filter(|_| !game.is_discussion()),
        ctx,
        screen,
        code,
        game,
        form_action,
        votes,
        counts,
        winner,
        is_update,
    };
    (page.screen.status_code(), SendCookie::Again, Waiting::header(page.waiting.as_ref()), page)
        .into_response()
}

fn ballot(
    ctx: Context,
    class: &Class,
    game: &ClassGame,
    vote: Option<AnyMove>,
    params: WaitParams,
) -> Response {
    let (t, mut screen) = (ctx.t, screen(&ctx, game));
    screen.accept_moves(game.is_open_to_votes().then(|| form_action(&ctx, class, game)));
    screen.board.lift_vote(vote);
    let voted = vote.map(|mv| t.vote_yours(in_words(&ctx, game, mv)));
    screen.status.latest = voted.clone().or(screen.status.latest);
    screen.status.sentences.extend(voted);
    if !game.local.game().is_over() {
        let prompt = match (game.is_revealed, vote) {
            (true, _) => t.vote_closed(),
            (false, Some(_)) => t.vote_change(),
            (false, None) => t.vote_now(),
        };
        let whose_turn = std::mem::replace(&mut screen.status.headline, prompt.into());
        screen.status.sentences.extend(vote.is_none().then_some(whose_turn));
    }
    let page = VoteTemplate {
        waiting: Waiting::unless_paused(
            &ctx,
            &format!("/c/{}/board", class.code()),
            class.version,
            params,
        ),
        against: t.class_opponent(game.local.setup()),
        ctx,
        screen,
    };
    (page.screen.status_code(), Waiting::header(page.waiting.as_ref()), page).into_response()
}

fn screen(ctx: &Context, game: &ClassGame) -> GameScreen {
    let (played, view) = (game.local.game(), game.view());
    let recent =
        if view.has_computer() { recent_moves(played, view) } else { last_move(played, view) };
    let recent = if game.local.was_undone() { Vec::new() } else { recent };
    let mut screen = GameScreen::of_game(ctx, played, view, &recent, ctx.problem_at(game.turn));
    screen.status.focus = true;
    screen
}

fn form_action(ctx: &Context, class: &Class, game: &ClassGame) -> FormAction {
    FormAction::post(
        ctx,
        ctx.urls.class(class.code(), "/board"),
        vec![(Field::Turn, game.turn.to_string())],
    )
}

fn in_words(ctx: &Context, game: &ClassGame, mv: AnyMove) -> String {
    ctx.t.move_offered(game.local.game().board(), mv)
}
