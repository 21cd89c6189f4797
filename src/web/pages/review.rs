//! A finished game, move by move: the visitor's last, or one that the address holds.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    coach::{
        analysis::Analysis,
        review::{Review, Step},
    },
    game::{Bounds, Game, Side},
    play::{Opponent, PlayedMove, Player, Seat, View},
    web::{
        components::{
            chart::Chart,
            explanation::Explanation,
            form::{Form, Target},
            game_screen::GameScreen,
            status::{Status, recent_moves},
        },
        context::Context,
        error::AppError,
        extract::Parsed,
        params::{
            Choice, Field, FormError, FromParams, RawParams,
            setup::{default_rows, rules_for},
            unknown,
        },
        session::PlayerSession,
        urls::Link,
    },
};

/// `move` is read with the game, which decides its range.
pub enum Params {
    /// The visitor's last game, and the number of the game that the link was made for.
    Own(Option<u64>),
    /// A game that the address holds, as seen from `seat`.
    Linked { game: Game, seat: Option<Side>, computer: Option<Opponent> },
}

impl FromParams for Params {
    const FIELDS: &[Field] = &[
        Field::Rows,
        Field::Rule,
        Field::Limit,
        Field::Takes,
        Field::Direction,
        Field::Moves,
        Field::Move,
    ];

    /// Replays the moves through the rules, so the game is a legal one whoever wrote the link.
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        if !raw.has(Field::Moves) {
            // Rows without moves would be ignored, and the wrong game shown.
            unknown::check(raw, &[Field::Move], &[Field::Rows])?;
            return Ok(Self::Own(raw.number(Field::Game).ok()));
        }
        let rows = raw.rows(Bounds::BOARD)?.unwrap_or_else(|| default_rows(raw));
        let mut game = Game::new(rows.clone(), rules_for(raw, &rows, Bounds::BOARD)?);
        raw.moves()?.into_iter().try_for_each(|mv| game.play(mv))?;
        if let Some(side) = raw.optional_choice(Field::Resigned)? {
            game.resign(side);
        }
        if !game.is_over() || game.moves().is_empty() {
            return Err(FormError::UnfinishedGame);
        }
        let seat = raw.optional_choice(Field::Seat)?;
        let opponent: Option<Opponent> = raw.optional_choice(Field::Opponent)?;
        let computer = opponent.filter(|it| it.level().is_some() && seat.is_some());
        Ok(Self::Linked { game, seat, computer })
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "review-none.html")]
struct NothingToReviewTemplate {
    ctx: Context,
    form: Form,
    notice: Option<FormError>,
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

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Parsed(params): Parsed<Params>,
) -> Result<Response, AppError> {
    let subject = match params {
        Ok(Params::Own(number)) => Subject::own(&ctx, &session.player().await?, number).ok_or(None),
        Ok(Params::Linked { game, seat, computer }) => {
            Ok(Subject::linked(&ctx, game, seat, computer))
        }
        Err(error) => Err(Some(error)),
    };
    match subject {
        Ok(subject) => {
            ctx.render_game(subject.game.start().total(), |ctx| render(&ctx, subject)).await
        }
        Err(error) => {
            let (form, notice) = (Form::new(&ctx, error), session.notice());
            Ok((form.status(), NothingToReviewTemplate { ctx, form, notice }).into_response())
        }
    }
}

impl Subject {
    fn own(ctx: &Context, player: &Player, number: Option<u64>) -> Option<Self> {
        let local = player.finished()?;
        Some(Self {
            game: local.game().clone(),
            view: local.setup().view(),
            against: Some(ctx.t.against_in(local)),
            link: ctx.urls.to("/review").with(Field::Game, local.number()),
            // Back, or a second tab, may ask for a move of a game that a later one has replaced.
            is_replaced: number.is_some_and(|number| number != local.number()),
            retry: Some((player.turn, player.current.is_under_way())),
        })
    }

    fn linked(ctx: &Context, game: Game, seat: Option<Side>, computer: Option<Opponent>) -> Self {
        let view = match seat.filter(|_| computer.is_some()) {
            Some(side) => View::against_computer(side),
            None => View::between_people(Side::First, seat),
        };
        let link =
            ctx.urls.review_of(&game, seat).with_some(Field::Opponent, computer.map(Choice::name));
        let against = computer.map(|computer| ctx.t.against(computer, false));
        Self { game, view, against, link, is_replaced: false, retry: None }
    }
}

fn render(ctx: &Context, subject: Subject) -> Result<Response, AppError> {
    let Subject { ref game, view, against, link, is_replaced, retry } = subject;
    let (t, review) = (ctx.t, Review::of(game).ok_or(AppError::Internal)?);
    let (steps, made) = (&review.steps, view.moves(game));
    let asked = if is_replaced {
        Some(1)
    } else {
        ctx.params().within(Field::Move, 1..=steps.len() as u64 + 1)?
    };
    let link = |number| link.clone().with(Field::Move, number).announced();
    let number = asked.map(|number| number as usize).or(review.decisive).unwrap_or(1);
    let current =
        steps.get(number - 1).map(|step| (step, Analysis::new(&step.before, game.rules())));

    let error = is_replaced.then_some(FormError::GameReplaced);
    let mut screen = match &current {
        Some((step, analysis)) => before_move(ctx, game, made[number - 1], step, analysis, error),
        None => GameScreen::of_game(ctx, game, view, &recent_moves(game, view), error),
    };
    let place =
        if current.is_some() { t.review_place(number, steps.len()) } else { t.review_end().into() };
    screen.status.sentences.insert(0, place.clone());
    screen.status.focus = asked.is_some();

    let turning_point =
        review.decisive.filter(|&decisive| decisive != number).map(|number| (number, link(number)));
    let move_link = |step: &Step| MoveLink {
        link: link(step.number),
        text: t.move_made(game.rules(), made[step.number - 1]),
        remark: step.quality.is_mistake().then(|| t.judgement(step.quality)),
        is_current: step.number == number,
    };
    let page = ReviewTemplate {
        ctx: ctx.clone(),
        title: asked.map(|_| place),
        against,
        share: ctx.urls.review_of(game, None),
        summary: t.summary(&review, view).join(" "),
        turning_point,
        screen,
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
fn before_move(
    ctx: &Context,
    game: &Game,
    made: PlayedMove,
    step: &Step,
    analysis: &Analysis,
    error: Option<FormError>,
) -> GameScreen {
    let (t, rules) = (ctx.t, game.rules());
    let sentences = vec![t.position(&step.before, rules), t.move_made(rules, made)];
    let status = Status::new(sentences, t.judgement(step.quality));
    let mut screen = GameScreen::of_position(ctx, &step.before, rules, status, error);
    screen.board.keep_shape_of(game.start());
    screen.board.lift(Some(step.mv));
    if step.quality.is_mistake() {
        screen.status.sentences.push(t.would_have_won(analysis));
        screen.board.mark_winning_moves(analysis);
    } else {
        screen.board.mark_safe_numbers(analysis);
    }
    screen
}
