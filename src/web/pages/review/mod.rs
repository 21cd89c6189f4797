//! A finished game, move by move: the visitor's last, or one that the address holds.

mod subject;

use std::num::NonZeroU64;

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use self::subject::{Params, Subject};
use crate::{
    app::{Browser, players},
    coach::review::{Review, Step},
    field::Field,
    game::{AnyGame, Side},
    play::{Participant, PlayedMove},
    problem::Problem,
    web::{
        components::{
            chart::Chart,
            explanation::MoveReason,
            form::{Form, FormAction},
            game_screen::GameScreen,
            status::{Status, recent_moves},
        },
        context::Context,
        error::AppError,
        extract::Input,
        middleware::session::SendCookie,
        params::setup::dealt_fields,
        urls::{LabelledLink, Link},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "review-none.html")]
struct NothingToReviewTemplate {
    ctx: Context,
    form: Form,
}

#[derive(Template, WebTemplate)]
#[template(path = "review.html")]
struct ReviewTemplate {
    ctx: Context,
    screen: GameScreen,
    title: Option<String>,
    against: Option<String>,
    share: Link,
    summary: String,
    /// The form that plays a game that was lost from the start again, from the other side.
    swap: Option<FormAction>,
    /// Where the last step leads.
    back: (&'static str, Link),
    /// Whether the game is one of a run or a match, which the summary then leads back to.
    is_in_a_series: bool,
    /// The number of the move that gave the game away, unless that is the one on show.
    turning_point: Option<(usize, Link)>,
    previous: Option<Link>,
    next: Option<Link>,
    /// `None` at the end, where there is no move to explain.
    detail: Option<Detail>,
    chart: Chart,
    moves: Vec<MoveLink>,
}

struct Detail {
    was_mistake: bool,
    /// The form that tries this move again.
    retry: Option<FormAction>,
    reason: MoveReason,
    analysis: Link,
}

struct MoveLink {
    link: Link,
    text: String,
    /// Only mistakes are remarked on.
    remark: Option<&'static str>,
    is_current: bool,
}

pub async fn show(
    ctx: Context,
    browser: Browser,
    Input(params): Input<Result<Params, Problem>>,
) -> Result<Response, AppError> {
    let player = players::current(&browser).await?;
    let ctx = ctx.with_visitor(browser.visitor());
    let problem = ctx.problem_at(player.turn);
    let subject = match params {
        Ok(Params::Own(number)) => Subject::own(&ctx, &player, number).ok_or(None),
        Ok(Params::Linked(linked)) => Ok(Subject::linked(&ctx, *linked, &player.seats)),
        Err(error) => Err(Some(error)),
    };
    match subject {
        Ok(subject) => {
            ctx.render_game(subject.game.start().size(), |ctx| render(&ctx, subject, problem)).await
        }
        Err(error) => {
            let form = Form::new(&ctx, problem.or(error));
            Ok((form.status(), SendCookie::No, NothingToReviewTemplate { ctx, form })
                .into_response())
        }
    }
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    let from = ctx.params().index(Field::From);
    (
        ctx.t.way_review().into(),
        from.map_or_else(|_| ctx.urls.to("/review"), |from| ctx.urls.review(from)),
    )
}

fn render(ctx: &Context, subject: Subject, problem: Option<Problem>) -> Result<Response, AppError> {
    let Subject { ref game, view, against, link, is_replaced, retry, swapped, run, match_id } =
        subject;
    let (t, review) = (
        ctx.t,
        Review::of(game).ok_or_else(|| AppError::internal("a game to review is not over"))?,
    );
    let (steps, made) = (&review.steps, view.moves(game));
    let asked = if is_replaced {
        Some(1)
    } else {
        ctx.params().within(Field::Move, 1..=steps.len() as u64 + 1)?
    };
    let link = |number| link.clone().with(Field::Move, number).at_status();
    let number = asked.map(|number| number as usize).or(review.decisive).unwrap_or(1);
    let current = steps.get(number - 1);

    let error = problem.or(is_replaced.then_some(Problem::GameReplaced));
    let mut screen = match current {
        Some(step) => before_move(ctx, game, made[number - 1], step, error),
        None => GameScreen::of_game(ctx, game, view, &recent_moves(game, view), error),
    };
    let place =
        if current.is_some() { t.review_place(number, steps.len()) } else { t.review_end().into() };
    screen.status.sentences.insert(0, place.clone());
    screen.status.focus = asked.is_some();

    let mut summary = t.summary(&review, view);
    let was_lost_from_the_start =
        review.decisive.is_none() && view.viewer == Some(review.winner.other());
    if was_lost_from_the_start && run.is_some() {
        summary.push(t.challenge_wrong_starter(view.viewer == Some(Side::First)));
    }
    let swap = swapped.filter(|_| was_lost_from_the_start).map(|setup| {
        let hidden = dealt_fields(&setup);
        FormAction::post(ctx, ctx.urls.to("/new"), hidden.collect())
    });
    let turning_point =
        review.decisive.filter(|&decisive| decisive != number).map(|number| (number, link(number)));
    let move_link = |step: &Step| MoveLink {
        link: link(step.number),
        text: t.move_made(made[step.number - 1]),
        remark: step.quality.is_mistake().then(|| t.judgement(step.quality)),
        is_current: step.number == number,
    };
    let page = ReviewTemplate {
        ctx: ctx.clone(),
        title: asked.map(|_| place),
        against,
        share: ctx.urls.review_of(game, view.for_anyone(), None),
        summary: summary.join(" "),
        swap,
        back: match run {
            Some(seed) => (
                t.way_challenge(),
                ctx.urls.challenge(seed, game.start().rules().limit().and_then(NonZeroU64::new)),
            ),
            None if match_id.is_some() => (t.way_match(), ctx.urls.play(match_id)),
            None => (t.back_to_board(), ctx.urls.to("/")),
        },
        is_in_a_series: run.is_some() || match_id.is_some(),
        turning_point,
        screen,
        previous: (number > 1).then(|| link(number - 1)),
        next: (number <= steps.len()).then(|| link(number + 1)),
        detail: current.map(|step| Detail {
            was_mistake: step.quality.is_mistake(),
            retry: retry.filter(|_| view.participant(step.side) != Participant::Computer).map(
                |turn| {
                    let hidden =
                        vec![(Field::Turn, turn.to_string()), (Field::From, number.to_string())];
                    FormAction::post(ctx, ctx.urls.to("/review"), hidden)
                },
            ),
            reason: MoveReason::new(t, &step.before, Some(step.mv)),
            analysis: ctx.urls.analyse(&step.before),
        }),
        chart: Chart::new(t, &review, view, number),
        moves: steps.iter().map(move_link).collect(),
    };
    let cookie = if page.swap.is_some() { SendCookie::IfMissing } else { SendCookie::No };
    Ok((page.screen.status_code(), cookie, page).into_response())
}

/// The board that the mover saw, with the move marked on it.
fn before_move(
    ctx: &Context,
    game: &AnyGame,
    made: PlayedMove,
    step: &Step,
    error: Option<Problem>,
) -> GameScreen {
    let t = ctx.t;
    let sentences = vec![t.board_in_words(&step.before), t.move_made(made)];
    let status = Status::new(sentences, t.judgement(step.quality));
    let mut screen = GameScreen::of_board(ctx, &step.before, status, error);
    screen.board.keep_shape_of(game.start());
    screen.board.lift(Some(step.mv));
    if step.quality.is_mistake() {
        screen.status.sentences.push(t.would_have_won(&step.before));
        screen.board.mark_winning_moves();
    } else {
        screen.board.mark_safe_numbers();
    }
    screen
}
