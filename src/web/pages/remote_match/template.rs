//! A match, as one visitor sees it.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    app::{PlayingAs, matches::MatchView},
    field::Field,
    game::{AnyGame, Side},
    play::{Match, MatchId, MatchStage, Role},
    problem::Problem,
    web::{
        components::{
            form::FormAction,
            game_screen::GameScreen,
            qr_link::QrLink,
            status::{Status, last_move, moves_made},
        },
        context::Context,
        error::status_of,
        middleware::session::SendCookie,
        urls::Link,
        waiting::{WaitParams, Waiting},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "match.html")]
struct MatchTemplate {
    ctx: Context,
    screen: GameScreen,
    stage: MatchStage,
    against: String,
    /// As HTML.
    name: String,
    is_seated: bool,
    is_own_turn: bool,
    is_count: bool,
    invite: Option<QrLink>,
    join: Option<FormAction>,
    /// For resigning, and for a rematch.
    this_game: FormAction,
    free_seat: Option<FormAction>,
    id: MatchId,
    /// For a pupil in a pair: the form that leads to another partner or to the computer.
    move_on: Option<FormAction>,
    has_partner_gone: bool,
    /// Whether the teacher has set something new since this game began.
    has_news: bool,
    /// For a teacher who is watching a pair.
    class_page: Option<Link>,
    offers_rematch: bool,
    waiting: Option<Waiting>,
    review: Option<Link>,
    last_review: Option<Link>,
    /// `None` until a game has ended.
    tally: Option<String>,
    moves: Vec<String>,
}

pub fn render(ctx: Context, shown: &MatchView, params: WaitParams) -> Response {
    let (t, &MatchView { id, turn, ref state, seat, .. }) = (ctx.t, shown);
    let (here, role) = (ctx.urls.of_match(id), shown.role());
    let is_freed = seat.is_some() && role.is_none() && !state.is_abandoned();
    let error = ctx
        .problem_at(turn)
        .filter(|it| !is_freed || *it != Problem::SeatTaken)
        .or(is_freed.then_some(Problem::SeatFreed))
        .or(ctx.notice());
    let status = status_of(error.as_ref());
    let (game, view, stage) = (state.game(), state.view(role), state.stage());
    let is_own_turn = role.is_some_and(|role| state.awaits(role));
    let is_waiting = match stage {
        MatchStage::Invitation => role.is_some(),
        MatchStage::Playing => !is_own_turn,
        MatchStage::Over => !state.is_abandoned(),
        MatchStage::CalledOff => false,
    };
    let waiting =
        is_waiting.then(|| Waiting::new(&ctx, &format!("/match/{id}"), shown.version(), params));
    let invite = (stage == MatchStage::Invitation && role.is_some() && state.pairing.is_none())
        .then(|| QrLink::new(&ctx, &ctx.urls.invitation(id), "invite"))
        .transpose();

    let mut screen = screen(&ctx, state, role, invite.as_ref().err().cloned().or(error));
    if role.is_some() && stage == MatchStage::Playing {
        let hidden = vec![(Field::Turn, turn.to_string())];
        screen.accept_moves(is_own_turn.then(|| FormAction::post(&ctx, here.clone(), hidden)));
    }
    let pairing = state.pairing.filter(|_| role.is_some());
    let partner = pairing.zip(role).and_then(|(pairing, role)| pairing.number(role.other()));
    let greeting =
        partner.filter(|_| game.moves().len() < 2).map(|it| t.class_partner(u64::from(it)));
    screen.status.sentences.splice(0..0, greeting);
    if let Some(pairing) = state.pairing.filter(|_| role.is_none())
        && let Some(guest) = pairing.guest
    {
        screen
            .status
            .sentences
            .insert(0, t.class_watching(u64::from(pairing.host), u64::from(guest)));
    }
    let has_partner_gone = role.is_some_and(|role| state.absentee(ctx.now) == Some(role.other()));
    screen.status.sentences.extend(has_partner_gone.then(|| t.class_partner_gone_note().into()));
    screen.status.focus = ctx.params().continues_a_game();
    if waiting.as_ref().is_some_and(|waiting| waiting.refresh.is_none()) {
        screen.status.sentences.push(t.match_given_up().into());
    }

    // The link is left in the address bar and may be passed on, so it says whose seat it names.
    let review = |game: &AnyGame, view| {
        let link = ctx
            .urls
            .review_of(game, view, None)
            .with_some(Field::SeatOf, role.and(seat).map(|seat| seat.tag()));
        (!game.moves().is_empty()).then_some(link)
    };
    let own = role.unwrap_or(Role::Host);
    let (wins, losses) = (state.wins(own), state.wins(own.other()));
    let page = MatchTemplate {
        screen,
        stage,
        against: match partner {
            Some(number) => t.rival_number(u64::from(number)),
            None if pairing.is_some() => t.activity_pairs().into(),
            None if role.is_some() || stage == MatchStage::Invitation => t.match_against().into(),
            None => t.match_watching().into(),
        },
        name: t.match_title(state, id),
        is_seated: role.is_some(),
        is_own_turn,
        is_count: game.board().total().is_some(),
        invite: invite.ok().flatten(),
        join: (stage == MatchStage::Invitation && role.is_none() && state.pairing.is_none())
            .then(|| FormAction::post(&ctx, here.clone(), Vec::new())),
        free_seat: (role == Some(Role::Host) && state.can_free_seat())
            .then(|| FormAction::post(&ctx, here.clone(), vec![(Field::Turn, turn.to_string())])),
        move_on: pairing.map(|pairing| {
            let leaving = has_partner_gone.then(|| (Field::Match, id.to_string()));
            FormAction::post_for_anyone(
                ctx.urls.class(pairing.class.0, ""),
                Vec::from_iter(leaving),
            )
        }),
        has_partner_gone,
        has_news: matches!(ctx.playing_as(), PlayingAs::Number { has_news: true, .. }),
        class_page: shown.taught.map(|class| ctx.urls.class(class.0, "")),
        id,
        this_game: FormAction::post(&ctx, here, vec![(Field::Game, state.round().to_string())]),
        offers_rematch: role.is_some() && stage == MatchStage::Over && !state.is_abandoned(),
        waiting,
        review: review(game, view).filter(|_| stage == MatchStage::Over),
        // Once this game is under way, a review of the same board would be a hint.
        last_review: state
            .previous()
            .filter(|_| stage != MatchStage::Over && game.moves().len() < 2)
            .and_then(|game| review(game, view.swapped())),
        tally: (wins + losses > 0).then(|| {
            if role.is_some() { t.tally_you(wins, losses) } else { t.tally_players(wins, losses) }
        }),
        moves: moves_made(t, game, view),
        ctx,
    };
    let needs_cookie = page.is_seated || page.join.is_some() || page.waiting.is_some();
    let cookie = if needs_cookie { SendCookie::IfMissing } else { SendCookie::No };
    (status, cookie, Waiting::header(page.waiting.as_ref()), page).into_response()
}

fn screen(ctx: &Context, state: &Match, role: Option<Role>, error: Option<Problem>) -> GameScreen {
    let (t, game, view) = (ctx.t, state.game(), state.view(role));
    let before_play = match (state.stage(), role) {
        (MatchStage::CalledOff, _) => Some(Status::new(Vec::new(), t.match_called_off())),
        (MatchStage::Invitation, _) if state.pairing.is_some() => {
            Some(Status::new(vec![t.class_waiting_how().into()], t.class_waiting()))
        }
        (MatchStage::Invitation, Some(_)) => {
            Some(Status::new(vec![t.match_send().into()], t.match_unjoined()))
        }
        (MatchStage::Invitation, None) => {
            let rows = t.board_in_words(game.board());
            let starter = t.match_starter(state.side_of(Role::Guest) == Side::First);
            Some(Status::new(vec![rows, starter], t.match_invited()))
        }
        (MatchStage::Playing | MatchStage::Over, _) => None,
    };
    if let Some(status) = before_play {
        return GameScreen::of_board(ctx, game.board(), status, error);
    }
    // Each move was announced when it was made, so only the last is new.
    let recent = if game.resigned().is_some() { Vec::new() } else { last_move(game, view) };
    let mut screen = GameScreen::of_game(ctx, game, view, &recent, error);
    // Whoever has yet to move may have been away since the last game, or since the invitation.
    let has_yet_to_move = game.moves().len() <= usize::from(view.viewer == Some(Side::Second));
    let opening = match state.previous().and_then(AnyGame::winner) {
        _ if game.is_over() || !has_yet_to_move => None,
        Some(winner) => Some(t.last_result(view.actor(winner.other()))),
        None => game.moves().is_empty().then(|| t.match_begins().into()),
    };
    // A player whose turn it was has not seen the other give up.
    let gave_up = state.previous().and_then(AnyGame::resigned).filter(|_| opening.is_some());
    let why = gave_up.map(|side| t.gave_up(view.swapped().actor(side)));
    screen.status.sentences.splice(0..0, opening.into_iter().chain(why));
    screen.status.sentences.extend(state.is_abandoned().then(|| t.match_deserted().into()));
    screen
}
