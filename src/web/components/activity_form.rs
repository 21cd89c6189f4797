//! The form in which a teacher chooses what a class does. It asks for the activity first, and then
//! shows only that activity's fields. Teach and a class's own page both use it.

use askama::Template;

use super::{
    form::{Form, FormAction, Radio, Radios},
    presets::Tiles,
};
use crate::{
    app::{Activity, ActivityKind, LessonPlan},
    coach::curriculum::{TRACK_NAMES, TRACKS, track_for},
    field::Field,
    play::{First, Opponent, Setup},
    web::{
        context::Context,
        params::{Choice, FromParams, RawParams, board::DEFAULT_ROW},
        urls::Link,
    },
};

/// A start that the first mover can win, which the site's default rows are not.
const DEFAULT_ROWS: &str = "3,5,7";

/// What a tile leaves as the teacher has it.
pub const KEPT_BY_TILES: [Field; 5] =
    [Field::Opponent, Field::Hints, Field::Action, Field::Activity, Field::Name];

/// What the form is asking about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The first question: a plan, or which activity.
    Plan,
    Activity(ActivityKind),
    /// A plain link to a game, with no class.
    Link,
}

#[derive(Template)]
#[template(path = "components/activity-form.html")]
pub struct ActivityForm {
    ctx: Context,
    pub form: Form,
    form_action: FormAction,
    subject: Subject,
    /// The page that the form is on, with nothing chosen.
    page: Link,
    /// Whether it makes a class, rather than changing one.
    is_new: bool,
    pub has_other_classes: bool,
}

impl Subject {
    fn of(ctx: &Context) -> Self {
        let raw = ctx.params();
        let named = raw.get(Field::Activity);
        if raw.has(Field::Share) || !ctx.allows_classes() {
            Self::Link
        } else if named.and_then(LessonPlan::read).is_some()
            || named.is_none() && !has_own_choices(raw)
        {
            Self::Plan
        } else {
            let kind = Activity::parse(raw).ok().map(|activity| activity.kind);
            Self::Activity(kind.or(named.and_then(ActivityKind::read)).unwrap_or_default())
        }
    }

    /// Those of the set-up's fields, and of `lesson`, that it has controls for.
    fn fields(self) -> Vec<Field> {
        let board = Field::SETUP.into_iter().filter(|field| !Field::PLAYERS.contains(field));
        match self {
            Self::Plan => Vec::new(),
            Self::Activity(ActivityKind::Lessons) => vec![Field::Lesson],
            Self::Activity(ActivityKind::Challenge) => vec![Field::Rows],
            Self::Activity(ActivityKind::Pairs) => board.collect(),
            Self::Activity(ActivityKind::Together) => {
                board.chain([Field::Opponent, Field::First]).collect()
            }
            Self::Activity(ActivityKind::Game) | Self::Link => Field::SETUP.into(),
        }
    }
}

impl ActivityForm {
    /// `form` holds what the controls are filled in with.
    pub fn new(
        ctx: &Context,
        mut form: Form,
        mut form_action: FormAction,
        page: Link,
        is_new: bool,
    ) -> Self {
        let subject = Subject::of(ctx);
        let (shown, hidden) = (subject.fields(), &mut form_action.hidden);
        // A link's other fields still count. After a refusal they go, since nobody could correct
        // them.
        let others =
            Field::SETUP.into_iter().filter(|it| !shown.contains(it) && form.problem.is_none());
        // A class also keeps who plays and its limit, which suit any activity.
        let source = |field| {
            if Field::PLAYERS.contains(&field) || field == Field::Limit {
                &form.params
            } else {
                ctx.params()
            }
        };
        hidden.extend(others.filter_map(|field| Some((field, source(field).get(field)?.into()))));
        form.params = with_default_game(&form.params);
        match subject {
            Subject::Plan => {}
            Subject::Activity(kind) => hidden.push((Field::Activity, kind.name().into())),
            Subject::Link => hidden.push((Field::Share, "link".into())),
        }
        Self {
            ctx: ctx.clone(),
            form,
            form_action,
            subject,
            page,
            is_new,
            has_other_classes: false,
        }
    }

    /// A name only tells classes apart, so the first question leaves it out for a teacher who has
    /// none.
    fn asks_for_a_name(&self) -> bool {
        match self.subject {
            Subject::Plan => self.has_other_classes || self.form.params.has(Field::Name),
            Subject::Activity(_) => self.is_new,
            Subject::Link => false,
        }
    }

    fn shows(&self, field: Field) -> bool {
        self.subject.fields().contains(&field)
    }

    /// Each with its name, a note and the link that chooses it.
    fn activities(&self) -> Vec<(&'static str, &'static str, Link)> {
        let kinds = ActivityKind::ALL
            .iter()
            .filter(|&&it| it != ActivityKind::Pairs || self.ctx.allows_matches());
        let tile = |&kind: &ActivityKind| {
            let (name, note) = self.ctx.t.activity(kind);
            (name, note, self.page.clone().with(Field::Activity, kind.name()))
        };
        kinds.map(tile).collect()
    }

    fn plans(&self) -> Radios {
        let (t, chosen) =
            (self.ctx.t, self.form.params.get(Field::Activity).and_then(LessonPlan::read));
        let option = |&plan: &LessonPlan| {
            let text = t.lesson_plan(plan);
            Radio::new(plan.name(), (text.age, text.title), chosen == Some(plan))
        };
        Radios::new(Field::Activity, t.teach_choose_plan(), LessonPlan::ALL.iter().map(option))
    }

    /// In a class, the only person who can be the opponent is the teacher at the projector.
    fn opponents(&self) -> Radios {
        let (t, Subject::Activity(kind)) = (self.ctx.t, self.subject) else {
            return self.form.opponent();
        };
        let is_offered = |who: &Opponent| {
            who.level().is_some() || *who == Opponent::Friend && kind == ActivityKind::Together
        };
        let chosen =
            self.form.params.choice(Field::Opponent).ok().filter(is_offered).unwrap_or_default();
        let option = |who: Opponent| {
            let words =
                if who == Opponent::Friend { (t.opponent_teacher(), "") } else { t.opponent(who) };
            Radio::new(who.name(), words, who == chosen)
        };
        Radios::new(
            Field::Opponent,
            t.field_opponent(),
            Opponent::ALL.iter().copied().filter(is_offered).map(option),
        )
    }

    /// The challenge deals its own boards, so the rows only say which kind.
    fn challenges(&self) -> Radios {
        let (t, lone_row) = (self.ctx.t, self.setup().and_then(|setup| setup.board.lone_row()));
        let options = [
            Radio::new(
                DEFAULT_ROWS,
                (t.track_several_rows(), t.plan_eleven_age()),
                lone_row.is_none(),
            ),
            Radio::new(
                lone_row.unwrap_or(DEFAULT_ROW),
                (t.challenge_rows_one(), t.plan_eight_age()),
                lone_row.is_some(),
            ),
        ];
        Radios::new(Field::Rows, t.field_rows(), options)
    }

    /// The name of the lesson or the track that is chosen.
    fn lesson(&self) -> String {
        let track = track_for(&self.setup().unwrap_or_default().board)[0].track();
        self.form
            .params
            .filled(Field::Lesson)
            .unwrap_or(TRACK_NAMES[track as usize])
            .trim()
            .to_lowercase()
    }

    /// The controls for a game of the teacher's own, who is not the one who will play it.
    fn own_game(&self) -> Vec<(Field, String)> {
        let (t, is_together) =
            (self.ctx.t, self.subject == Subject::Activity(ActivityKind::Together));
        let starter = |first| match first {
            First::You if is_together => t.first_class(),
            First::You => t.first_pupil(),
            First::Computer => t.first_other(),
        };
        let controls = self.form.own_game(&starter).into_iter();
        controls.filter(|&(field, _)| self.shows(field)).collect()
    }

    fn setup(&self) -> Option<Setup> {
        Setup::parse(&self.form.params).ok()
    }
}

/// Fields that name no game get one that a class can win.
pub fn with_default_game(raw: &RawParams) -> RawParams {
    if has_own_choices(raw) { raw.clone() } else { raw.with(Field::Rows, DEFAULT_ROWS) }
}

fn has_own_choices(raw: &RawParams) -> bool {
    raw.has(Field::Lesson) || raw.names_a_setup()
}
