//! The front page: the game in progress, and the handlers of its forms.

use axum::response::{IntoResponse, Response};

use self::template::{BoardTemplate, Params};
use crate::{
    app::{
        Browser,
        players::{self, BoardAction},
    },
    field::Field,
    game::AnyMove,
    play::SetupChange,
    problem::Problem,
    web::{
        context::Context,
        error::{AppError, status_of},
        extract::Input,
        params::{Done, FromParams, RawParams, Turn},
        urls::{LabelledLink, Link},
    },
};

mod controls;
mod template;

pub async fn show(
    ctx: Context,
    browser: Browser,
    Input(params): Input<Params>,
) -> Result<Response, AppError> {
    let (player, matches) =
        players::front_page(&browser, |turn| params.hint_at(turn).is_some()).await?;
    let ctx = ctx.with_visitor(browser.visitor());
    // A player with no game is never at the form's turn, so `problem_at` would leave this one out.
    let no_game = ctx.problem().filter(|it| *it == Problem::NoGame && !player.has_game());
    let problem = ctx.problem_at(player.turn).or(no_game);
    let sticks = player.current.game().start().size();
    ctx.render_game(sticks, move |ctx| {
        (status_of(problem.as_ref()), BoardTemplate::new(ctx, player, &matches, params, problem))
    })
    .await
}

/// For the addresses of the board's forms, which have a page only when a form is refused.
pub async fn show_refusal(
    ctx: Context,
    browser: Browser,
    params: Input<Params>,
) -> Result<Response, AppError> {
    match ctx.problem() {
        Some(_) => show(ctx, browser, params).await,
        None => Ok(ctx.urls.to("/").into_response()),
    }
}

pub async fn play(
    ctx: Context,
    browser: Browser,
    Input(Turn(turn)): Input<Turn>,
    Input(mv): Input<AnyMove>,
) -> Result<Link, AppError> {
    let outcome = players::play(&browser, turn, BoardAction::Move(mv)).await?;
    Ok(ctx.urls.to("/").after(outcome))
}

pub async fn undo(
    ctx: Context,
    browser: Browser,
    Input(Turn(turn)): Input<Turn>,
) -> Result<Link, AppError> {
    let outcome = players::play(&browser, turn, BoardAction::Undo).await?;
    Ok(ctx.urls.to("/").after(outcome))
}

pub async fn again(
    ctx: Context,
    browser: Browser,
    Input(Turn(turn)): Input<Turn>,
    Input(change): Input<SetupChange>,
) -> Result<Link, AppError> {
    let outcome = players::play(&browser, turn, BoardAction::NextGame(change)).await?;
    Ok(ctx.urls.to("/").after(outcome))
}

pub async fn retry(
    ctx: Context,
    browser: Browser,
    Input(Turn(turn)): Input<Turn>,
) -> Result<Link, AppError> {
    let outcome =
        players::play(&browser, turn, BoardAction::Retry(ctx.params().index(Field::From)?)).await?;
    Ok(ctx.urls.to("/").after(outcome))
}

pub async fn resume(
    ctx: Context,
    browser: Browser,
    Input(Turn(turn)): Input<Turn>,
) -> Result<Link, AppError> {
    let index = ctx.params().number_or(Field::Game, 0)? as usize;
    let outcome = players::play(&browser, turn, BoardAction::Resume(index)).await?;
    Ok(ctx.urls.to("/").after(outcome))
}

pub async fn reset_score(ctx: Context, browser: Browser) -> Result<Link, AppError> {
    // The form names the score that was on show, since another tab may have changed the opponent.
    let shown = ctx.params().optional_choice(Field::Opponent)?;
    let turn = players::reset_score(&browser, shown).await?;
    Ok(ctx.urls.board(turn).done(Done::Reset))
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    (ctx.t.back_to_board().into(), ctx.urls.to("/"))
}

impl FromParams for SetupChange {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(Self {
            level: raw.optional_choice(Field::Opponent)?,
            rule: raw.optional_choice(Field::Rule)?,
            swap: raw.has(Field::Swap),
            random_rows: raw.wants_random_rows(),
        })
    }
}
