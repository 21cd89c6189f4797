//! An exercise, as far as the learner has got in it.

use super::{
    current::CurrentExercise,
    nim_guidance, sum_guidance,
    view::{Answered, ExerciseView, LARGEST_ANSWER, Question, Situation},
};
use crate::{
    coach::{
        analysis::Analysis,
        attempt::Attempt,
        chances::{Chance, Reply},
        exercise::{Exercise, Guidance, Task},
    },
    field::Field,
    game::{AnyBoard, AnyGame, AnyMove, notation::write_moves},
    play::View,
    problem::{Problem, Reason},
    web::{
        components::{game_screen::GameScreen, status::recent_moves},
        context::Context,
        params::{FromParams, RawParams},
    },
};

pub struct ExerciseInPlay {
    current: CurrentExercise,
    exercise: &'static Exercise,
    attempt: Attempt,
    /// The value that the learner has given, where they are asked for it.
    value: Option<u64>,
}

impl ExerciseInPlay {
    pub fn read(raw: &RawParams, current: CurrentExercise) -> Result<Self, Problem> {
        let exercise = &current.lesson.exercises[current.step - 1];
        let mut attempt = Attempt::new(exercise);
        for mv in raw.moves()? {
            if exercise.task == Task::FindValue || attempt.play(mv) != Ok(true) {
                return Err(raw.invalid(Field::Moves, Reason::NotAMove));
            }
        }
        if attempt.game().is_over() && !current.may_be_won {
            attempt = Attempt::new(exercise);
        }
        Ok(Self {
            current,
            exercise,
            attempt,
            value: raw.within(Field::Answer, 0..=LARGEST_ANSWER)?,
        })
    }

    /// Takes the answer in a form: a value, who is to start, or a move.
    pub fn answer(mut self, ctx: &Context) -> Result<Answered, Problem> {
        let (form, start) = (ctx.params(), self.exercise.start());
        let (mut tried, mut is_won) = (None, false);
        let chance = match (self.exercise.task, self.current.chosen_side()) {
            (Task::FindValue, _) => {
                let chance =
                    Chance { board: start, reply: Reply::Value(form.number(Field::Answer)?) };
                is_won = chance.is_found();
                Some(chance)
            }
            (Task::ChooseAndWin, Some(side)) if !form.has_move() => {
                Some(Chance::of_starter(&start, side))
            }
            _ => {
                let mv = AnyMove::parse(form)?;
                let chance = Chance::of_move(self.attempt.game().board(), mv);
                tried = (!self.attempt.play(mv)?).then_some(mv);
                is_won = self.attempt.game().is_over();
                chance
            }
        };
        let link = self.current.link(ctx, self.moves());
        let link = link.with_some(Field::Tried, tried).with_some(Field::Answer, self.value);
        Ok(Answered { chance, is_won, link })
    }

    pub fn view(&self, ctx: &Context) -> ExerciseView {
        let Self { current, exercise, ref attempt, value } = *self;
        let unplayed = AnyGame::new(exercise.start());
        let has_value = value == Some(unplayed.start().nim_sum()) && current.may_be_won;
        let question = match exercise.task {
            Task::ChooseAndWin if current.chosen_side() != Some(attempt.learner()) => {
                Some(Question::WhoStarts)
            }
            Task::FindValue if !has_value => Some(Question::Value),
            _ => None,
        };
        let game = if question.is_some() { &unplayed } else { attempt.game() };
        let is_won = game.is_over() || exercise.task == Task::FindValue && has_value;
        let view = View::against_computer(attempt.learner());
        let mut screen =
            GameScreen::of_game(ctx, game, view, &recent_moves(game, view), ctx.problem());
        let is_to_move = question.is_none() && !is_won;
        screen.accept_moves(is_to_move.then(|| current.move_form(ctx, self.moves())));

        let last_move = attempt.learner_moves().next_back();
        let is_at_start = question.is_some() || last_move.is_none() && current.starter.is_none();
        let situation = Situation {
            lesson: current.lesson,
            exercise,
            prompt: is_at_start.then(|| ctx.t.lesson(current.lesson).prompts[current.step - 1]),
            last_move,
            tried: ctx.params().button(Field::Tried).ok().filter(|_| is_to_move),
            chose_wrongly: question == Some(Question::WhoStarts) && current.starter.is_some(),
            value,
        };
        let mut shown = ExerciseView::new(screen, question, is_won);
        match (exercise.guidance, game.board()) {
            (Guidance::Nim(style), AnyBoard::Nim(position, rules)) => {
                nim_guidance::add(
                    ctx.t,
                    &mut shown,
                    &situation,
                    &Analysis::new(position, *rules),
                    style,
                );
            }
            (Guidance::Sum(aid), AnyBoard::Sum(sum)) => {
                sum_guidance::add(ctx.t, &mut shown, &situation, sum, aid)
            }
            _ => unreachable!("an exercise's guidance decides its kind of board"),
        }
        if question == Some(Question::WhoStarts) {
            shown.screen.status.headline = ctx.t.lesson_who_starts().into();
        }
        shown
    }

    fn moves(&self) -> String {
        write_moves(self.attempt.learner_moves())
    }
}
