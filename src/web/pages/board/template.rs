//! What the front page shows.

use askama::Template;
use askama_web::WebTemplate;
use axum::http::header::REFERER;

use super::controls::{ButtonAction, Controls, has_trophy, is_fresh_practice};
use crate::{
    app::matches::MatchView,
    coach::curriculum::TRACKS,
    field::Field,
    play::{LocalGame, MatchStage, Opponent, Player, Score},
    problem::Problem,
    web::{
        components::{
            form::FormAction,
            game_screen::GameScreen,
            hint::Hint,
            status::{moves_made, recent_moves},
        },
        context::Context,
        params::{Choice, Done, FromParams, HintStep, RawParams},
        urls::Link,
    },
};

#[derive(Clone, Copy)]
pub struct Params {
    /// Only the redirect after an action, or a link from its page, names a turn.
    turn: Option<u64>,
    hint: Option<HintStep>,
}

impl Params {
    /// Back can lead to the address of an earlier turn's hint. That does not ask for this turn's.
    pub fn hint_at(self, turn: u64) -> Option<HintStep> {
        self.hint.filter(|_| self.turn.is_none_or(|asked| asked == turn))
    }
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let hint = raw.get(Field::Hint).and_then(HintStep::read);
        Ok(Self { turn: raw.turn(), hint })
    }
}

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
    matches: Vec<MatchLink>,
    /// The next lesson of each track that has been begun, and the latest unfinished run.
    carry_on: Vec<(String, Link)>,
    moves: Vec<String>,
    /// `None` while it would be a hint that a teacher has turned off or could not see.
    analysis: Option<Link>,
    /// The review of the last game, while another is on the board.
    earlier_review: Option<Link>,
    /// True if a click led to this page, so that a second click must be ignored.
    follows_a_click: bool,
}

/// A line in the list of matches.
struct MatchLink {
    link: Link,
    standing: String,
    name: String,
    position: String,
}

impl BoardTemplate {
    pub fn new(
        ctx: Context,
        player: Player,
        matches: &[MatchView],
        params: Params,
        problem: Option<Problem>,
    ) -> Self {
        let (t, local) = (ctx.t, &player.current);
        let (setup, game, view) = (local.setup(), local.game(), local.setup().view());
        let error = problem.or_else(|| notice(&ctx, &player, params));
        let event = event(&ctx, &player, params).filter(|_| error.is_none());
        let recent = if local.was_undone() { Vec::new() } else { recent_moves(game, view) };
        let hidden = vec![(Field::Turn, player.turn.to_string())];

        let mut screen = GameScreen::of_game(&ctx, game, view, &recent, error);
        screen.accept_moves(
            (!game.is_over()).then(|| FormAction::post(&ctx, ctx.urls.to("/move"), hidden)),
        );
        if !game.is_over() {
            screen.skip_to_buttons_first();
        }
        if !local.has_begun() && !game.is_over() {
            screen.show_how();
        }
        if let Some(event) = event {
            screen.status.sentences.insert(0, event.into());
            screen.status.latest = Some(event.into());
        }
        if player.has_just_put_aside() && (!local.has_begun() || is_fresh_practice(local)) {
            screen.status.sentences.push(t.news_put_aside().into());
        }
        if local.needs_lost_start_warning() {
            screen.status.sentences.push(t.news_lost_start().into());
        }
        if has_trophy(local) {
            screen.status.sentences.push(t.news_beat_perfect().into());
            screen.board.show_trophy(t.news_beat_perfect());
        }
        let step = params.hint_at(player.turn).filter(|_| !game.is_over() && local.allows_help());
        let hint = step.map(|step| {
            Hint::new(t, game.board(), step, ctx.urls.board(player.turn), &mut screen.board)
        });
        screen.status.focus = params.turn.is_some() && hint.is_none();

        let is_set_by_teacher = setup.is_assigned && ctx.playing_as().number().is_some();
        let has_analysis = local.allows_help() && (!is_set_by_teacher || game.is_over());

        Self {
            title: match hint {
                Some(_) => Some(t.play_hint().into()),
                None => (screen.status.focus || event.is_none()).then(|| screen.status.title()),
            },
            screen,
            hint,
            controls: Controls::new(&ctx, &player),
            matches: matches.iter().map(|view| match_link(&ctx, view)).collect(),
            // It is for someone who has just come back, and would only distract from a game.
            carry_on: if params.turn.is_none() { carry_on(&ctx, &player) } else { Vec::new() },
            moves: moves_made(t, game, view),
            analysis: has_analysis.then(|| {
                ctx.urls.analyse(if game.is_over() { game.start() } else { game.board() })
            }),
            earlier_review: (!game.is_over() && has_analysis && player.finished().is_some())
                .then(|| ctx.urls.to("/review")),
            follows_a_click: !ctx.params().is_empty() || ctx.headers.contains_key(REFERER),
            score: player.score,
            local: player.current,
            ctx,
        }
    }
}

fn match_link(ctx: &Context, view: &MatchView) -> MatchLink {
    let (t, state, game) = (ctx.t, &view.state, view.state.game());
    MatchLink {
        link: ctx.urls.of_match(view.id).with(Field::Turn, view.turn),
        standing: match state.stage() {
            MatchStage::Playing if view.role().is_some_and(|role| state.awaits(role)) => {
                t.matches_your_move().into()
            }
            MatchStage::Playing => t.matches_their_move().into(),
            MatchStage::Invitation | MatchStage::CalledOff => t.matches_unjoined().into(),
            MatchStage::Over => t.headline(game, state.view(view.role())),
        },
        name: t.match_title(state, view.id),
        position: t.board_in_words(game.board()),
    }
}

fn carry_on(ctx: &Context, player: &Player) -> Vec<(String, Link)> {
    let (t, progress) = (ctx.t, &player.progress);
    let begun = TRACKS.into_iter().filter(|track| progress.has_begun(track));
    let lessons = begun
        .filter_map(|track| progress.next_unwon(track, 0))
        .map(|lesson| (t.lesson_next(t.lesson(lesson).title), ctx.urls.lesson(lesson)));
    let runs =
        player.challenges.iter().rev().filter_map(|challenges| challenges.unfinished().next());
    let runs = runs
        .map(|run| (t.challenge_name(&run, ctx.now), ctx.urls.challenge(run.seed, run.limit())));
    lessons.chain(runs).collect()
}

/// Why the page is not what the visitor expected, if it is not.
fn notice(ctx: &Context, player: &Player, Params { turn, hint }: Params) -> Option<Problem> {
    let came_from_a_game = turn.is_some_and(|turn| turn != Player::FIRST_TURN);
    let refusal = if came_from_a_game && !player.has_game() {
        Some(Problem::NoGame)
    } else {
        (hint.is_some() && !player.current.allows_help()).then_some(Problem::HelpIsOff)
    };
    ctx.notice().or(refusal)
}

/// What has just happened, unless it was a move.
fn event(ctx: &Context, player: &Player, params: Params) -> Option<&'static str> {
    let (t, Player { turn, current: local, score, .. }) = (ctx.t, player);
    match ctx.params().done().filter(|_| params.turn == Some(*turn)) {
        Some(Done::Reset) if score.is_empty_for(local.setup().opponent) => Some(t.news_reset()),
        _ if is_fresh_practice(local) => Some(t.news_practice()),
        _ if local.was_undone() && local.setup().opponent == Opponent::Friend => {
            Some(t.news_undone_between_friends())
        }
        _ if local.was_undone() => Some(t.news_undone()),
        _ => local.game().moves().is_empty().then(|| t.news_new_game()),
    }
}
