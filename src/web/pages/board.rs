//! The front page: the game in progress.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    http::header::REFERER,
    response::{IntoResponse, Response},
};

use super::remote;
use crate::{
    coach::analysis::Analysis,
    game::notation::read_number,
    i18n::Messages,
    play::{Opponent, PlayError, PlayedMove, Player, Score, Scoring, Setup, Tally},
    solver::opponent::Level,
    web::{
        components::{
            board::Board,
            explanation::Explanation,
            form::{Form, Target},
            next_game::{Offer, Switch, beaten, offers, switches},
            short_form::ShortForm,
            status::{Status, moves_made, recent_moves},
        },
        context::Context,
        error::AppError,
        fields::{Choice, Field, Fields, Notice, Scope},
        problem::Problem,
        session::PlayerSession,
        urls::Link,
    },
};

const SCOPE: Scope =
    Scope { reads: &[Field::Turn, Field::Hint, Field::Notice], lacks: &Field::SETUP };

#[derive(Template, WebTemplate)]
#[template(path = "board.html")]
pub struct BoardPage {
    ctx: Context,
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
    offers: Vec<Offer>,
    has_beaten_perfect: bool,
    switches: Vec<(&'static str, Vec<Switch>)>,
    is_under_way: bool,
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
    invite: Link,
    /// The same game with no cookie, for a browser that refuses them.
    cookieless: Option<Link>,
    matches: Vec<remote::seats::Listed>,
    has_score: bool,
    /// Player 1's results, while two share the screen.
    friends: Option<Tally>,
    total: Tally,
    by_level: [(&'static str, Tally); 3],
    uncounted: Option<&'static str>,
    moves: Vec<String>,
}

struct HintPanel {
    can_win: bool,
    /// The same in groups, which the board then shows too.
    groups: Option<String>,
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

pub async fn show(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    SCOPE.check(&fields)?;
    let player = session.player().await?;
    let came_from_a_game = fields
        .get(Field::Turn)
        .and_then(read_number)
        .is_some_and(|turn| turn != Player::FIRST_TURN);
    let problem = match fields.notice(player.turn) {
        Some(Notice::Stale) if session.is_stored() => Some(Problem::Stale),
        _ => session.missing_game(came_from_a_game).map(Problem::Loss),
    };
    let matches = remote::seats::open_matches(&ctx, &mut session).await?;
    let is_referred = ctx.headers.contains_key(REFERER);
    let app = ctx.app.clone();
    let page = app.render_game(player.current.game().start().total(), move || {
        let mut page = BoardPage::new(&ctx, &session, &player, &fields, problem);
        (page.is_referred, page.matches) = (is_referred, matches);
        page.into_response()
    });
    page.await
}

impl BoardPage {
    pub fn new(
        ctx: &Context,
        session: &PlayerSession,
        player: &Player,
        fields: &Fields,
        mut problem: Option<Problem>,
    ) -> Self {
        let Player { turn, current: local, score, .. } = player;
        let (setup, game) = (local.setup(), local.game());
        let (t, view) = (ctx.t, setup.view());
        let recent = if local.was_undone() { Vec::new() } else { recent_moves(game, view) };

        let mut step =
            fields.choice(Field::Hint).ok().filter(|_| !game.is_over()).unwrap_or(HintStep::None);
        if step != HintStep::None && !local.allows_help() {
            step = HintStep::None;
            problem.get_or_insert(PlayError::HelpIsOff.into());
        }
        let hint = (step != HintStep::None).then(|| Analysis::new(game.position(), setup.rules));
        let hint_link =
            |step: HintStep, id| ctx.urls.board(*turn).with(Field::Hint, step.name()).at(id);

        let target = Target::post(
            ctx.urls.to("/move"),
            session.hidden(vec![(Field::Turn, turn.to_string())]),
        );
        let mut board = Board::of_game(t, game, view, &recent).playable(target.clone());
        if let Some(hint) = &hint {
            board = if step == HintStep::Moves {
                board.explained(hint)
            } else {
                board.with_safe_numbers(hint)
            };
            if hint.is_about_groups() {
                board = board.grouped(hint.nim_sum);
            }
        }
        let has_beaten_perfect = beaten(local) == Some(Level::Perfect);
        if has_beaten_perfect {
            board = board.crowned(t.news_beat_perfect());
        }
        let short_form = ShortForm::is_needed(&setup.rows, setup.rules)
            .then(|| ShortForm::new(Form { t, fields, problem: problem.as_ref() }, target));

        let (mut status, mut title) = announce(t, player, &recent, fields, problem);
        status.news.extend(has_beaten_perfect.then(|| t.news_beat_perfect().into()));
        status.how = (!local.has_begun() && !game.is_over()).then(|| board.how());
        if hint.is_some() {
            (status.focus, title) = (false, Some(t.play_hint().into()));
        }

        Self {
            ctx: ctx.clone(),
            title,
            has_query: !fields.is_empty(),
            is_referred: false,
            turn: *turn,
            rules: t.rules(setup.rules),
            against: t.against_in(local),
            status,
            board,
            offers: offers(t, local),
            has_beaten_perfect,
            switches: switches(t, setup),
            is_under_way: local.is_under_way(),
            is_over: game.is_over(),
            is_practice: local.scoring() == Scoring::Practice,
            has_earlier_review: !game.is_over()
                && local.allows_help()
                && player.finished().is_some(),
            can_undo: local.allows_help() && local.has_begun(),
            allows_help: local.allows_help(),
            is_hopeless: local.needs_lost_start_warning(),
            short_form,
            hint: hint.map(|hint| HintPanel {
                can_win: hint.mover_wins,
                groups: hint.is_about_groups().then(|| t.in_groups(&hint)),
                solution: t.solution(&hint),
                explanation: Explanation::new(t, &hint),
                more: (step == HintStep::Why && hint.mover_wins)
                    .then(|| hint_link(HintStep::Moves, "winning")),
            }),
            hint_link: hint_link(HintStep::Why, "hint"),
            new_game: ctx.urls.setup(setup),
            analysis: ctx
                .urls
                .analyse(if game.is_over() { game.start() } else { game.position() }, setup.rules),
            invite: ctx.urls.setup(&Setup { opponent: Opponent::Remote, ..setup.clone() }),
            cookieless: session.refuses_cookies().then(|| ctx.urls.to("/embed")),
            matches: Vec::new(),
            has_score: *score != Score::default(),
            friends: (setup.opponent == Opponent::Friend).then_some(score.friends),
            total: score.total(),
            by_level: Level::ALL
                .map(|level| (t.opponent(Opponent::Computer(level)).0, score.against(level))),
            uncounted: t.uncounted(local),
            moves: moves_made(t, game, view),
        }
    }
}

/// The status, and the title that repeats its news.
fn announce(
    t: &Messages,
    player: &Player,
    recent: &[PlayedMove],
    fields: &Fields,
    problem: Option<Problem>,
) -> (Status, Option<String>) {
    let local = &player.current;
    let game = local.game();
    let event = match fields.notice(player.turn) {
        _ if problem.is_some() => None,
        Some(Notice::Reset) if player.score == Score::default() => Some(t.news_reset()),
        _ if local.was_undone() && local.scoring() == Scoring::Practice => Some(t.news_practice()),
        _ if local.was_undone() => Some(t.news_undone()),
        _ => game.moves().is_empty().then(|| t.news_new_game()),
    };
    let mut status = Status::of_game(t, game, local.setup().view(), recent);
    status.news.splice(0..0, event.map(String::from));
    status.news.extend(local.needs_lost_start_warning().then(|| t.news_lost_start().into()));
    status.error = problem.map(|problem| t.problem(&problem));
    // Only the redirect after a post, or a link from its page, names a turn.
    status.focus = fields.has(Field::Turn);
    status.latest = event.map(String::from).or(status.latest);
    let title = (status.focus || event.is_none()).then(|| status.title());
    (status, title)
}
