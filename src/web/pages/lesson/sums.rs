//! An exercise in a sum of games, as far as the learner has got in it.

use super::{
    current::CurrentExercise,
    template::{Answered, ExerciseView, LARGEST_ANSWER, Question},
};
use crate::{
    coach::{
        chances::{Answer, AnyBoard, Chance},
        sum_exercise::{Aid, SumAttempt, SumExercise, Task},
    },
    field::Field,
    game::{
        notation::{read_sum_move, write_sum_moves},
        sum::{Part, Sum, SumGame, SumMove},
    },
    i18n::Messages,
    play::View,
    problem::{Problem, Reason},
    solver::sums,
    web::{
        components::{
            board::queen::Marks, game_screen::GameScreen, status::Status, sum_picture::SumPicture,
            sum_values::ValuesTable,
        },
        context::Context,
        params::{
            FromParams, RawParams,
            sum::{has_sum_move, sum_moves},
        },
    },
};

pub struct SumInPlay {
    current: CurrentExercise,
    exercise: &'static SumExercise,
    attempt: SumAttempt,
    /// The value that the learner has given, where they are asked for it.
    value: Option<u64>,
}

impl SumInPlay {
    pub fn read(
        raw: &RawParams,
        current: CurrentExercise,
        exercise: &'static SumExercise,
    ) -> Result<Self, Problem> {
        let mut attempt = SumAttempt::new(exercise);
        for mv in sum_moves(raw)? {
            if exercise.task == Task::FindValue || attempt.play(mv) != Ok(true) {
                return Err(raw.invalid(Field::Moves, Reason::NotAMove));
            }
        }
        if attempt.game.winner().is_some() && !current.may_be_won {
            attempt = SumAttempt::new(exercise);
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
        let about_start = |answer| Some(Chance { board: AnyBoard::Sum(start.clone()), answer });
        let (mut tried, mut is_won) = (None, false);
        let chance = match (self.exercise.task, self.current.chosen_side()) {
            (Task::FindValue, _) => {
                is_won = form.number(Field::Answer)? == sums::value(&start);
                about_start(Answer::Value { is_right: is_won })
            }
            (Task::ChooseAndWin, Some(side)) if !has_sum_move(form) => {
                about_start(Answer::Starter { wins: side == self.attempt.learner })
            }
            _ => {
                let mv = SumMove::parse(form)?;
                let chance = Chance::of_sum_move(self.attempt.game.position(), mv);
                tried = (!self.attempt.play(mv)?).then_some(mv);
                is_won = self.attempt.game.winner().is_some();
                chance
            }
        };
        let link = self.current.link(ctx, write_sum_moves(&self.attempt.learner_moves()));
        Ok(Answered {
            chance,
            is_won,
            link: link.with_some(Field::Tried, tried).with_some(Field::Answer, self.value),
        })
    }

    pub fn view(&self, ctx: &Context) -> ExerciseView {
        let is_asking = self.exercise.task == Task::ChooseAndWin
            && self.current.chosen_side() != Some(self.attempt.learner);
        let unplayed = SumGame::new(self.exercise.start());
        let game = if is_asking { &unplayed } else { &self.attempt.game };
        let (t, sum) = (ctx.t, game.position());
        let mut shown = ExerciseView {
            screen: GameScreen::of_sum(
                ctx,
                game,
                View::against_computer(self.attempt.learner),
                ctx.problem(),
            ),
            how: [t.sum_rules(game.start()), t.lesson_terms(t.games_rule())].join(" "),
            question: None,
            wrong: Vec::new(),
            worked: Vec::new(),
            table: None,
            facts: Vec::new(),
            is_won: game.winner().is_some(),
        };
        let prompt = t.lesson(self.current.lesson).prompts[self.current.step - 1];
        let tried = ctx.params().get(Field::Tried).and_then(read_sum_move);
        let mut has_erred = false;
        if self.exercise.task == Task::FindValue {
            self.ask_value(t, &mut shown, prompt);
        } else if is_asking {
            let status = &mut shown.screen.status;
            has_erred = self.current.starter.is_some();
            status
                .sentences
                .extend(has_erred.then(|| t.why_not_that_starter_in_sum(sum, self.exercise.aid)));
            status.sentences.push(prompt.into());
            (status.headline, shown.question) =
                (t.lesson_who_starts().into(), Some(Question::WhoStarts));
        } else if !shown.is_won {
            has_erred = tried.is_some_and(|mv| self.explain(t, &mut shown, sum, mv).is_some());
            if let (Aid::SafeUpTo(_), Some(&SumMove::Queen(square)), false) =
                (self.exercise.aid, self.attempt.learner_moves().last(), has_erred)
            {
                shown.screen.status.sentences.insert(0, t.queen_found_safe(t.square(square)));
            }
            let is_at_start =
                self.attempt.learner_moves().is_empty() && self.current.starter.is_none();
            shown.screen.status.sentences.extend(is_at_start.then(|| prompt.into()));
            let moves = write_sum_moves(&self.attempt.learner_moves());
            shown.screen.accept_moves(Some(self.current.move_form(ctx, moves)));
        }
        self.add_aids(t, &mut shown, sum, has_erred);
        shown
    }

    fn ask_value(&self, t: &Messages, shown: &mut ExerciseView, prompt: &str) {
        let (sum, status) = (self.exercise.start(), &mut shown.screen.status);
        let (value, reachable) =
            (sums::value(&sum), t.values_within_reach(&sums::reachable_values(&sum)));
        shown.is_won = self.value == Some(value) && self.current.may_be_won;
        if shown.is_won {
            *status = Status::new(vec![t.value_right(reachable, value)], t.puzzle_right());
            return;
        }
        status
            .sentences
            .extend(self.value.filter(|&it| it != value).map(|it| t.why_not_that_value(&sum, it)));
        status.sentences.push(prompt.into());
        (status.headline, shown.question) = (t.value_question().into(), Some(Question::Value));
        // The queen's board shows these too, but nothing else does.
        let left =
            |it: sums::ValuedMove| t.value_after(t.sum_move_offered(it.mv), t.xor_of(&it.left));
        shown.facts = sum.parts().into_iter().flat_map(sums::valued_moves).map(left).collect();
    }

    /// Shows how a losing move would go. `None` unless it is a legal move that loses.
    fn explain(
        &self,
        t: &Messages,
        shown: &mut ExerciseView,
        sum: &Sum,
        mv: SumMove,
    ) -> Option<()> {
        let after = sum.after(mv).ok()?;
        // The answer that leaves least is the easiest to see through.
        let replies = sums::winning_moves(&after).into_iter();
        let reply =
            replies.max_by_key(|it| it.part.size() - it.left[0].size() - it.left[1].size())?.mv;
        let status = &mut shown.screen.status;
        let reason = t.why_it_loses_in_sum(mv, &after, reply, self.exercise.aid);
        status.sentences = vec![reason, t.lesson_go_back().into(), t.sum_position(sum)];
        (status.headline, status.latest) = (t.lesson_try_again().into(), None);
        let pictures =
            [(after.clone(), t.picture_yours()), (after.after(reply).ok()?, t.picture_theirs())];
        shown.wrong = pictures
            .map(|(sum, caption)| SumPicture::new(t, &sum, caption.into()).to_string())
            .into();
        Some(())
    }

    /// Shows as much theory as the lesson has reached. A learner who has erred gets the table too.
    fn add_aids(&self, t: &'static Messages, shown: &mut ExerciseView, sum: &Sum, has_erred: bool) {
        let aid = self.exercise.aid;
        if let Some(queen) = shown.screen.board.queen() {
            queen.marks = match aid {
                Aid::SafeUpTo(most) => most.map_or(Marks::None, Marks::SafeUpTo),
                _ if shown.question == Some(Question::Value) => Marks::OtherValues,
                Aid::Values | Aid::Table => Marks::Values,
            };
            let safe = queen.safe_in_words().filter(|_| !shown.is_won);
            shown.screen.status.sentences.extend(safe);
        }
        if shown.is_won || self.exercise.task == Task::FindValue || matches!(aid, Aid::SafeUpTo(_))
        {
            return;
        }
        shown.table =
            (aid == Aid::Table || has_erred).then(|| ValuesTable::new(t, sum).to_string());
        shown.facts.extend(
            sum.queen.map(|it| {
                t.part_value(t.part_name(Part::Queen(it)), sums::value_of(Part::Queen(it)))
            }),
        );
        let longest = self.exercise.start().runs().into_iter().max().unwrap_or(0);
        let run = |count| t.run_value(count, sums::value_of(Part::Pins { first: 1, count }));
        shown.facts.extend((1..=longest).map(run));
        shown.facts.extend((!sum.rows.is_empty()).then(|| t.row_value().into()));
    }
}
