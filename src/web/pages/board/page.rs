//! Loads, saves and shows the game in progress.

use askama::Template;
use askama_web::WebTemplate;
use axum::{http::header::REFERER, response::Response};

use super::{
    hint::{Hint, HintStep},
    next_game::{Offer, Switch, has_trophy, offers, switches},
};
use crate::{
    i18n::Messages,
    play::{LocalGame, Opponent, PlayError, Player, Score, Scoring, Setup},
    web::{
        action::FormPage,
        components::{
            form::Target,
            game_screen::GameScreen,
            status::{moves_made, recent_moves},
        },
        context::Context,
        error::AppError,
        extract::Valid,
        params::{Choice, Field, FormError, FromParams, Notice, RawParams, TurnParams},
        seats::{self, OpenMatch},
        session::PlayerSession,
        urls::Link,
    },
};

pub struct Params {
    arrival: TurnParams,
    hint: Option<HintStep>,
}

impl FromParams for Params {
    const FIELDS: &[Field] = &[Field::Turn, Field::Hint, Field::Notice];
    const UNSUPPORTED: &[Field] = &Field::SETUP;

    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        let hint = raw.get(Field::Hint).and_then(HintStep::read);
        Ok(Self { arrival: TurnParams::parse(raw)?, hint })
    }
}

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Valid(params): Valid<Params>,
) -> Result<Response, AppError> {
    BoardPage::load(&ctx, &mut session, params).await?.render(ctx, session, None).await
}

/// For a GET of an action's address, which has no page of its own.
pub async fn redirect(ctx: Context) -> Link {
    ctx.urls.to("/")
}

pub struct BoardPage {
    pub player: Player,
    params: Params,
}

impl FormPage for BoardPage {
    type Params = Params;

    async fn load(
        _: &Context,
        session: &mut PlayerSession,
        params: Params,
    ) -> Result<Self, AppError> {
        Ok(Self { player: session.player().await?, params })
    }

    fn check_is_current(&self, form: &RawParams) -> Result<(), FormError> {
        form.check_turn(self.player.turn)
    }

    async fn save(self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        let url = self.url(ctx);
        session.set_player(self.player).await?;
        Ok(url)
    }

    fn url(&self, ctx: &Context) -> Link {
        ctx.urls.board(self.player.turn)
    }

    async fn render(
        self,
        ctx: Context,
        mut session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        let error = error.or_else(|| self.notice(&session));
        let matches = seats::open_matches(&ctx, &mut session).await?;
        let sticks = self.player.current.game().start().total();
        ctx.render_game(sticks, move |ctx| self.template(ctx, &session, matches, error)).await
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "board.html")]
struct BoardTemplate {
    ctx: Context,
    screen: GameScreen,
    /// `None` before anything has happened.
    title: Option<String>,
    turn: u64,
    local: LocalGame,
    score: Score,
    hint: Option<Hint>,
    offers: Vec<Offer>,
    switches: Vec<(&'static str, Vec<Switch>)>,
    matches: Vec<OpenMatch>,
    moves: Vec<String>,
    analysis: Link,
    invite: Link,
    /// The review of the last game, while another is on the board.
    earlier_review: Option<Link>,
    /// A board that needs no cookie, for a browser that refuses them.
    cookieless: Option<Link>,
    /// True if a click led to this page, so that a second click must be ignored.
    follows_a_click: bool,
}

impl BoardPage {
    /// Why the page is not what the visitor expected, if it is not.
    fn notice(&self, session: &PlayerSession) -> Option<FormError> {
        let Params { arrival, hint } = self.params;
        let came_from_a_game = arrival.turn.is_some_and(|turn| turn != Player::FIRST_TURN);
        if arrival.notice_at(self.player.turn) == Some(Notice::Stale) && session.is_stored() {
            return Some(FormError::Stale);
        }
        let is_hint_refused = hint.is_some() && !self.player.current.allows_help();
        session
            .missing_game(came_from_a_game)
            .or(is_hint_refused.then(|| PlayError::HelpIsOff.into()))
    }

    /// What has just happened, unless it was a move.
    fn event(&self, t: &'static Messages) -> Option<&'static str> {
        let Player { turn, current: local, score, .. } = &self.player;
        match self.params.arrival.notice_at(*turn) {
            Some(Notice::Reset) if score.is_empty_for(local.setup().opponent) => {
                Some(t.news_reset())
            }
            _ if local.was_undone() && local.scoring() == Scoring::Practice => {
                Some(t.news_practice())
            }
            _ if local.was_undone() => Some(t.news_undone()),
            _ => local.game().moves().is_empty().then(|| t.news_new_game()),
        }
    }

    fn template(
        self,
        ctx: Context,
        session: &PlayerSession,
        matches: Vec<OpenMatch>,
        error: Option<FormError>,
    ) -> BoardTemplate {
        let (t, player, local) = (ctx.t, &self.player, &self.player.current);
        let (setup, game, view) = (local.setup(), local.game(), local.setup().view());
        let event = self.event(t).filter(|_| error.is_none());
        let recent = if local.was_undone() { Vec::new() } else { recent_moves(game, view) };
        let hidden = session.hidden(vec![(Field::Turn, player.turn.to_string())]);

        let mut screen = GameScreen::of_game(&ctx, game, view, &recent, error);
        screen.accept_moves((!game.is_over()).then(|| Target::post(ctx.urls.to("/move"), hidden)));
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
        let step = self.params.hint.filter(|_| !game.is_over() && local.allows_help());
        let hint = step.map(|step| Hint::new(&ctx, player, step, &mut screen.board));
        // Only the redirect after an action, or a link from its page, names a turn.
        screen.status.focus = self.params.arrival.turn.is_some() && hint.is_none();

        BoardTemplate {
            title: match hint {
                Some(_) => Some(t.play_hint().into()),
                None => (screen.status.focus || event.is_none()).then(|| screen.status.title()),
            },
            screen,
            hint,
            offers: offers(t, local),
            switches: switches(t, setup),
            matches,
            moves: moves_made(t, game, view),
            analysis: ctx
                .urls
                .analyse(if game.is_over() { game.start() } else { game.position() }, setup.rules),
            invite: ctx.urls.setup(&Setup { opponent: Opponent::Remote, ..setup.clone() }),
            earlier_review: (!game.is_over() && local.allows_help() && player.finished().is_some())
                .then(|| ctx.urls.to("/review")),
            cookieless: session.refuses_cookies().then(|| ctx.urls.to("/embed")),
            follows_a_click: !ctx.params().is_empty() || ctx.headers.contains_key(REFERER),
            turn: player.turn,
            score: player.score,
            local: self.player.current,
            ctx,
        }
    }
}
