//! The exercise that an address names.

use crate::{
    coach::{curriculum::Lesson, progress::Progress},
    field::Field,
    game::Side,
    play::First,
    problem::Problem,
    web::{
        components::form::FormAction,
        context::Context,
        params::{Choice, FromParams, RawParams},
        urls::Link,
    },
};

/// `step` is read with the lesson, which decides its range, and the moves with the exercise.
pub struct Params {
    starter: Option<First>,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.accept(&[Field::Step, Field::Moves, Field::Hints]);
        Ok(Self { starter: raw.optional_choice(Field::First)? })
    }
}

#[derive(Clone, Copy)]
pub struct CurrentExercise {
    pub track: &'static [Lesson],
    /// The lesson's index in its track.
    pub index: usize,
    pub lesson: &'static Lesson,
    /// The exercise's number in the lesson, counted from 1.
    pub step: usize,
    /// Who the learner says should start, where they are asked.
    pub starter: Option<First>,
    /// False if an address that shows the exercise as won is someone else's, or is from before
    /// "Forget me".
    pub may_be_won: bool,
}

impl CurrentExercise {
    pub fn new(
        ctx: &Context,
        (track, index): (&'static [Lesson], usize),
        Params { starter }: Params,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let lesson = &track[index];
        let step = match ctx.params().within(Field::Step, 1..=lesson.exercises.len() as u64)? {
            Some(step) => step as usize,
            None => progress.remaining(lesson).first().copied().unwrap_or(1),
        };
        let may_be_won = progress.has_won(lesson, step) || ctx.refuses_cookies();
        Ok(Self { track, index, lesson, step, starter, may_be_won })
    }

    /// The side that the learner has chosen.
    pub fn chosen_side(self) -> Option<Side> {
        self.starter.map(|starter| if starter == First::You { Side::First } else { Side::Second })
    }

    /// The address of this exercise after the learner's `moves`.
    pub fn link(self, ctx: &Context, moves: String) -> Link {
        ctx.urls.lesson(self.lesson).with_all(self.fields(moves))
    }

    /// The form for the move after those.
    pub fn move_form(self, ctx: &Context, moves: String) -> FormAction {
        FormAction::post(ctx, ctx.urls.lesson(self.lesson), self.fields(moves).collect())
    }

    /// The form for a question that comes before any move.
    pub fn question_form(self, ctx: &Context) -> FormAction {
        FormAction::post(
            ctx,
            ctx.urls.lesson(self.lesson),
            vec![(Field::Step, self.step.to_string())],
        )
    }

    fn fields(self, moves: String) -> impl Iterator<Item = (Field, String)> {
        [(Field::Step, self.step.to_string())]
            .into_iter()
            .chain(self.starter.map(|starter| (Field::First, starter.name().into())))
            .chain([(Field::Moves, moves)])
    }
}
