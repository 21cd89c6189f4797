//! Each lesson's words, and answering a learner in no more theory than the lesson has reached.

use crate::{
    coach::{
        analysis::Analysis,
        ladder::{Lens, Lesson, Topic},
        lessons::{Refutation, Shape},
    },
    game::{Move, Rule},
    words::Words,
};

pub struct LessonText<'a> {
    pub title: &'a str,
    /// Sets the scene without giving the idea away.
    pub intro: &'a str,
    /// One for each exercise.
    pub prompts: Vec<&'a str>,
    /// Names the idea, once the learner has found it.
    pub idea: &'a str,
}

impl Words {
    pub fn lesson(&self, lesson: &Lesson) -> LessonText<'_> {
        let text = |title, intro, prompts, idea| LessonText { title, intro, prompts, idea };
        match lesson.topic {
            Topic::OneRow => text(
                self.one_row_title(),
                self.one_row_intro(),
                vec![self.one_row_prompt_1(), self.one_row_prompt_2()],
                self.one_row_idea(),
            ),
            Topic::TwoRows => text(
                self.two_rows_title(),
                self.two_rows_intro(),
                vec![self.two_rows_prompt_1(), self.two_rows_prompt_2()],
                self.two_rows_idea(),
            ),
            Topic::Pairs => text(
                self.pairs_title(),
                self.pairs_intro(),
                vec![self.pairs_prompt_1(), self.pairs_prompt_2()],
                self.pairs_idea(),
            ),
            Topic::ThreeRows => text(
                self.three_rows_title(),
                self.three_rows_intro(),
                vec![self.three_rows_prompt_1(), self.three_rows_prompt_2()],
                self.three_rows_idea(),
            ),
            Topic::Groups => text(
                self.groups_title(),
                self.groups_intro(),
                vec![self.groups_prompt_1(), self.groups_prompt_2()],
                self.groups_idea(),
            ),
            Topic::Balance => text(
                self.balance_title(),
                self.balance_intro(),
                vec![self.balance_prompt_1(), self.balance_prompt_2()],
                self.balance_idea(),
            ),
            Topic::Binary => text(
                self.binary_title(),
                self.binary_intro(),
                vec![self.binary_prompt_1(), self.binary_prompt_2()],
                self.binary_idea(),
            ),
            Topic::Misere => text(
                self.misere_title(),
                self.misere_intro(),
                vec![self.misere_prompt_1(), self.misere_prompt_2()],
                self.misere_idea(),
            ),
            Topic::Marienbad => text(
                self.marienbad_title(),
                self.marienbad_intro(),
                vec![self.marienbad_prompt_1(), self.marienbad_prompt_2()],
                self.marienbad_idea(),
            ),
        }
    }

    pub fn why_it_loses(
        &self,
        Move { take, row }: Move,
        after: &Analysis,
        refutation: Option<Refutation>,
        lens: Lens,
    ) -> String {
        let Some(Refutation { reply, left, shape }) = refutation else {
            return self.wrong_last(take, row);
        };
        let (left, sizes) = (self.all_of(left.rows()), self.odd_columns(after.nim_sum));
        match (shape, lens) {
            (Shape::Empty, _) => self.wrong_empty(take, row, reply.take, reply.row),
            (Shape::Singles, _) => self.wrong_singles(take, row, reply.take, reply.row, left),
            (_, Lens::Binary) => self.wrong_binary(take, row, reply.take, reply.row, sizes),
            // Copying to the end would lose in misère, so there the reason is always the groups.
            _ if shape == Shape::Other
                || lens != Lens::Sticks
                || after.rules.rule() == Rule::Misere =>
            {
                self.wrong_groups(take, row, reply.take, reply.row, sizes)
            }
            (Shape::OneTwoThree, _) => {
                self.wrong_one_two_three(take, row, reply.take, reply.row, left)
            }
            _ => self.wrong_pairs(take, row, reply.take, reply.row, left),
        }
    }

    pub fn lesson_standing(&self, won: usize, exercises: usize) -> String {
        match won {
            0 => self.learn_unstarted(exercises),
            _ if won == exercises => self.learn_done().into(),
            _ => self.learn_started(won, exercises),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{coach::ladder::LADDER, words::Words};

    #[test]
    fn every_exercise_has_its_prompt() {
        for lesson in LADDER {
            assert_eq!(
                Words::english().lesson(lesson).prompts.len(),
                lesson.exercises.len(),
                "{}",
                lesson.name
            );
        }
    }
}
