//! What a class's page shows to a newcomer, a pupil and the teacher.

use askama::Template;
use askama_web::WebTemplate;

use super::roster::Roster;
use crate::{
    app::{Activity, Class, classes::PupilView},
    play::{ClassCode, Setup},
    web::{
        components::form::{Form, Target},
        context::Context,
        params::{
            Choice, Direction, Done, Field, FormError, RawParams,
            setup::{rule_fields, setup_fields, typed_rows},
        },
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "class/newcomer.html")]
pub struct NewcomerTemplate {
    ctx: Context,
    form: Form,
    target: Target,
    code: ClassCode,
    is_admitted: bool,
}

impl NewcomerTemplate {
    pub fn new(ctx: Context, code: ClassCode, is_admitted: bool) -> Self {
        let target = Target::post_for_anyone(&ctx, ctx.urls.class(code, ""), Vec::new());
        Self { form: Form::new(&ctx, None), target, code, is_admitted, ctx }
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "class/pupil.html")]
pub struct PupilTemplate {
    ctx: Context,
    form: Form,
    target: Target,
    code: ClassCode,
    number: u8,
    activity: Activity,
    /// Games that the main button does not lead to, or may not.
    unfinished: Vec<(&'static str, Link)>,
    is_in_use: bool,
    /// Whether "Not you?" is unfolded.
    is_correcting: bool,
}

impl PupilTemplate {
    pub fn new(ctx: Context, class: &Class, pupil: PupilView) -> Self {
        let (t, form, activity) = (ctx.t, Form::new(&ctx, None), class.plan.activity);
        let game = (pupil.has_unfinished_game && activity != Activity::Game)
            .then(|| (t.class_your_game(), ctx.urls.to("/")));
        let pair = pupil.unfinished_match.map(|id| (t.class_your_match(), ctx.urls.of_match(id)));
        Self {
            is_correcting: form.error.is_some() || ctx.params().has(Field::Open),
            form,
            target: Target::post_for_anyone(&ctx, ctx.urls.class(class.code, ""), Vec::new()),
            code: class.code,
            number: pupil.number,
            activity,
            // Those pages would show another player's games, until Start has been pressed here.
            unfinished: game.into_iter().chain(pair).filter(|_| pupil.is_in_use).collect(),
            is_in_use: pupil.is_in_use,
            ctx,
        }
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "class/teacher.html")]
pub struct TeacherTemplate {
    ctx: Context,
    form: Form,
    target: Target,
    make_key: Target,
    class: Class,
    /// What has just happened, or else how pupils join.
    status: &'static str,
    game: Vec<String>,
    warnings: Vec<&'static str>,
    roster: Roster,
    /// Things to print for the class's game.
    materials: [(&'static str, Link); 3],
    /// Which fold holds the field that was refused.
    is_changing: bool,
    is_managing: bool,
}

impl TeacherTemplate {
    pub fn new(ctx: Context, class: Class, roster: Roster) -> Self {
        let (t, plan, setup) = (ctx.t, &class.plan, class.plan.deal());
        let mut form = Form::new(&ctx, None);
        let refused = form.error.as_ref().and_then(FormError::field);
        let is_changing = refused.is_some_and(|field| field != Field::Number);
        if !is_changing {
            form.params =
                RawParams::from_fields(setup_fields(typed_rows(&plan.setup), &plan.setup))
                    .with(Field::Activity, plan.activity.name())
                    .with(Field::Number, form.params.typed(Field::Number, ""));
        }
        let round = vec![(Field::Round, class.round.to_string())];
        Self {
            form,
            target: Target::post_for_anyone(&ctx, ctx.urls.class(class.code, ""), round),
            make_key: Target::post_for_anyone(
                &ctx,
                ctx.urls.class(class.code, "/key").at_status(),
                vec![(Field::From, class.keys_made.to_string())],
            )
            .with_nonce(),
            status: match ctx.params().done() {
                Some(Done::Changed) => t.class_changed(),
                Some(Done::Round) => t.class_new_round_done(),
                Some(Done::Freed) => t.class_freed(),
                Some(Done::Cleared) => t.class_cleared(),
                Some(Done::Removed) => t.key_removed(),
                _ if class.is_closed => t.class_is_closed(),
                _ => t.class_is_open(),
            },
            game: match plan.activity {
                Activity::Game | Activity::Pairs => t.class_game(&setup, plan.activity),
                Activity::Lessons | Activity::Challenge => Vec::new(),
            },
            warnings: if plan.activity == Activity::Game {
                t.setup_warnings(&setup)
            } else {
                Vec::new()
            },
            roster,
            materials: materials(&ctx, &setup),
            is_changing,
            is_managing: refused == Some(Field::Number),
            class,
            ctx,
        }
    }
}

fn materials(ctx: &Context, setup: &Setup) -> [(&'static str, Link); 3] {
    let t = ctx.t;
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
