//! A finished game, move by move: the visitor's last, or one that the address holds.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};

use crate::{
    coach::{
        analysis::Analysis,
        review::{Review, Step},
    },
    game::{Bounds, Game, Side},
    i18n::Messages,
    play::{Opponent, PlayedMove, Player, Seat, View},
    web::{
        components::{
            board::Board,
            chart::Chart,
            explanation::Explanation,
            form::Target,
            status::{Status, recent_moves},
        },
        context::Context,
        error::AppError,
        fields::{
            Choice, Field, Fields, Scope,
            setup::{default_rows, rules_for},
        },
        problem::{Loss, Problem},
        session::PlayerSession,
        urls::Link,
    },
};

const OWN: Scope = Scope { reads: &[Field::Move], lacks: &[Field::Rows] };
const SHARED: Scope = Scope {
    reads: &[
        Field::Rows,
        Field::Rule,
        Field::Limit,
        Field::Takes,
        Field::Direction,
        Field::Moves,
        Field::Move,
    ],
    lacks: &[],
};

#[derive(Template, WebTemplate)]
#[template(path = "review-none.html")]
struct NothingToReview {
    notice: Option<Loss>,
    problem: Option<Problem>,
    ctx: Context,
}

#[derive(Template, WebTemplate)]
#[template(path = "review.html")]
struct ReviewPage {
    ctx: Context,
    title: Option<String>,
    rules: String,
    against: Option<String>,
    share: Link,
    summary: String,
    /// The number of the move that gave the game away, unless that is the one on show.
    turning_point: Option<(usize, Link)>,
    status: Status,
    board: Board,
    previous: Option<Link>,
    next: Option<Link>,
    /// `None` at the end, where there is no move to explain.
    detail: Option<Detail>,
    chart: Chart,
    moves: Vec<MoveLink>,
}

struct Detail {
    was_mistake: bool,
    /// The form that tries this move again, and whether that would replace a game.
    retry: Option<(Target, bool)>,
    explanation: Explanation,
    analysis: Link,
}

struct MoveLink {
    link: Link,
    text: String,
    /// Only mistakes are remarked on.
    remark: Option<&'static str>,
    is_current: bool,
}

/// A finished game, from the session or from the address.
struct Subject {
    game: Game,
    view: View,
    against: Option<String>,
    /// Its own address, with no move chosen.
    link: Link,
    /// Whether the address asked for an earlier game of the visitor's than this one.
    is_replaced: bool,
    /// For the visitor's own game: the board's turn, and whether a game is under way there.
    retry: Option<(u64, bool)>,
}

pub async fn show(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    let subject = if fields.has(Field::Moves) {
        SHARED.check(&fields)?;
        match Subject::linked(&ctx, &fields) {
            Ok(subject) => subject,
            Err(problem) => {
                let page = NothingToReview { ctx, notice: None, problem: Some(problem) };
                return Ok((StatusCode::BAD_REQUEST, page).into_response());
            }
        }
    } else {
        OWN.check(&fields)?;
        match Subject::own(&ctx, &session.player().await?, &fields) {
            Some(subject) => subject,
            None => {
                return Ok(
                    NothingToReview { ctx, notice: session.loss(), problem: None }.into_response()
                );
            }
        }
    };
    ctx.app
        .clone()
        .render_game(subject.game.start().total(), move || {
            page(&ctx, subject, &fields).into_response()
        })
        .await
}

impl Subject {
    fn own(ctx: &Context, player: &Player, fields: &Fields) -> Option<Self> {
        let local = player.finished()?;
        Some(Self {
            game: local.game().clone(),
            view: local.setup().view(),
            against: Some(ctx.t.against_in(local)),
            link: ctx.urls.to("/review").with(Field::Game, local.number()),
            // Back, or a second tab, may ask for a move of a game that a later one has replaced.
            is_replaced: fields.number(Field::Game).is_ok_and(|game| game != local.number()),
            retry: Some((player.turn, player.current.is_under_way())),
        })
    }

    /// Replays the moves through the rules, so the game is a legal one whoever wrote the link.
    fn linked(ctx: &Context, fields: &Fields) -> Result<Self, Problem> {
        let rows = fields.rows(Bounds::BOARD)?.unwrap_or_else(|| default_rows(fields));
        let mut game = Game::new(rows.clone(), rules_for(fields, &rows, Bounds::BOARD)?);
        fields.moves()?.into_iter().try_for_each(|mv| game.play(mv))?;
        if let Some(side) = fields.optional_choice(Field::Resigned)? {
            game.resign(side);
        }
        if !game.is_over() || game.moves().is_empty() {
            return Err(Problem::Unfinished);
        }
        let seat = fields.optional_choice(Field::Seat)?;
        let computer = fields.optional_choice(Field::Opponent)?;
        let computer = computer.filter(|it: &Opponent| it.level().is_some() && seat.is_some());
        let view = match seat.filter(|_| computer.is_some()) {
            Some(side) => View::against_computer(side),
            None => View::between_people(Side::First, seat),
        };
        let link =
            ctx.urls.review_of(&game, seat).with_some(Field::Opponent, computer.map(Choice::name));
        let against = computer.map(|computer| ctx.t.against(computer, false));
        Ok(Self { game, view, against, link, is_replaced: false, retry: None })
    }
}

fn page(ctx: &Context, subject: Subject, fields: &Fields) -> Result<Response, AppError> {
    let Subject { ref game, view, against, link, is_replaced, retry } = subject;
    let (t, review) = (ctx.t, Review::of(game).ok_or(AppError::Internal)?);
    let (steps, made) = (&review.steps, view.moves(game));
    let asked = if is_replaced {
        Some(1)
    } else {
        fields.within(Field::Move, 1..=steps.len() as u64 + 1)?
    };
    let link = |number| link.clone().with(Field::Move, number).announced();
    let number = asked.map(|number| number as usize).or(review.decisive).unwrap_or(1);
    let current =
        steps.get(number - 1).map(|step| (step, Analysis::new(&step.before, game.rules())));

    let (mut status, board) = match &current {
        Some((step, analysis)) => look_at(t, game, made[number - 1], step, analysis),
        None => {
            let recent = recent_moves(game, view);
            (Status::of_game(t, game, view, &recent), Board::of_game(t, game, view, &recent))
        }
    };
    let place =
        if current.is_some() { t.review_place(number, steps.len()) } else { t.review_end().into() };
    status.news.insert(0, place.clone());
    status.error = is_replaced.then(|| t.problem(&Problem::Replaced));
    status.focus = asked.is_some();

    let turning_point =
        review.decisive.filter(|&decisive| decisive != number).map(|number| (number, link(number)));
    let move_link = |step: &Step| MoveLink {
        link: link(step.number),
        text: t.move_made(game.rules(), made[step.number - 1]),
        remark: step.quality.is_mistake().then(|| t.judgement(step.quality)),
        is_current: step.number == number,
    };
    let page = ReviewPage {
        ctx: ctx.clone(),
        title: asked.map(|_| place),
        rules: t.rules(game.rules()),
        against,
        share: ctx.urls.review_of(game, None),
        summary: t.summary(&review, view).join(" "),
        turning_point,
        status,
        board,
        previous: (number > 1).then(|| link(number - 1)),
        next: (number <= steps.len()).then(|| link(number + 1)),
        detail: current.map(|(step, analysis)| Detail {
            was_mistake: step.quality.is_mistake(),
            retry: retry.filter(|_| view.seat(step.side) != Seat::Computer).map(
                |(turn, replaces)| {
                    let hidden =
                        vec![(Field::Turn, turn.to_string()), (Field::From, number.to_string())];
                    (Target::post(ctx.urls.to("/review"), hidden), replaces)
                },
            ),
            explanation: Explanation::new(t, &analysis),
            analysis: ctx.urls.analyse(&step.before, game.rules()),
        }),
        chart: Chart::new(t, &review, view, number),
        moves: steps.iter().map(move_link).collect(),
    };
    Ok(page.into_response())
}

/// The board that the mover saw, with the sticks that were taken lifted.
fn look_at(
    t: &'static Messages,
    game: &Game,
    made: PlayedMove,
    step: &Step,
    analysis: &Analysis,
) -> (Status, Board) {
    let rules = game.rules();
    let mut news = vec![t.position(&step.before, rules), t.move_made(rules, made)];
    let board =
        Board::still(t, &step.before, rules).shaped_like(game.start()).picking(Some(step.mv));
    let board = if step.quality.is_mistake() {
        news.push(t.would_have_won(analysis));
        board.explained(analysis)
    } else {
        board.with_safe_numbers(analysis)
    };
    (Status { news, headline: t.judgement(step.quality).into(), ..Status::default() }, board)
}
