//! The challenge. A run lives in the session, so that Back cannot be used as an undo.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    coach::challenge::{Challenges, PASS_MARK, Run, Stage},
    game::Side,
    play::{First, View},
    solver,
    web::{
        components::{
            board::Board,
            form::{Form, Target},
            short_form::ShortForm,
            status::{Status, recent_moves},
        },
        context::Context,
        day::{Day, LARGEST_SEED},
        error::AppError,
        fields::{Choice, Field, Fields, Notice, Scope},
        problem::{Problem, status_of},
        session::PlayerSession,
        urls::Link,
    },
};

const SCOPE: Scope = Scope {
    reads: &[Field::Seed, Field::Turn, Field::First, Field::Move, Field::Row, Field::Take],
    lacks: &[Field::Rows, Field::Rule, Field::Limit, Field::Takes, Field::Opponent, Field::Grade],
};

/// For a run that is nobody's day. No date has nine digits.
const FRESH_SEEDS: std::ops::Range<u64> = 100_000_000..1_000_000_000;

#[derive(Template, WebTemplate)]
#[template(path = "challenge.html")]
struct ChallengePage {
    ctx: Context,
    name: String,
    title: String,
    rules: String,
    run: Run,
    status: Status,
    short_form: Option<Option<ShortForm>>,
    board: Board,
    target: Target,
    next: Link,
    review: Link,
    fresh: Link,
    /// A line of text to pass on, and the address in it.
    share: Option<(String, String)>,
    challenges: Challenges,
    days: u64,
    is_todays: bool,
    /// Another run that is waiting to be carried on.
    unfinished: Option<Link>,
}

/// The run that `fields` name, as the page that they came from had it if that can be.
fn read(fields: &Fields, challenges: &Challenges) -> Result<Run, AppError> {
    let seed = fields.within(Field::Seed, 0..=LARGEST_SEED)?.unwrap_or(Day::today().seed());
    let run = challenges.run(seed);
    // Going on to the next board is a link, which stores nothing.
    let is_ahead = fields.number(Field::Turn).is_ok_and(|turn| turn > run.turn());
    Ok(if is_ahead { run.advanced() } else { run })
}

fn apply(run: &mut Run, fields: &Fields) -> Result<(), Problem> {
    match fields.optional_choice(Field::First)? {
        Some(First::You) => run.choose(Side::First),
        Some(First::Computer) => run.choose(Side::Second),
        None => run.play(fields.posted_move()?)?,
    }
    Ok(())
}

fn address(ctx: &Context, run: &Run) -> Link {
    ctx.urls.challenge(run.seed).with(Field::Turn, run.turn())
}

pub async fn show(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    SCOPE.check(&fields)?;
    let challenges = session.challenges().await?;
    let run = read(&fields, &challenges)?;
    let is_current = fields.number(Field::Turn).is_ok_and(|turn| turn == run.turn());
    let repeats_a_post = [Field::First, Field::Move, Field::Take].iter().any(|&it| fields.has(it));
    let refusal = (is_current && repeats_a_post).then(|| apply(&mut run.clone(), &fields).err());
    let problem = match fields.notice(run.turn()) {
        Some(Notice::Stale) if session.is_stored() => Some(Problem::Stale),
        _ if session.refuses_cookies() => session.missing_game(true).map(Problem::Loss),
        _ => refusal.flatten().or(session.loss().map(Problem::Loss)),
    };
    let is_refusal = matches!(problem, Some(Problem::BadInput(_) | Problem::Refused(_)));
    let page = page(&ctx, &session, &fields, challenges, run, problem);
    Ok((status_of(&is_refusal.then_some(())), page).into_response())
}

pub async fn act(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let fields = ctx.params().clone();
    let mut challenges = session.challenges().await?;
    let mut run = read(&fields, &challenges)?;
    if fields.number(Field::Turn)? != run.turn() {
        let link = address(&ctx, &run).with(Field::Notice, Notice::Stale.name());
        return Ok(link.announced().into_response());
    }
    if let Err(problem) = apply(&mut run, &fields) {
        let page = page(&ctx, &session, &fields, challenges, run, Some(problem));
        return Ok((status_of(&page.status.error), page).into_response());
    }
    challenges.keep(&run, Day::today().calendar());
    session.set_challenges(challenges).await?;
    Ok(address(&ctx, &run).announced().into_response())
}

fn page(
    ctx: &Context,
    session: &PlayerSession,
    fields: &Fields,
    challenges: Challenges,
    run: Run,
    problem: Option<Problem>,
) -> ChallengePage {
    let (t, today, game, stage) = (ctx.t, Day::today(), &run.game, run.stage());
    let is_todays = run.seed == today.seed();
    let name = if is_todays {
        t.challenge_of_day(today.name(t))
    } else {
        t.challenge_numbered(run.seed.to_string())
    };
    let side = run.side.unwrap_or(Side::First);
    let view = View::against_computer(side);
    let recent = recent_moves(game, view);
    let hidden = vec![(Field::Seed, run.seed.to_string()), (Field::Turn, run.turn().to_string())];
    let target = Target::post(ctx.urls.to("/challenge"), session.hidden(hidden));
    let form = Form { t, fields, problem: problem.as_ref() };
    let short_form = ShortForm::is_needed(game.start(), game.rules())
        .then(|| (stage == Stage::Playing).then(|| ShortForm::new(form, target.clone())));
    let mut board = Board::of_game(t, game, view, &recent);

    let mut status = Status::of_game(t, game, view, &recent);
    match stage {
        Stage::Choosing => {
            status.news.insert(0, t.challenge_board(run.number, t.rules(game.rules())));
            status.headline = t.lesson_who_starts().into();
        }
        Stage::Playing => {
            status.how = (run.number == 1 && game.moves().len() < 2).then(|| board.how());
            board = board.playable(target.clone());
        }
        Stage::Cleared if run.cleared() == PASS_MARK => {
            status.news.extend([t.challenge_cleared(run.cleared()), t.challenge_passed().into()]);
            board = board.crowned(t.challenge_passed());
        }
        Stage::Cleared => status.news.push(t.challenge_cleared(run.cleared())),
        Stage::Ended => {
            let is_first = side == Side::First;
            let chose_wrongly = solver::mover_wins(game.start(), game.rules()) != is_first;
            status.news.extend(chose_wrongly.then(|| t.challenge_wrong_starter(is_first)));
            status.news.push(t.challenge_ended(run.cleared()));
        }
    }
    status.error = problem.map(|problem| t.problem(&problem));
    status.focus = fields.has(Field::Turn);

    let has_result = run.cleared() > 0 || stage == Stage::Ended;
    let whole = ctx.absolute(&ctx.urls.challenge(run.seed)).ok().filter(|_| has_result);
    ChallengePage {
        ctx: ctx.clone(),
        title: if status.focus { status.title() } else { name.clone() },
        rules: t.rules(game.rules()),
        status,
        short_form,
        board,
        target,
        next: address(ctx, &run.clone().advanced()).announced(),
        review: ctx.urls.review_of(game, Some(side)).with(Field::Opponent, "perfect"),
        fresh: ctx.urls.challenge(rand::random_range(FRESH_SEEDS)).with(Field::Turn, 0).announced(),
        share: whole.map(|whole| (t.challenge_result(&name, run.cleared()), whole.into())),
        name,
        days: challenges.days_in_a_row(today.calendar()),
        is_todays,
        unfinished: challenges.unfinished(run.seed).map(|seed| ctx.urls.challenge(seed)),
        challenges,
        run,
    }
}
