//! The last finished game, move by move.

use std::fmt::Write;

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    http::Method,
    response::{IntoResponse, Response},
};

use super::actions;
use crate::{
    coach::{
        analysis::Analysis,
        review::{Review, Step},
    },
    game::Side,
    play::{Bout, Player},
    web::{
        App,
        error::Error,
        fields::{Field, Fields, Scope},
        parts::{
            board::Board,
            explanation::Explanation,
            status::{Status, recent_moves},
        },
        session::Visitor,
        urls::{Link, Urls},
        wording::{self, play::Actor, review as words},
    },
};

const SCOPE: Scope = Scope { reads: &[Field::Move], lacks: &[Field::Rows] };

#[derive(Template, WebTemplate)]
#[template(path = "review-none.html")]
struct NothingToReview {
    notice: Option<&'static str>,
    urls: &'static Urls,
}

#[derive(Template, WebTemplate)]
#[template(path = "review.html")]
struct ReviewPage {
    urls: &'static Urls,
    title: Option<String>,
    rules: String,
    against: String,
    summary: String,
    /// The number of the move that gave the game away.
    turning_point: Option<(usize, Link)>,
    status: Status,
    board: Board,
    previous: Option<Link>,
    next: Option<Link>,
    /// `None` at the end, where there is no move to explain.
    detail: Option<Detail>,
    turn: u64,
    replaces_a_game: bool,
    chart: Chart,
    moves: Vec<MoveLink>,
}

struct Detail {
    number: usize,
    was_mistake: bool,
    can_retry: bool,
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

/// Who was winning, as a line that is high for one side and low for the other.
struct Chart {
    high: &'static str,
    low: &'static str,
    line: String,
    marker: usize,
    in_words: String,
}

pub async fn show(
    State(app): State<&'static App>,
    method: Method,
    mut visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    if fields.has(Field::From) && fields.has(Field::Turn) {
        return actions::retry(State(app), method, visitor, fields).await;
    }
    SCOPE.check(&fields)?;
    let player = visitor.player().await?;
    let sticks = player.finished().map_or(0, |bout| bout.game().start().total());
    app.draw(sticks, move || page(&app.urls, &visitor, &player, &fields).into_response()).await
}

fn page(
    urls: &'static Urls,
    visitor: &Visitor,
    player: &Player,
    fields: &Fields,
) -> Result<Response, Error> {
    let Some((bout, review)) =
        player.finished().and_then(|bout| Some((bout, Review::of(bout.game())?)))
    else {
        return Ok(NothingToReview { urls, notice: visitor.loss() }.into_response());
    };
    let (game, human) = (bout.game(), bout.setup().human());
    let steps = &review.steps;
    // Back, or a second tab, may ask for a move of a game that a later one has replaced.
    let is_replaced = fields.number(Field::Game).is_ok_and(|game| game != bout.number());
    let asked = if is_replaced {
        Some(1)
    } else {
        fields.within(Field::Move, 1..=steps.len() as u64 + 1)?
    };
    let link = |number| {
        urls.to("/review").with(Field::Game, bout.number()).with(Field::Move, number).announced()
    };
    let number = asked.unwrap_or(1) as usize;
    let current =
        steps.get(number - 1).map(|step| (step, Analysis::new(&step.before, game.rules())));

    let (mut status, board) = match &current {
        Some((step, hint)) => look_at(bout, step, hint),
        None => {
            let recent = recent_moves(game, human);
            (Status::of_game(game, human, &recent), Board::of_game(game, human, &recent))
        }
    };
    let place = words::place(number, steps.len());
    status.news.insert(0, place.clone());
    status.error = is_replaced.then(|| words::REPLACED.into());
    status.focus = asked.is_some();

    let turning_point = review.decisive.as_ref().map(|&(number, _)| (number, link(number)));
    let move_link = |step: &Step| MoveLink {
        link: link(step.number),
        text: wording::play::took(Actor::of(step.side, human), step.mv),
        remark: step.quality.is_mistake().then(|| words::judgement(step.quality)),
        is_current: step.number == number,
    };
    let page = ReviewPage {
        urls,
        title: asked.map(|_| place),
        rules: wording::play::rules(game.rules()),
        against: wording::play::against(bout),
        summary: words::summary(&review, human).join(" "),
        turning_point,
        status,
        board,
        previous: (number > 1).then(|| link(number - 1)),
        next: (number <= steps.len()).then(|| link(number + 1)),
        detail: current.map(|(step, hint)| Detail {
            number,
            was_mistake: step.quality.is_mistake(),
            can_retry: bout.is_human(step.side),
            explanation: Explanation::new(&hint),
            analysis: urls.analyse(&step.before, game.rules()),
        }),
        turn: player.turn,
        replaces_a_game: player.bout.is_under_way(),
        chart: Chart::new(steps, review.winner, human, number),
        moves: steps.iter().map(move_link).collect(),
    };
    Ok(page.into_response())
}

/// The board that the mover saw, with the sticks that were taken lifted.
fn look_at(bout: &Bout, step: &Step, hint: &Analysis) -> (Status, Board) {
    let mut news = vec![
        wording::play::rows_hold(&step.before),
        wording::play::took(Actor::of(step.side, bout.setup().human()), step.mv),
    ];
    let mut board =
        Board::still(&step.before).shaped_like(bout.game().start()).picking(Some(step.mv));
    if step.quality.is_mistake() {
        news.push(words::would_have_won(hint));
        board = board.marking(&hint.moves());
    }
    (Status { news, headline: words::judgement(step.quality).into(), ..Status::default() }, board)
}

impl Chart {
    const WIDTH: usize = 1000;

    fn new(steps: &[Step], winner: Side, human: Option<Side>, current: usize) -> Self {
        let high = human.unwrap_or(Side::First);
        let x = |halves: usize| halves * Self::WIDTH / (2 * (steps.len() + 1));
        let mut line = String::from("M0 50");
        for (index, leader) in steps.iter().map(Step::leader).chain([winner]).enumerate() {
            let _ = write!(line, "V{}H{}", if leader == high { 10 } else { 90 }, x(2 * index + 2));
        }
        Self {
            high: Actor::of(high, human).label(),
            low: Actor::of(high.other(), human).label(),
            line: line + "V50",
            marker: x(2 * current - 1),
            in_words: words::leaders(steps, human),
        }
    }
}
