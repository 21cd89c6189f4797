//! The challenge. A run is stored with its player, so that Back cannot be used as an undo.

use std::num::NonZeroU64;

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    app::{
        ActivityKind, Browser, PlayingAs,
        players::{self, RunAction},
    },
    coach::{
        LARGEST_SEED,
        challenge::{Challenges, LARGEST_LIMIT, PASS_MARK, Run, RunId, RunStage, fresh_seed},
    },
    field::Field,
    game::{AnyGame, Move, Side},
    play::{First, View},
    problem::Problem,
    solver::opponent::Level,
    web::{
        components::{
            form::FormAction, game_screen::GameScreen, qr_link::QrLink, status::recent_moves,
        },
        context::Context,
        error::AppError,
        extract::Input,
        params::{FromParams, RawParams, Turn},
        urls::{LabelledLink, Link},
    },
};

pub struct Params {
    run: RunId,
    turn: Option<u64>,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.accept(&[Field::Hints]);
        let seed = raw.within(Field::Seed, 0..=LARGEST_SEED)?.unwrap_or(raw.today());
        let limit = raw.within(Field::Limit, 1..=LARGEST_LIMIT)?.and_then(NonZeroU64::new);
        Ok(Self { run: RunId { seed, limit }, turn: raw.turn() })
    }
}

impl FromParams for RunAction {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(match raw.optional_choice(Field::First)? {
            Some(First::You) => Self::Choose(Side::First),
            Some(First::Computer) => Self::Choose(Side::Second),
            None => Self::Move(Move::parse(raw)?),
        })
    }
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    Input(Params { run, turn }): Input<Params>,
) -> Result<Response, AppError> {
    let player = players::current(&browser).await?;
    let (challenges, run) = (player.challenges(run.limit), players::run_at(&player, run, turn));
    let page = ChallengeTemplate::new(ctx.with_visitor(browser.visitor()), challenges, run);
    Ok((page.screen.status_code(), page).into_response())
}

pub async fn submit(
    ctx: Context,
    browser: Browser,
    Input(Params { run, .. }): Input<Params>,
    Input(Turn(turn)): Input<Turn>,
    Input(action): Input<RunAction>,
) -> Result<Link, AppError> {
    let was_todays = ctx.params().has(Field::Today);
    let outcome = players::play_run(&browser, run, turn, was_todays, action).await?;
    Ok(ctx.urls.challenge(run.seed, run.limit).after(outcome))
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    let kept = ctx.params().only(&[Field::Seed, Field::Limit]);
    (ctx.t.way_challenge().into(), ctx.urls.to("/challenge").with_typed(kept))
}

#[derive(Template, WebTemplate)]
#[template(path = "challenge.html")]
pub struct ChallengeTemplate {
    ctx: Context,
    screen: GameScreen,
    name: String,
    run: Run,
    form_action: FormAction,
    next: Link,
    review: Link,
    fresh: Link,
    /// Takes the place of that link for a pupil who has been set the challenge, so that the next
    /// run counts too.
    next_task: Option<FormAction>,
    /// A line of text to pass on, and the address in it.
    share: Option<(String, QrLink)>,
    challenges: Challenges,
    days: u64,
    is_todays: bool,
    hours_until_next: u64,
    /// The name and address of each other run that can be carried on.
    unfinished: Vec<(String, Link)>,
}

impl ChallengeTemplate {
    fn new(ctx: Context, challenges: Challenges, run: Run) -> Self {
        let (t, now) = (ctx.t, ctx.now);
        let is_todays = run.seed == now.date_number();
        let error = ctx.problem_at(run.turn()).or(ctx.notice());
        let mut hidden =
            vec![(Field::Seed, run.seed.to_string()), (Field::Turn, run.turn().to_string())];
        hidden.extend(run.limit().map(|limit| (Field::Limit, limit.to_string())));
        hidden.extend(is_todays.then(|| (Field::Today, "yes".into())));
        let form_action = FormAction::post(&ctx, ctx.urls.to("/challenge"), hidden);
        let mut screen = screen(&ctx, &run, challenges.has_passed(), &form_action, error);
        screen.status.focus = ctx.params().turn().is_some();

        let name = t.challenge_name(&run, now);
        let link = ctx.urls.for_anyone(ctx.urls.challenge(run.seed, run.limit()));
        let shared =
            QrLink::without_code(&ctx, &link, "challenge-link").ok().filter(|_| run.cleared() > 0);
        Self {
            screen,
            form_action,
            next: address(&ctx, &run.clone().advanced()).at_status(),
            review: ctx
                .urls
                .review_of(&(&run.game).into(), view_of(&run), Some(Level::Perfect))
                .with(Field::Run, run.seed),
            fresh: ctx.urls.challenge(fresh_seed(), run.limit()).with(Field::Turn, 0).at_status(),
            next_task: match ctx.playing_as() {
                PlayingAs::Number { code, activity: ActivityKind::Challenge, .. } => {
                    Some(FormAction::start_task(&ctx, code))
                }
                _ => None,
            },
            share: shared.map(|link| (t.challenge_result(&name, run.cleared()), link)),
            name,
            days: challenges.days_in_a_row(now),
            is_todays,
            unfinished: challenges
                .unfinished()
                .filter(|other| other.seed != run.seed)
                .map(|other| {
                    (t.challenge_name(&other, now), ctx.urls.challenge(other.seed, other.limit()))
                })
                .collect(),
            hours_until_next: now.hours_until_tomorrow(),
            challenges,
            run,
            ctx,
        }
    }
}

fn view_of(run: &Run) -> View {
    View::against_computer(run.side.unwrap_or(Side::First))
}

fn address(ctx: &Context, run: &Run) -> Link {
    ctx.urls.challenge(run.seed, run.limit()).with(Field::Turn, run.turn())
}

fn screen(
    ctx: &Context,
    run: &Run,
    has_passed: bool,
    form_action: &FormAction,
    error: Option<Problem>,
) -> GameScreen {
    let (t, game, view) = (ctx.t, &AnyGame::from(&run.game), view_of(run));
    let mut screen = GameScreen::of_game(ctx, game, view, &recent_moves(game, view), error);
    // On a cleared board, the link to the next one takes the short form's place.
    if run.stage() != RunStage::Cleared {
        screen.accept_moves((run.stage() == RunStage::Playing).then(|| form_action.clone()));
    }
    match run.stage() {
        RunStage::Choosing => {
            screen.status.sentences.insert(0, t.challenge_board(run.number, &screen.rules));
            screen.status.headline = t.lesson_who_starts().into();
        }
        RunStage::Playing if run.number == 1 && game.moves().len() < 2 => screen.show_how(),
        RunStage::Playing => {}
        RunStage::Cleared => {
            screen.status.sentences.push(t.challenge_cleared(run.cleared()));
            if run.cleared() == PASS_MARK && has_passed {
                screen.status.sentences.push(t.challenge_passed().into());
                screen.board.show_trophy(t.challenge_passed());
            }
        }
        RunStage::Ended => {
            let is_first = view.viewer == Some(Side::First);
            // The run ends on what was achieved, and not on the board that was lost.
            let result =
                std::mem::replace(&mut screen.status.headline, t.challenge_ended(run.cleared()));
            screen.status.sentences.push(result);
            if game.start().mover_wins() != is_first {
                screen.status.sentences.push(t.challenge_wrong_starter(is_first));
            }
            if run.cleared() > 0 {
                screen.board.show_win(&t.challenge_score(run.cleared()));
            }
        }
    }
    screen
}
