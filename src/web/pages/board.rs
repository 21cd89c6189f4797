//! The front page: the game in progress.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;

use crate::{
    coach::hint::Hint,
    game::{
        Move, Side,
        notation::{Choice, read_number},
    },
    play::{Bout, Opponent, Player, Refused, Tally},
    solver::opponent::Level,
    web::{
        App,
        error::Error,
        fields::{Field, Fields},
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

#[derive(Template, WebTemplate)]
#[template(path = "board.html")]
pub struct BoardPage {
    urls: &'static Urls,
    /// `None` before anything has happened.
    title: Option<String>,
    turn: u64,
    rules: String,
    against: String,
    status: Status,
    board: Board,
    is_over: bool,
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
    const ALL: &'static [Self] = &[Self::None, Self::Why, Self::Moves];

    fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Why => "why",
            Self::Moves => "moves",
        }
    }
}

pub async fn show(
    State(app): State<&'static App>,
    mut visitor: Visitor,
    fields: Fields,
) -> Result<BoardPage, Error> {
    let player = visitor.player().await?;
    let came_from_a_game = fields
        .get(Field::Turn)
        .and_then(read_number)
        .is_some_and(|turn| turn != Player::FIRST_TURN);
    let message = match fields.get(Field::Notice) {
        Some("stale") if visitor.is_stored() => Some(problems::STALE),
        _ => missing_game(&visitor, came_from_a_game),
    };
    let problem = message.map(Problem::general);
    Ok(BoardPage::new(&app.urls, &player, &fields, problem))
}

/// Why the board is a new one, if the visitor had reason to expect another.
pub fn missing_game(visitor: &Visitor, came_from_a_game: bool) -> Option<&'static str> {
    visitor.loss().or_else(|| {
        (came_from_a_game && !visitor.is_stored()).then(|| {
            tracing::warn!("a browser did not send its cookie back; if this happens to everyone, check --public-url");
            problems::NO_COOKIE
        })
    })
}

impl BoardPage {
    pub fn new(
        urls: &'static Urls,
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
        let hint = (step != HintStep::None).then(|| Hint::new(game.position(), setup.rules));
        let hint_link =
            |step: HintStep, id| urls.board(*turn).with(Field::Hint, step.name()).at(id);

        let hidden = || vec![(Field::Turn, turn.to_string())];
        let mut board =
            Board::of_game(game, human, &recent).playable(setup.rules, urls.to("/move"), hidden());
        if let (Some(hint), HintStep::Moves) = (&hint, step) {
            board = board.marking(&hint.moves());
        }
        let short_form = ShortForm::is_needed(&setup.rows, setup.rules)
            .then(|| ShortForm::new(urls.to("/move"), hidden(), fields, &problem));

        let (mut status, mut title) = announce(bout, &recent, fields, problem);
        if hint.is_some() {
            (status.focus, title) = (false, Some("Hint".into()));
        }

        Self {
            urls,
            title,
            turn: *turn,
            rules: words::rules(setup.rules),
            against: words::against(bout),
            status,
            board,
            is_over: game.is_over(),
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
    bout: &Bout,
    recent: &[(Actor, Move)],
    fields: &Fields,
    problem: Option<Problem>,
) -> (Status, Option<String>) {
    let game = bout.game();
    let event = match fields.get(Field::Notice) {
        _ if problem.is_some() => None,
        Some("reset") => Some(words::SCORE_RESET),
        _ if bout.was_undone() => Some(words::rewound(bout.standing())),
        _ => game.moves().is_empty().then_some(words::NEW_GAME),
    };
    let mut status = Status::of_game(game, bout.setup().human(), recent);
    status.news.splice(0..0, event.map(String::from));
    status.news.extend(bout.needs_warning().then(|| words::LOST_START.into()));
    status.error = problem.map(|problem| problem.message);
    // Only the redirect after a post, or a link from its page, names a turn.
    status.focus = fields.get(Field::Turn).is_some();
    let title = match event {
        Some(event) => status.focus.then(|| format!("{event} {}", status.headline)),
        None => Some(status.title(recent.last())),
    };
    (status, title)
}
