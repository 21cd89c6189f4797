//! The challenge. A run lives in the session, so that Back cannot be used as an undo.

use std::num::NonZeroU64;

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    coach::challenge::{Challenges, LARGEST_LIMIT, PASS_MARK, Run, Stage, fresh_seed},
    coach::day::{Clock, LARGEST_SEED},
    game::{Move, Side},
    play::Enrolment,
    play::{First, View},
    solver::{self, opponent::Level},
    web::{
        action::{Action, FormPage},
        classes,
        components::{form::Target, game_screen::GameScreen, status::recent_moves},
        context::Context,
        error::AppError,
        extract::Input,
        params::{Field, FormError, FromParams, Notice, RawParams, TurnParams},
        session::PlayerSession,
        urls::Link,
    },
};

pub struct Params {
    seed: u64,
    /// Set for a run on one row.
    limit: Option<NonZeroU64>,
    /// Whether the run was the day's own when its page was opened, which may have been before midnight.
    was_todays: bool,
    arrival: TurnParams,
}

impl FromParams for Params {
    const FIELDS: &[Field] = &[
        Field::Seed,
        Field::Limit,
        Field::Turn,
        Field::First,
        Field::Move,
        Field::Row,
        Field::Take,
    ];
    const UNSUPPORTED: &[Field] =
        &[Field::Rows, Field::Rule, Field::Takes, Field::Opponent, Field::Grade];

    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        let seed = raw.within(Field::Seed, 0..=LARGEST_SEED)?.unwrap_or(Clock::now().date_number());
        let limit = raw.within(Field::Limit, 1..=LARGEST_LIMIT)?.and_then(NonZeroU64::new);
        Ok(Self {
            seed,
            limit,
            was_todays: raw.has(Field::Today),
            arrival: TurnParams::parse(raw)?,
        })
    }
}

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Input(params): Input<Params>,
) -> Result<Response, AppError> {
    ChallengePage::load(&ctx, &mut session, params).await?.render(ctx, session, None).await
}

enum SubmitParams {
    Choose(Side),
    Play(Move),
}

impl FromParams for SubmitParams {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        Ok(match raw.optional_choice(Field::First)? {
            Some(First::You) => Self::Choose(Side::First),
            Some(First::Computer) => Self::Choose(Side::Second),
            None => Self::Play(Move::parse(raw)?),
        })
    }
}

pub async fn submit(action: Action) -> Result<Response, AppError> {
    let change = |page: &mut ChallengePage, params| {
        match params {
            SubmitParams::Choose(side) => page.run.choose(side),
            SubmitParams::Play(mv) => page.run.play(mv)?,
        }
        Ok(())
    };
    action.apply(change).await
}

struct ChallengePage {
    challenges: Challenges,
    run: Run,
    params: Params,
}

#[derive(Template, WebTemplate)]
#[template(path = "challenge.html")]
struct ChallengeTemplate {
    ctx: Context,
    screen: GameScreen,
    name: String,
    run: Run,
    target: Target,
    next: Link,
    review: Link,
    fresh: Link,
    /// A line of text to pass on, and the address in it.
    share: Option<(String, String)>,
    challenges: Challenges,
    days: u64,
    /// The day's run of the same kind, unless this is it.
    todays: Option<Link>,
    hours_until_next: u64,
    /// The name and address of each other run that can be carried on.
    unfinished: Vec<(String, Link)>,
}

impl FormPage for ChallengePage {
    type Params = Params;

    async fn load(
        _: &Context,
        session: &mut PlayerSession,
        params: Params,
    ) -> Result<Self, AppError> {
        let challenges = session.challenges(params.limit).await?;
        let run = challenges.run(params.seed);
        // "Next board" is a link, so it stores nothing. Its later turn number is what moves the run on.
        let is_ahead = params.arrival.turn.is_some_and(|turn| turn > run.turn());
        let run = if is_ahead { run.advanced() } else { run };
        Ok(Self { challenges, run, params })
    }

    fn check_is_current(&self, form: &RawParams) -> Result<(), FormError> {
        form.check_turn(self.run.turn())
    }

    async fn save(mut self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        let (now, seed) = (Clock::now(), self.run.seed);
        if seed == now.date_number()
            || self.params.was_todays && seed == now.days_ago(1).date_number()
        {
            self.challenges.count_day(seed, now);
        }
        self.challenges.keep(&self.run, now);
        let count = |enrolment: &mut Enrolment| {
            if self.run.number == 1 {
                enrolment.begin_run(seed);
            }
            if enrolment.runs.contains(&seed) {
                enrolment.results.best_run = enrolment.results.best_run.max(self.run.cleared());
            }
        };
        session.count_for_class(count).await?;
        session.set_challenges(self.challenges).await?;
        Ok(address(ctx, &self.run))
    }

    fn url(&self, ctx: &Context) -> Link {
        address(ctx, &self.run)
    }

    async fn render(
        self,
        ctx: Context,
        mut session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        let Self { challenges, run, params: Params { arrival, .. } } = self;
        let (t, today) = (ctx.t, Clock::now());
        let is_todays = run.seed == today.date_number();
        let error = error.or(match arrival.notice_at(run.turn()) {
            Some(Notice::Stale) if session.is_stored() => Some(FormError::Stale),
            _ => session.missing_game(false),
        });
        let mut hidden =
            vec![(Field::Seed, run.seed.to_string()), (Field::Turn, run.turn().to_string())];
        hidden.extend(run.limit().map(|limit| (Field::Limit, limit.to_string())));
        hidden.extend(is_todays.then(|| (Field::Today, "yes".into())));
        let target = Target::post(ctx.urls.to("/challenge"), session.hidden(hidden));
        let mut screen = screen(&ctx, &run, &target, error);
        screen.class = classes::banner(&ctx, &mut session, run.game.is_over()).await?;
        screen.status.focus = arrival.turn.is_some();

        let name = t.challenge_name(run.seed, today);
        let has_result = run.cleared() > 0 || run.stage() == Stage::Ended;
        let shared =
            ctx.absolute(&ctx.urls.challenge(run.seed, run.limit())).ok().filter(|_| has_result);
        let page = ChallengeTemplate {
            screen,
            target,
            next: address(&ctx, &run.clone().advanced()).at_status(),
            review: ctx
                .urls
                .review_of(&run.game, view_of(&run), Some(Level::Perfect))
                .with(Field::Run, run.seed),
            fresh: ctx.urls.challenge(fresh_seed(), run.limit()).with(Field::Turn, 0).at_status(),
            share: shared.map(|link| (t.challenge_result(&name, run.cleared()), link.into())),
            name,
            days: challenges.days_in_a_row(today),
            todays: (!is_todays)
                .then(|| ctx.urls.to("/challenge").with_some(Field::Limit, run.limit())),
            unfinished: challenges
                .unfinished()
                .filter(|other| other.seed != run.seed)
                .map(|other| {
                    (
                        t.challenge_name(other.seed, today),
                        ctx.urls.challenge(other.seed, other.limit()),
                    )
                })
                .collect(),
            hours_until_next: today.hours_until_tomorrow(),
            challenges,
            run,
            ctx,
        };
        Ok(page.into_response())
    }
}

fn view_of(run: &Run) -> View {
    View::against_computer(run.side.unwrap_or(Side::First))
}

fn address(ctx: &Context, run: &Run) -> Link {
    ctx.urls.challenge(run.seed, run.limit()).with(Field::Turn, run.turn())
}

fn screen(ctx: &Context, run: &Run, target: &Target, error: Option<FormError>) -> GameScreen {
    let (t, game, view) = (ctx.t, &run.game, view_of(run));
    let mut screen = GameScreen::of_game(ctx, game, view, &recent_moves(game, view), error);
    // On a cleared board, the link to the next one takes the short form's place.
    if run.stage() != Stage::Cleared {
        screen.accept_moves((run.stage() == Stage::Playing).then(|| target.clone()));
    }
    match run.stage() {
        Stage::Choosing => {
            screen.status.sentences.insert(0, t.challenge_board(run.number, &screen.rules));
            screen.status.headline = t.lesson_who_starts().into();
        }
        Stage::Playing if run.number == 1 && game.moves().len() < 2 => screen.show_how(),
        Stage::Playing => {}
        Stage::Cleared => {
            screen.status.sentences.push(t.challenge_cleared(run.cleared()));
            if run.cleared() == PASS_MARK && run.limit().is_none() {
                screen.status.sentences.push(t.challenge_passed().into());
                screen.board.show_trophy(t.challenge_passed());
            }
        }
        Stage::Ended => {
            let is_first = view.viewer == Some(Side::First);
            // The run ends on what was achieved, and not on the board that was lost.
            let result =
                std::mem::replace(&mut screen.status.headline, t.challenge_ended(run.cleared()));
            screen.status.sentences.push(result);
            if solver::mover_wins(game.start(), game.rules()) != is_first {
                screen.status.sentences.push(t.challenge_wrong_starter(is_first));
            }
            if run.cleared() > 0 {
                screen.board.show_win(&t.challenge_score(run.cleared()));
            }
        }
    }
    screen
}
