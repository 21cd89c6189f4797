//! The exercise that an address names, and how far the learner has got in it.

use crate::{
    coach::{
        attempt::{Attempt, AttemptError},
        chances::Chance,
        curriculum::{Lesson, Starter},
        progress::Progress,
    },
    game::{Move, Side, notation::write_moves},
    play::First,
    web::{
        context::Context,
        error::AppError,
        params::{Choice, Field, FormError, FromParams, RawParams, Reason},
        urls::Link,
    },
};

/// `step` is read with the lesson, which decides its range.
pub struct Params {
    moves: Vec<Move>,
    starter: Option<First>,
    tried: Option<Move>,
}

impl FromParams for Params {
    const FIELDS: &[Field] = &[
        Field::Step,
        Field::First,
        Field::Moves,
        Field::Move,
        Field::Row,
        Field::Take,
        Field::Tried,
    ];
    const UNSUPPORTED: &[Field] = &[Field::Rows, Field::Rule, Field::Limit, Field::Takes];

    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        Ok(Self {
            moves: raw.moves()?,
            starter: raw.optional_choice(Field::First)?,
            tried: raw.stick(Field::Tried).ok(),
        })
    }
}

pub struct CurrentExercise {
    pub track: &'static [Lesson],
    /// The lesson's index in its track.
    pub index: usize,
    pub lesson: &'static Lesson,
    /// The exercise's number in the lesson, counted from 1.
    pub step: usize,
    pub attempt: Attempt,
    /// Who the learner says should start, where they are asked.
    pub starter: Option<First>,
    /// A losing move that has just been tried, and was not played.
    pub tried: Option<Move>,
}

impl CurrentExercise {
    pub fn find(
        ctx: &Context,
        (track, index): (&'static [Lesson], usize),
        params: Params,
        progress: &Progress,
    ) -> Result<Self, AppError> {
        let raw = ctx.params();
        let lesson = &track[index];
        let step = match raw.within(Field::Step, 1..=lesson.exercises.len() as u64)? {
            Some(step) => step as usize,
            None => progress.remaining(lesson).first().copied().unwrap_or(1),
        };
        let mut attempt = Attempt::new(&lesson.exercises[step - 1]);
        for mv in params.moves {
            attempt.play(mv).map_err(|_| raw.invalid(Field::Moves, Reason::NotAMove))?;
        }
        // Someone else's address, or one from before "Forget me", must not claim a win.
        if attempt.game().is_over() && !progress.has_won(lesson, step) && !ctx.refuses_cookies() {
            attempt = Attempt::new(&lesson.exercises[step - 1]);
        }
        Ok(Self {
            track,
            index,
            lesson,
            step,
            attempt,
            starter: params.starter,
            tried: params.tried,
        })
    }

    /// Takes the answer in a form: a move, or else who is to start. Returns it as a chance, if it was one.
    pub fn answer(&mut self, form: &RawParams) -> Result<Option<Chance>, FormError> {
        let is_asked = self.lesson.exercises[self.step - 1].starter == Starter::Asked;
        if let Some(starter) = self.starter.filter(|_| is_asked && !form.has_move()) {
            let side = if starter == First::You { Side::First } else { Side::Second };
            return Ok(Some(Chance::of_starter(self.attempt.game(), side)));
        }
        let mv = Move::parse(form)?;
        let chance = Chance::of_move(self.attempt.game(), mv);
        self.tried = match self.attempt.play(mv) {
            Ok(()) => None,
            Err(AttemptError::Losing) => Some(mv),
            Err(AttemptError::Illegal(illegal)) => return Err(illegal.into()),
        };
        Ok(chance)
    }

    /// Whether the learner has yet to say, rightly, who should start.
    pub fn is_asking(&self) -> bool {
        let right =
            if self.attempt.learner() == Side::First { First::You } else { First::Computer };
        self.lesson.exercises[self.step - 1].starter == Starter::Asked
            && self.starter != Some(right)
    }

    /// The fields that lead back to this state.
    pub fn fields(&self) -> impl Iterator<Item = (Field, String)> {
        [(Field::Step, self.step.to_string())]
            .into_iter()
            .chain(self.starter.map(|starter| (Field::First, starter.name().into())))
            .chain([(Field::Moves, write_moves(self.attempt.learner_moves().into_iter()))])
    }

    pub fn url(&self, ctx: &Context) -> Link {
        ctx.urls.lesson(self.lesson).with_all(self.fields()).with_some(Field::Tried, self.tried)
    }
}
