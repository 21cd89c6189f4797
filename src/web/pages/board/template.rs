//! What the front page shows.

use askama::Template;
use askama_web::WebTemplate;
use axum::http::header::REFERER;

use super::{
    controls::{ButtonAction, Controls, has_trophy},
    hint::Hint,
    params::Params,
};
use crate::{
    coach::{curriculum::TRACKS, day::Clock},
    i18n::Messages,
    play::{LocalGame, Opponent, PlayError, Player, Score, Scoring},
    web::{
        classes::{self, Banner},
        components::{
            form::Target,
            game_screen::GameScreen,
            status::{moves_made, recent_moves},
        },
        context::Context,
        error::AppError,
        params::{Choice, Field, FormError, Notice},
        seats::{self, OpenMatch},
        session::PlayerSession,
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "board.html")]
pub struct BoardTemplate {
    ctx: Context,
    screen: GameScreen,
    /// `None` before anything has happened.
    title: Option<String>,
    local: LocalGame,
    score: Score,
    hint: Option<Hint>,
    controls: Controls,
    elsewhere: Elsewhere,
    moves: Vec<String>,
    analysis: Link,
    /// The review of the last game, while another is on the board.
    earlier_review: Option<Link>,
    /// True if a click led to this page, so that a second click must be ignored.
    follows_a_click: bool,
}

/// What the player has under way on other pages.
pub struct Elsewhere {
    matches: Vec<OpenMatch>,
    /// The next lesson of each track that has been begun, and the latest unfinished run.
    carry_on: Vec<(String, Link)>,
    class: Option<Banner>,
}

impl Elsewhere {
    pub async fn load(
        ctx: &Context,
        session: &mut PlayerSession,
        params: Params,
        is_over: bool,
    ) -> Result<Self, AppError> {
        let (t, mut carry_on) = (ctx.t, Vec::new());
        // It is for someone who has just come back, and would only distract from a game.
        if params.arrival.turn.is_none() && session.is_stored() {
            let progress = session.progress().await?;
            let begun = TRACKS.into_iter().filter(|track| progress.has_begun(track));
            carry_on.extend(
                begun
                    .filter_map(|track| progress.next_unwon(track, 0))
                    .map(|lesson| (t.lesson_next(t.lesson(lesson).title), ctx.urls.lesson(lesson))),
            );
            let challenges = session.challenges(None).await?;
            carry_on.extend(challenges.unfinished().next().map(|run| {
                (t.challenge_name(run.seed, Clock::now()), ctx.urls.challenge(run.seed, None))
            }));
        }
        Ok(Self {
            matches: seats::open_matches(ctx, session).await?,
            carry_on,
            class: classes::banner(ctx, session, is_over).await?,
        })
    }
}

impl BoardTemplate {
    pub fn new(
        ctx: Context,
        session: &PlayerSession,
        player: Player,
        params: Params,
        elsewhere: Elsewhere,
        error: Option<FormError>,
    ) -> Self {
        let (t, local) = (ctx.t, &player.current);
        let (setup, game, view) = (local.setup(), local.game(), local.setup().view());
        let error = error.or_else(|| notice(session, &player, params));
        let event = event(t, &player, params).filter(|_| error.is_none());
        let recent = if local.was_undone() { Vec::new() } else { recent_moves(game, view) };
        let hidden = session.hidden(vec![(Field::Turn, player.turn.to_string())]);

        let mut screen = GameScreen::of_game(&ctx, game, view, &recent, error);
        screen.accept_moves((!game.is_over()).then(|| Target::post(ctx.urls.to("/move"), hidden)));
        screen.class = elsewhere.class.clone();
        if !local.has_begun() && !game.is_over() {
            screen.show_how();
        }
        if let Some(event) = event {
            screen.status.sentences.insert(0, event.into());
            screen.status.latest = Some(event.into());
        }
        if local.needs_lost_start_warning() {
            screen.status.sentences.push(t.news_lost_start().into());
        }
        if has_trophy(local) {
            screen.status.sentences.push(t.news_beat_perfect().into());
            screen.board.show_trophy(t.news_beat_perfect());
        }
        let step = params.hint.filter(|_| !game.is_over() && local.allows_help());
        let hint = step.map(|step| Hint::new(&ctx, &player, step, &mut screen.board));
        // Only the redirect after an action, or a link from its page, names a turn.
        screen.status.focus = params.arrival.turn.is_some() && hint.is_none();

        Self {
            title: match hint {
                Some(_) => Some(t.play_hint().into()),
                None => (screen.status.focus || event.is_none()).then(|| screen.status.title()),
            },
            screen,
            hint,
            controls: Controls::new(&ctx, &player, session.refuses_cookies()),
            elsewhere,
            moves: moves_made(t, game, view),
            analysis: ctx
                .urls
                .analyse(if game.is_over() { game.start() } else { game.position() }, setup.rules),
            earlier_review: (!game.is_over() && local.allows_help() && player.finished().is_some())
                .then(|| ctx.urls.to("/review")),
            follows_a_click: !ctx.params().is_empty() || ctx.headers.contains_key(REFERER),
            score: player.score,
            local: player.current,
            ctx,
        }
    }
}

/// Why the page is not what the visitor expected, if it is not.
fn notice(
    session: &PlayerSession,
    player: &Player,
    Params { arrival, hint }: Params,
) -> Option<FormError> {
    if arrival.notice_at(player.turn) == Some(Notice::Stale) && session.is_stored() {
        return Some(FormError::Stale);
    }
    let came_from_a_game = arrival.turn.is_some_and(|turn| turn != Player::FIRST_TURN);
    let is_hint_refused = hint.is_some() && !player.current.allows_help();
    session.missing_game(came_from_a_game).or(is_hint_refused.then(|| PlayError::HelpIsOff.into()))
}

/// What has just happened, unless it was a move.
fn event(t: &'static Messages, player: &Player, params: Params) -> Option<&'static str> {
    let Player { turn, current: local, score, .. } = player;
    match params.arrival.notice_at(*turn) {
        Some(Notice::Reset) if score.is_empty_for(local.setup().opponent) => Some(t.news_reset()),
        _ if local.was_undone() && local.scoring() == Scoring::Practice => Some(t.news_practice()),
        _ if local.was_undone() => Some(t.news_undone()),
        _ => local.game().moves().is_empty().then(|| t.news_new_game()),
    }
}
