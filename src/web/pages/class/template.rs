//! What a class's page shows to a newcomer, a pupil and the teacher.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use super::roster::Roster;
use crate::{
    play::{Activity, ClassCode, Enrolment, Match, Stage},
    web::{
        classes::{self, ClassRecord, SeatRecord},
        components::form::{Form, Target},
        context::Context,
        error::AppError,
        matches::MatchId,
        params::{Choice, Direction, Done, Field, FormError, RawParams, setup::rule_fields},
        session::PlayerSession,
        shared,
        token::form_token,
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "class/pupil.html")]
struct PupilTemplate {
    ctx: Context,
    form: Form,
    target: Target,
    code: ClassCode,
    /// `None` for a newcomer.
    number: Option<u8>,
    is_closed: bool,
    /// Even a closed class lets pupils come back to a number that is free.
    can_enter: bool,
    activity: Activity,
    /// Games that the main button does not lead to, or may not.
    unfinished: Vec<(&'static str, Link)>,
    was_cancelled: bool,
}

pub async fn for_pupil(
    ctx: Context,
    session: &mut PlayerSession,
    class: &ClassRecord,
    seats: &[SeatRecord],
    enrolment: Option<&Enrolment>,
    error: Option<FormError>,
) -> Result<Response, AppError> {
    let mut unfinished = Vec::new();
    if let Some(enrolment) = enrolment {
        if enrolment.owns_game
            && class.state.activity != Activity::Game
            && session.player().await?.current.is_under_way()
        {
            unfinished.push((ctx.t.class_your_game(), ctx.urls.to("/")));
        }
        let own_seats = seats.iter().filter(|seat| seat.state.is_held_by(enrolment.pupil));
        let followed: Vec<_> =
            own_seats.flat_map(|seat| &seat.state.matches).map(|it| MatchId(it.id)).collect();
        let matches =
            shared::load_all::<Match>(&ctx.app.store, &followed).await?.into_iter().flatten();
        let latest = matches.rev().find(|record| record.state.stage() == Stage::Playing);
        unfinished
            .extend(latest.map(|record| (ctx.t.class_your_match(), ctx.urls.of_match(record.id))));
    }
    let page = PupilTemplate {
        form: Form::new(&ctx, error),
        target: Target::post(ctx.urls.class(class.id, ""), vec![form_token()]),
        code: class.id,
        number: enrolment.map(|enrolment| enrolment.pupil.number),
        is_closed: class.state.is_closed,
        activity: class.state.activity,
        can_enter: !class.state.is_closed
            || seats.iter().any(|seat| seat.state.holder.is_none() && !seat.state.is_cleared),
        unfinished,
        was_cancelled: ctx.params().done() == Some(Done::Cancelled),
        ctx,
    };
    Ok(page.into_response())
}

#[derive(Template, WebTemplate)]
#[template(path = "class/teacher.html")]
struct TeacherTemplate {
    ctx: Context,
    form: Form,
    target: Target,
    code: ClassCode,
    /// What has just happened, or else how pupils join.
    status: &'static str,
    activity: Activity,
    round: u64,
    is_closed: bool,
    game: Vec<String>,
    warnings: Vec<&'static str>,
    roster: Roster,
    /// Things to print for the class's game.
    materials: [(&'static str, Link); 3],
    /// Which fold holds the field that was refused.
    is_changing: bool,
    is_managing: bool,
}

pub async fn for_teacher(
    ctx: Context,
    class: &ClassRecord,
    error: Option<FormError>,
) -> Result<Response, AppError> {
    let (t, state, setup) = (ctx.t, &class.state, classes::setup_of(&class.state));
    let refused = error.as_ref().and_then(FormError::field);
    let is_changing = refused.is_some_and(|field| field != Field::Seat);
    let mut form = Form::new(&ctx, error);
    if !is_changing {
        let seat = form.params.typed(Field::Seat, "");
        form.params = RawParams::from_stored(&state.setup)
            .with(Field::Activity, state.activity.name())
            .with(Field::Seat, seat);
    }
    let page = TeacherTemplate {
        form,
        target: Target::post(
            ctx.urls.class(class.id, ""),
            vec![(Field::Round, state.round.to_string())],
        ),
        code: class.id,
        status: match ctx.params().done() {
            Some(Done::Changed) => t.class_changed(),
            Some(Done::Round) => t.class_new_round_done(),
            Some(Done::Freed) => t.class_freed(),
            Some(Done::Cleared) => t.class_cleared(),
            _ if state.is_closed => t.class_is_closed(),
            _ => t.class_is_open(),
        },
        activity: state.activity,
        round: state.round,
        is_closed: state.is_closed,
        game: if matches!(state.activity, Activity::Game | Activity::Pairs) {
            t.class_game(&setup, state.activity)
        } else {
            Vec::new()
        },
        warnings: if state.activity == Activity::Game {
            t.setup_warnings(&setup)
        } else {
            Vec::new()
        },
        roster: Roster::load(&ctx, class.id).await?,
        materials: materials(&ctx, class),
        is_changing,
        is_managing: refused == Some(Field::Seat),
        ctx,
    };
    Ok(page.into_response())
}

fn materials(ctx: &Context, class: &ClassRecord) -> [(&'static str, Link); 3] {
    let (t, setup) = (ctx.t, classes::setup_of(&class.state));
    let with_rules = |path| ctx.urls.to(path).with_all(rule_fields(setup.rules.counting_to(None)));
    let longest = setup.rows.rows().iter().max().copied().unwrap_or_default();
    let table = with_rules("/table")
        .with(Field::Sticks, longest)
        .with_some(Field::Direction, setup.rules.goal().map(|_| Direction::Up.name()))
        // An empty limit is no limit, where a missing one would be the table's own default.
        .with_some(Field::Limit, setup.rules.greatest().is_none().then_some(""));
    let plan = if setup.rows.lone_row().is_some() { "one-row" } else { "several-rows" };
    [
        (t.table_title(), table),
        (t.sheet_title(), with_rules("/sheet")),
        (t.plans_title(), ctx.urls.to("/plans").at(plan)),
    ]
}
