//! The front page: the game in progress.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    http::{HeaderMap, header::REFERER},
    response::{IntoResponse, Response},
};

use crate::{
    coach::analysis::Analysis,
    game::{Move, Side, notation::read_number},
    play::{Opponent, Player, Refused, Standing, Tally},
    solver::opponent::Level,
    web::{
        App,
        error::Error,
        fields::{Choice, Field, Fields, Notice, Scope},
        parts::{
            board::Board,
            explanation::Explanation,
            form::Problem,
            short_form::ShortForm,
            status::{Status, recent_moves},
        },
        session::Visitor,
        urls::{Link, Urls},
        wording::{
            self,
            play::{self as words, Actor},
            problems,
        },
    },
};

const SCOPE: Scope =
    Scope { reads: &[Field::Turn, Field::Hint, Field::Notice], lacks: &Field::SETUP };

#[derive(Template, WebTemplate)]
#[template(path = "board.html")]
pub struct BoardPage {
    urls: &'static Urls,
    /// `None` before anything has happened.
    title: Option<String>,
    /// With either of these, the page may have come between the two halves of a double click.
    has_query: bool,
    is_referred: bool,
    turn: u64,
    rules: String,
    against: String,
    status: Status,
    board: Board,
    is_over: bool,
    is_practice: bool,
    has_earlier_review: bool,
    can_undo: bool,
    allows_help: bool,
    is_hopeless: bool,
    short_form: Option<ShortForm>,
    hint: Option<HintPanel>,
    hint_link: Link,
    new_game: Link,
    analysis: Link,
    total: Tally,
    by_level: [(&'static str, Tally); 3],
    uncounted: Option<&'static str>,
    moves: Vec<String>,
}

struct HintPanel {
    verdict: &'static str,
    can_win: bool,
    solution: String,
    explanation: Explanation,
    /// Leads to the winning moves, until they are shown.
    more: Option<Link>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum HintStep {
    #[default]
    None,
    Why,
    Moves,
}

impl Choice for HintStep {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::None, "none"), (Self::Why, "why"), (Self::Moves, "moves")];
}

pub async fn show(
    State(app): State<&'static App>,
    mut visitor: Visitor,
    headers: HeaderMap,
    fields: Fields,
) -> Result<Response, Error> {
    SCOPE.check(&fields)?;
    let player = visitor.player().await?;
    let came_from_a_game = fields
        .get(Field::Turn)
        .and_then(read_number)
        .is_some_and(|turn| turn != Player::FIRST_TURN);
    let message = match notice(&fields, &player) {
        Some(Notice::Stale) if visitor.is_stored() => Some(problems::STALE),
        _ => missing_game(&visitor, came_from_a_game),
    };
    let problem = message.map(Problem::general);
    let is_referred = headers.contains_key(REFERER);
    app.draw(player.bout.game().start().total(), move || {
        let mut page = BoardPage::new(&app.urls, &visitor, &player, &fields, problem);
        page.is_referred = is_referred;
        page.into_response()
    })
    .await
}

/// A notice is about the turn in its address, and is dropped once the board has moved on.
fn notice(fields: &Fields, player: &Player) -> Option<Notice> {
    fields
        .get(Field::Notice)
        .and_then(Notice::read)
        .filter(|_| fields.number(Field::Turn).ok() == Some(player.turn))
}

/// Why the board is a new one, if the visitor had reason to expect another.
pub fn missing_game(visitor: &Visitor, came_from_a_game: bool) -> Option<&'static str> {
    match visitor.loss() {
        None if visitor.refuses_cookies() => Some(problems::NO_COOKIE),
        None if came_from_a_game && !visitor.is_stored() => Some(problems::NO_GAME),
        loss => loss,
    }
}

impl BoardPage {
    pub fn new(
        urls: &'static Urls,
        visitor: &Visitor,
        player: &Player,
        fields: &Fields,
        mut problem: Option<Problem>,
    ) -> Self {
        let Player { turn, bout, score, .. } = player;
        let (setup, game) = (bout.setup(), bout.game());
        let human = setup.human();
        let recent = if bout.was_undone() { Vec::new() } else { recent_moves(game, human) };

        let mut step =
            fields.choice(Field::Hint).ok().filter(|_| !game.is_over()).unwrap_or(HintStep::None);
        if step != HintStep::None && !bout.allows_help() {
            step = HintStep::None;
            problem.get_or_insert(Refused::HelpIsOff.into());
        }
        let hint = (step != HintStep::None).then(|| Analysis::new(game.position(), setup.rules));
        let hint_link =
            |step: HintStep, id| urls.board(*turn).with(Field::Hint, step.name()).at(id);

        let hidden = visitor.hidden(vec![(Field::Turn, turn.to_string())]);
        let mut board = Board::of_game(game, human, &recent).playable(
            setup.rules,
            urls.to("/move"),
            hidden.clone(),
        );
        if let (Some(hint), HintStep::Moves) = (&hint, step) {
            board = board.marking(&hint.moves());
        }
        let short_form = ShortForm::is_needed(&setup.rows, setup.rules)
            .then(|| ShortForm::new(urls.to("/move"), hidden, fields, &problem));

        let (mut status, mut title) = announce(player, &recent, fields, problem);
        if hint.is_some() {
            (status.focus, title) = (false, Some("Hint".into()));
        }

        Self {
            urls,
            title,
            has_query: !fields.is_empty(),
            is_referred: false,
            turn: *turn,
            rules: words::rules(setup.rules),
            against: words::against(bout),
            status,
            board,
            is_over: game.is_over(),
            is_practice: bout.standing() == Standing::Practice,
            has_earlier_review: !game.is_over() && player.finished().is_some(),
            can_undo: bout.allows_help() && bout.has_begun(),
            allows_help: bout.allows_help(),
            is_hopeless: bout.needs_warning(),
            short_form,
            hint: hint.map(|hint| HintPanel {
                verdict: wording::hint::verdict_for_you(&hint),
                can_win: hint.mover_wins,
                solution: wording::hint::solution(&hint),
                explanation: Explanation::new(&hint),
                more: (step == HintStep::Why && hint.mover_wins)
                    .then(|| hint_link(HintStep::Moves, "winning")),
            }),
            hint_link: hint_link(HintStep::Why, "hint"),
            new_game: urls.setup(setup),
            analysis: urls
                .analyse(if game.is_over() { game.start() } else { game.position() }, setup.rules),
            total: score.total(),
            by_level: Level::ALL
                .map(|level| (words::opponent(Opponent::Computer(level)), score.against(level))),
            uncounted: words::uncounted(bout),
            moves: game
                .moves()
                .iter()
                .enumerate()
                .map(|(index, &mv)| words::took(Actor::of(Side::after(index), human), mv))
                .collect(),
        }
    }
}

/// The status, and the title that repeats its news.
fn announce(
    player: &Player,
    recent: &[(Actor, Move)],
    fields: &Fields,
    problem: Option<Problem>,
) -> (Status, Option<String>) {
    let bout = &player.bout;
    let game = bout.game();
    let event = match notice(fields, player) {
        _ if problem.is_some() => None,
        Some(Notice::Reset) if player.score.total() == Tally::default() => Some(words::SCORE_RESET),
        _ if bout.was_undone() => Some(words::rewound(bout.standing())),
        _ => game.moves().is_empty().then_some(words::NEW_GAME),
    };
    let mut status = Status::of_game(game, bout.setup().human(), recent);
    status.news.splice(0..0, event.map(String::from));
    status.news.extend(bout.needs_warning().then(|| words::LOST_START.into()));
    let ignores_first = bout.setup().has_no_starter() && game.moves().is_empty();
    status.news.extend(ignores_first.then(|| words::NO_COMPUTER.into()));
    status.error = problem.map(|problem| problem.message);
    // Only the redirect after a post, or a link from its page, names a turn.
    status.focus = fields.get(Field::Turn).is_some();
    let title = match event {
        Some(event) => status.focus.then(|| format!("{event} {}", status.headline)),
        None => Some(status.title(recent.last())),
    };
    (status, title)
}
