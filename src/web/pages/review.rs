//! The last finished game, move by move.

use std::fmt::Write;

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    response::{IntoResponse, Response},
};

use crate::{
    coach::{
        analysis::Analysis,
        review::{Review, Step},
    },
    game::Side,
    play::{Bout, Player, View},
    web::{
        app::App,
        edition::{Link, Site},
        error::Error,
        fields::{Field, Fields, Scope},
        parts::{
            board::Board,
            explanation::Explanation,
            status::{Status, recent_moves},
        },
        problem::{Loss, Problem},
        visitor::Visitor,
    },
    words::Words,
};

const SCOPE: Scope = Scope { reads: &[Field::Move], lacks: &[Field::Rows] };

#[derive(Template, WebTemplate)]
#[template(path = "review-none.html")]
struct NothingToReview {
    notice: Option<Loss>,
    site: Site,
}

#[derive(Template, WebTemplate)]
#[template(path = "review.html")]
struct ReviewPage {
    site: Site,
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
    high: String,
    low: String,
    line: String,
    marker: usize,
    in_words: String,
}

pub async fn show(
    site: Site,
    State(app): State<&'static App>,
    mut visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    SCOPE.check(&fields)?;
    let player = visitor.player().await?;
    let sticks = player.finished().map_or(0, |bout| bout.game().start().total());
    Ok(app.draw(sticks, move || page(site, &visitor, &player, &fields).into_response()).await?)
}

fn page(
    site: Site,
    visitor: &Visitor,
    player: &Player,
    fields: &Fields,
) -> Result<Response, Error> {
    let Some((bout, review)) =
        player.finished().and_then(|bout| Some((bout, Review::of(bout.game())?)))
    else {
        return Ok(NothingToReview { site, notice: visitor.loss() }.into_response());
    };
    let (t, game, view) = (site.t, bout.game(), bout.setup().view());
    let steps = &review.steps;
    // Back, or a second tab, may ask for a move of a game that a later one has replaced.
    let is_replaced = fields.number(Field::Game).is_ok_and(|game| game != bout.number());
    let asked = if is_replaced {
        Some(1)
    } else {
        fields.within(Field::Move, 1..=steps.len() as u64 + 1)?
    };
    let link = |number| {
        site.to("/review").with(Field::Game, bout.number()).with(Field::Move, number).announced()
    };
    let number = asked.unwrap_or(1) as usize;
    let current =
        steps.get(number - 1).map(|step| (step, Analysis::new(&step.before, game.rules())));

    let (mut status, board) = match &current {
        Some((step, analysis)) => look_at(t, bout, step, analysis),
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

    let turning_point = review.decisive.as_ref().map(|&(number, _)| (number, link(number)));
    let move_link = |step: &Step| MoveLink {
        link: link(step.number),
        text: t.move_made(view.actor(step.side), step.mv),
        remark: step.quality.is_mistake().then(|| t.judgement(step.quality)),
        is_current: step.number == number,
    };
    let page = ReviewPage {
        site,
        title: asked.map(|_| place),
        rules: t.rules(game.rules()),
        against: t.against(bout),
        summary: t.summary(&review, view).join(" "),
        turning_point,
        status,
        board,
        previous: (number > 1).then(|| link(number - 1)),
        next: (number <= steps.len()).then(|| link(number + 1)),
        detail: current.map(|(step, analysis)| Detail {
            number,
            was_mistake: step.quality.is_mistake(),
            can_retry: bout.is_human(step.side),
            explanation: Explanation::new(t, &analysis),
            analysis: site.analyse(&step.before, game.rules()),
        }),
        turn: player.turn,
        replaces_a_game: player.bout.is_under_way(),
        chart: Chart::new(t, &review, view, number),
        moves: steps.iter().map(move_link).collect(),
    };
    Ok(page.into_response())
}

/// The board that the mover saw, with the sticks that were taken lifted.
fn look_at(t: &'static Words, bout: &Bout, step: &Step, analysis: &Analysis) -> (Status, Board) {
    let mut news =
        vec![t.position(&step.before), t.move_made(bout.setup().view().actor(step.side), step.mv)];
    let mut board =
        Board::still(t, &step.before).shaped_like(bout.game().start()).picking(Some(step.mv));
    if step.quality.is_mistake() {
        news.push(t.review_would_have_won(t.choices(analysis)));
        board = board.marking(&analysis.moves());
    }
    (Status { news, headline: t.judgement(step.quality).into(), ..Status::default() }, board)
}

impl Chart {
    const WIDTH: usize = 1000;

    fn new(t: &Words, review: &Review, view: View, current: usize) -> Self {
        let Review { steps, winner, .. } = review;
        let high = view.viewer.unwrap_or(Side::First);
        let x = |halves: usize| halves * Self::WIDTH / (2 * (steps.len() + 1));
        let mut line = String::from("M0 50");
        for (index, leader) in steps.iter().map(Step::leader).chain([*winner]).enumerate() {
            let _ = write!(line, "V{}H{}", if leader == high { 10 } else { 90 }, x(2 * index + 2));
        }
        Self {
            high: t.side_name(view.actor(high)),
            low: t.side_name(view.actor(high.other())),
            line: line + "V50",
            marker: x(2 * current - 1),
            in_words: t.leaders(review, view),
        }
    }
}
