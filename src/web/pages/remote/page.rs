//! A match, as one visitor sees it.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    http::{StatusCode, header::REFRESH},
    response::{AppendHeaders, IntoResponse, Response},
};

use super::waiting::Waiting;
use crate::{
    game::{Game, Side},
    i18n::Messages,
    play::{Match, Role, SeatToken, Stage},
    web::{
        components::{
            board::Board,
            form::{Form, Target},
            share::Share,
            short_form::ShortForm,
            status::{Status, last_move, moves_made},
        },
        context::Context,
        error::AppError,
        fields::{Field, Fields},
        matches::Stored,
        problem::Problem,
        session::form_token,
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "match.html")]
struct MatchPage {
    ctx: Context,
    title: String,
    rules: String,
    stage: Stage,
    is_seated: bool,
    is_own_turn: bool,
    is_count: bool,
    status: Status,
    invite: Option<Share>,
    /// The outer option is whether it has a place, which stays so that the board does not move.
    short_form: Option<Option<ShortForm>>,
    board: Board,
    join: Option<Target>,
    /// For resigning, and for a rematch.
    this_game: Target,
    offers_rematch: bool,
    waiting: Option<Waiting>,
    review: Option<Link>,
    last_review: Option<Link>,
    tally: String,
    moves: Vec<String>,
}

pub struct Request {
    pub ctx: Context,
    pub stored: Stored,
    pub token: Option<SeatToken>,
    pub fields: Fields,
    pub problem: Option<Problem>,
}

impl Request {
    pub async fn answer(self, status: StatusCode) -> Result<Response, AppError> {
        let (app, state) = (self.ctx.app.clone(), &self.stored.state);
        // A QR code costs as much as the largest board.
        let cost = if state.stage() == Stage::Invitation {
            u64::MAX
        } else {
            state.game().start().total()
        };
        let response = app.render_game(cost, move || {
            let page = self.page();
            let refresh = page.waiting.as_ref().and_then(|waiting| waiting.refresh.clone());
            (status, AppendHeaders(refresh.map(|refresh| (REFRESH, refresh))), page).into_response()
        });
        response.await
    }

    fn page(self) -> MatchPage {
        let Self { ctx, stored, token, fields, mut problem } = self;
        let (t, state, here) = (ctx.t, &stored.state, ctx.urls.of_match(stored.id));
        let role = token.and_then(|token| state.role_of(token));
        let (game, view, stage) = (state.game(), state.view(role), state.stage());
        let is_own_turn = role.is_some_and(|role| state.awaits(role));
        let expects_news = match stage {
            Stage::Invitation => role.is_some(),
            Stage::Playing => !is_own_turn,
            Stage::Over => !state.is_abandoned(),
            Stage::CalledOff => false,
        };
        let waiting = expects_news.then(|| Waiting::new(&ctx, &stored, &fields));
        let invite = (stage == Stage::Invitation && role.is_some())
            .then(|| {
                Share::new(&ctx, &ctx.urls.invitation(stored.id), "invite")
                    .map_err(|fault| problem = Some(fault))
                    .ok()
            })
            .flatten();

        let target = Target::post(here.clone(), vec![(Field::Turn, stored.revision.to_string())]);
        let board = match stage {
            Stage::Invitation | Stage::CalledOff => Board::still(t, game.position(), game.rules()),
            Stage::Playing | Stage::Over => Board::of_game(t, game, view, &last_move(game, view)),
        };
        let form = Form { t, fields: &fields, problem: problem.as_ref() };
        let has_short_form = role.is_some()
            && stage == Stage::Playing
            && ShortForm::is_needed(game.start(), game.rules());
        let short_form =
            has_short_form.then(|| is_own_turn.then(|| ShortForm::new(form, target.clone())));

        let mut status = announce(t, state, role);
        status.error = problem.map(|problem| t.problem(&problem));
        status.focus = fields.has(Field::Turn);
        let has_given_up = waiting.as_ref().is_some_and(|waiting| waiting.refresh.is_none());
        status.news.extend(has_given_up.then(|| t.match_given_up().into()));
        let review =
            |game: &Game, seat| (!game.moves().is_empty()).then(|| ctx.urls.review_of(game, seat));
        let [own, other] = [role.unwrap_or(Role::Host), role.unwrap_or(Role::Host).other()]
            .map(|role| state.wins(role));
        MatchPage {
            ctx: ctx.clone(),
            // A narrow tab shows only how the title begins.
            title: [Some(status.headline.as_str()), status.latest.as_deref()]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
            rules: t.rules(game.rules()),
            stage,
            is_seated: role.is_some(),
            is_own_turn,
            status,
            invite,
            short_form,
            board: if is_own_turn { board.playable(target) } else { board },
            join: (stage == Stage::Invitation && role.is_none())
                .then(|| Target::post(here.clone(), vec![form_token()])),
            this_game: Target::post(here, vec![(Field::Game, state.round().to_string())]),
            offers_rematch: role.is_some() && stage == Stage::Over && !state.is_abandoned(),
            waiting,
            is_count: game.rules().goal().is_some(),
            review: review(game, view.viewer).filter(|_| stage == Stage::Over),
            // Once this game is under way, a review of the same board would be a hint.
            last_review: state
                .previous()
                .filter(|_| stage != Stage::Over && game.moves().len() < 2)
                .and_then(|game| review(game, view.viewer.map(Side::other))),
            tally: if role.is_some() {
                t.tally_you(own, other)
            } else {
                t.tally_players(own, other)
            },
            moves: moves_made(t, game, view),
        }
    }
}

fn announce(t: &Messages, state: &Match, role: Option<Role>) -> Status {
    let (game, view) = (state.game(), state.view(role));
    let plain = |news: Vec<String>, headline: &str| Status {
        news,
        headline: headline.into(),
        ..Status::default()
    };
    let rows = t.position(game.position(), game.rules());
    match (state.stage(), role) {
        (Stage::CalledOff, _) => return plain(Vec::new(), t.match_called_off()),
        (Stage::Invitation, Some(_)) => {
            return plain(vec![t.match_send().into()], t.match_unjoined());
        }
        (Stage::Invitation, None) => {
            let starts = t.match_starter(state.side_of(Role::Guest) == Side::First);
            return plain(vec![rows, starts], t.match_invited());
        }
        _ => {}
    }
    // Each move was announced when it was made, so only the last is news.
    let recent = if game.resigned().is_some() { Vec::new() } else { last_move(game, view) };
    let mut status = Status::of_game(t, game, view, &recent);
    // Whoever has yet to move may have been away since the last game, or since the invitation.
    let has_yet_to_move = game.moves().len() <= usize::from(view.viewer == Some(Side::Second));
    let opening = match state.previous().and_then(Game::winner) {
        _ if game.is_over() || !has_yet_to_move => None,
        Some(winner) => Some(t.last_result(view.actor(winner.other()))),
        None => game.moves().is_empty().then(|| t.match_begins().into()),
    };
    status.news.splice(0..0, opening);
    status.news.extend(state.is_abandoned().then(|| t.match_deserted().into()));
    status
}
