//! An exercise in Nim, as far as the learner has got in it.

use super::{
    current::CurrentExercise,
    pictures::{WrongMove, worked_example},
    template::{Answered, ExerciseView, Question},
};
use crate::{
    coach::{
        analysis::{Analysis, Phase},
        attempt::{Attempt, AttemptError},
        chances::Chance,
        curriculum::{Exercise, ExplanationStyle, Starter, Topic},
    },
    field::Field,
    game::{Game, Move, notation::write_moves},
    i18n::Messages,
    play::View,
    problem::{Problem, Reason},
    web::{
        components::{
            board::Board,
            explanation::BinaryTable,
            game_screen::GameScreen,
            status::{Status, recent_moves},
        },
        context::Context,
        params::{FromParams, RawParams},
    },
};

pub struct NimExercise {
    current: CurrentExercise,
    style: ExplanationStyle,
    asks_who_starts: bool,
    attempt: Attempt,
}

impl NimExercise {
    pub fn read(
        raw: &RawParams,
        current: CurrentExercise,
        style: ExplanationStyle,
        exercise: &Exercise,
    ) -> Result<Self, Problem> {
        let mut attempt = Attempt::new(exercise);
        for mv in raw.moves()? {
            attempt.play(mv).map_err(|_| raw.invalid(Field::Moves, Reason::NotAMove))?;
        }
        if attempt.game().is_over() && !current.may_be_won {
            attempt = Attempt::new(exercise);
        }
        Ok(Self { current, style, asks_who_starts: exercise.starter == Starter::Asked, attempt })
    }

    /// Takes the answer in a form: a move, or else who is to start.
    pub fn answer(mut self, ctx: &Context) -> Result<Answered, Problem> {
        let (form, game, mut tried) = (ctx.params(), self.attempt.game(), None);
        let chance =
            match self.current.chosen_side().filter(|_| self.asks_who_starts && !form.has_move()) {
                Some(side) => Some(Chance::of_starter(game, side)),
                None => {
                    let mv = Move::parse(form)?;
                    let chance = Chance::of_move(game, mv);
                    match self.attempt.play(mv) {
                        Ok(()) => {}
                        Err(AttemptError::Losing) => tried = Some(mv),
                        Err(AttemptError::Illegal(illegal)) => return Err(illegal.into()),
                    }
                    chance
                }
            };
        let link = self.current.link(ctx, self.moves()).with_some(Field::Tried, tried);
        Ok(Answered { chance, is_won: self.attempt.game().is_over(), link })
    }

    pub fn view(&self, ctx: &Context) -> ExerciseView {
        let (t, attempt, is_asking) = (ctx.t, &self.attempt, self.is_asking());
        let unplayed = Game::new(attempt.game().start().clone(), attempt.game().rules());
        let game = if is_asking { &unplayed } else { attempt.game() };
        let (view, is_won) = (View::against_computer(attempt.learner()), game.is_over());
        let analysis = Analysis::new(game.position(), game.rules());
        let tried = ctx.params().stick(Field::Tried).ok().filter(|_| !is_asking);
        let wrong = tried.and_then(|mv| WrongMove::new(t, game, mv, self.style));

        let mut screen =
            GameScreen::of_game(ctx, game, view, &recent_moves(game, view), ctx.problem());
        add_guidance(t, &mut screen.status, self, &analysis, wrong.as_ref());
        screen.accept_moves(
            (!is_asking && !is_won).then(|| self.current.move_form(ctx, self.moves())),
        );
        add_marks(&mut screen.board, self, &analysis);
        let has_worked_example = matches!(self.current.lesson.topic, Topic::Balance | Topic::Cover);
        ExerciseView {
            how: t.lesson_terms(&screen.rules),
            screen,
            question: is_asking.then_some(Question::WhoStarts),
            wrong: wrong
                .iter()
                .flat_map(|wrong| &wrong.pictures)
                .map(ToString::to_string)
                .collect(),
            worked: if has_worked_example { worked_example(t) } else { Vec::new() },
            table: (self.style == ExplanationStyle::Binary && !is_won)
                .then(|| BinaryTable::new(t, &analysis).without_nim_sum().to_string()),
            facts: Vec::new(),
            is_won,
        }
    }

    /// Whether the learner has yet to say, rightly, who should start.
    fn is_asking(&self) -> bool {
        self.asks_who_starts && self.current.chosen_side() != Some(self.attempt.learner())
    }

    fn moves(&self) -> String {
        write_moves(self.attempt.learner_moves().into_iter())
    }
}

/// Adds what the learner is asked, or why their last answer was wrong.
fn add_guidance(
    t: &Messages,
    status: &mut Status,
    exercise: &NimExercise,
    analysis: &Analysis,
    wrong: Option<&WrongMove>,
) {
    let &NimExercise {
        current: CurrentExercise { lesson, step, starter, .. },
        style,
        ref attempt,
        ..
    } = exercise;
    let is_at_start =
        attempt.learner_moves().is_empty() && (exercise.is_asking() || starter.is_none());
    let mut prompt = is_at_start.then(|| t.lesson(lesson).prompts[step - 1]);
    // These lessons change the rule from one board to the next.
    if is_at_start && style >= ExplanationStyle::Row {
        status.sentences.insert(0, t.rules(analysis.rules) + ".");
    }
    if exercise.is_asking() {
        status.sentences.extend(starter.map(|_| t.why_not_that_starter(analysis)));
        status.headline = t.lesson_who_starts().into();
    } else if let Some(wrong) = wrong {
        let rows = t.position(&analysis.position, analysis.rules);
        status.sentences = vec![wrong.reason.clone(), t.lesson_go_back().into(), rows];
        (status.headline, status.latest) = (t.lesson_try_again().into(), None);
        prompt.get_or_insert(t.reminder(style, analysis.rules));
    } else if style == ExplanationStyle::Balance
        && analysis.phase == Phase::Xor
        && !attempt.game().is_over()
    {
        status.sentences.push(t.lesson_unpaired(t.odd_columns(analysis.nim_sum)));
    }
    if style == ExplanationStyle::Safe && !attempt.game().is_over() {
        status.sentences.extend(t.traps(&Vec::from_iter(analysis.safe()), analysis.rules));
    }
    status.sentences.extend(prompt.map(String::from));
}

/// Marks the board with as much theory as the lesson has reached.
fn add_marks(board: &mut Board, exercise: &NimExercise, analysis: &Analysis) {
    let chose_wrongly = exercise.is_asking() && exercise.current.starter.is_some();
    match exercise.style {
        ExplanationStyle::Sticks | ExplanationStyle::Row => {}
        ExplanationStyle::Safe => board.mark_safe_numbers(analysis),
        ExplanationStyle::Groups if !chose_wrongly => board.show_groups(0),
        ExplanationStyle::Groups | ExplanationStyle::Balance | ExplanationStyle::Binary => {
            board.show_groups(analysis.nim_sum);
        }
    }
}
