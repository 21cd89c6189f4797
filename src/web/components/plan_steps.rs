//! A class's lesson plan, with a button for each step.

use super::form::FormAction;
use crate::{
    app::Class,
    field::Field,
    web::{context::Context, messages::teach::LessonPlanText, params::Choice},
};

pub struct PlanSteps {
    pub text: LessonPlanText<'static>,
    /// Its buttons send `step`, counted from 1.
    pub form_action: FormAction,
    /// The step that the class is on, unless it has been set something else since.
    pub current: Option<usize>,
    /// The step after the last that the class reached, with its name.
    pub next: Option<(usize, &'static str)>,
}

impl PlanSteps {
    /// `None` if the class follows no plan. A step `opens` the "board" if it has one, or always
    /// stays on the "projector".
    pub fn new(ctx: &Context, class: &Class, opens: &str) -> Option<Self> {
        let (plan, index) = class.lesson_plan?;
        let text = ctx.t.lesson_plan(plan);
        let hidden = [(Field::Action, "step"), (Field::Plan, plan.name()), (Field::Open, opens)];
        let hidden = hidden.map(|(field, value)| (field, value.into())).into();
        Some(Self {
            form_action: FormAction::post_for_anyone(ctx.urls.class(class.code(), ""), hidden),
            current: plan.steps().get(index)?.is_same_as(class.activity()).then_some(index + 1),
            next: text.steps.get(index + 1).map(|&(name, _)| (index + 2, name)),
            text,
        })
    }
}
