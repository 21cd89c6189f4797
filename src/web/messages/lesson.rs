//! Each lesson's text. A wrong move is explained with no more theory than the lesson has reached.

use crate::{
    coach::{
        analysis::Analysis,
        curriculum::{Lesson, Topic},
        exercise::ExplanationStyle,
        shape::Shape,
    },
    game::{AnyBoard, Move, Rule, Rules},
    i18n::Messages,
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

impl Messages {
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
            Topic::Cover => text(
                self.cover_title(),
                self.cover_intro(),
                vec![self.cover_prompt_1(), self.cover_prompt_2()],
                self.cover_idea(),
            ),
            Topic::Eights => text(
                self.eights_title(),
                self.eights_intro(),
                vec![self.eights_prompt_1(), self.eights_prompt_2()],
                self.eights_idea(),
            ),
            Topic::FirstOrSecond => text(
                self.first_or_second_title(),
                self.first_or_second_intro(),
                vec![
                    self.first_or_second_prompt_1(),
                    self.first_or_second_prompt_2(),
                    self.first_or_second_prompt_3(),
                ],
                self.first_or_second_idea(),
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
            Topic::Trap => text(
                self.trap_title(),
                self.trap_intro(),
                vec![self.trap_prompt_1(), self.trap_prompt_2(), self.trap_prompt_3()],
                self.trap_idea(),
            ),
            Topic::Backwards => text(
                self.backwards_title(),
                self.backwards_intro(),
                vec![self.backwards_prompt_1(), self.backwards_prompt_2()],
                self.backwards_idea(),
            ),
            Topic::WhoStarts => text(
                self.who_starts_title(),
                self.who_starts_intro(),
                vec![self.who_starts_prompt_1(), self.who_starts_prompt_2()],
                self.who_starts_idea(),
            ),
            Topic::NewLimit => text(
                self.new_limit_title(),
                self.new_limit_intro(),
                vec![
                    self.new_limit_prompt_1(),
                    self.new_limit_prompt_2(),
                    self.new_limit_prompt_3(),
                ],
                self.new_limit_idea(),
            ),
            Topic::LastLoses => text(
                self.last_loses_title(),
                self.last_loses_intro(),
                vec![
                    self.last_loses_prompt_1(),
                    self.last_loses_prompt_2(),
                    self.last_loses_prompt_3(),
                ],
                self.last_loses_idea(),
            ),
            Topic::Race => text(
                self.race_title(),
                self.race_intro(),
                vec![self.race_prompt_1(), self.race_prompt_2()],
                self.race_idea(),
            ),
            Topic::Queen => text(
                self.games_queen(),
                self.queen_intro(),
                vec![self.queen_prompt_1(), self.queen_prompt_2(), self.queen_prompt_3()],
                self.queen_idea(),
            ),
            Topic::SafeSquares => text(
                self.safe_squares_title(),
                self.safe_squares_intro(),
                vec![
                    self.safe_squares_prompt_1(),
                    self.safe_squares_prompt_2(),
                    self.safe_squares_prompt_3(),
                ],
                self.safe_squares_idea(),
            ),
            Topic::Values => text(
                self.values_title(),
                self.values_intro(),
                vec![
                    self.values_prompt_1(),
                    self.values_prompt_2(),
                    self.values_prompt_3(),
                    self.values_prompt_4(),
                    self.values_prompt_5(),
                ],
                self.values_idea(),
            ),
            Topic::LikeARow => text(
                self.like_a_row_title(),
                self.like_a_row_intro(),
                vec![
                    self.like_a_row_prompt_1(),
                    self.like_a_row_prompt_2(),
                    self.like_a_row_prompt_3(),
                ],
                self.like_a_row_idea(),
            ),
            Topic::Pins => text(
                self.pins_title(),
                self.pins_intro(),
                vec![
                    self.pins_prompt_1(),
                    self.pins_prompt_2(),
                    self.pins_prompt_3(),
                    self.pins_prompt_4(),
                ],
                self.pins_idea(),
            ),
            Topic::Sums => text(
                self.sums_title(),
                self.sums_intro(),
                vec![self.sums_prompt_1(), self.sums_prompt_2(), self.sums_prompt_3()],
                self.sums_idea(),
            ),
        }
    }

    /// `after` is what the move leaves, and `reply` the computer's answer, unless it has won
    /// already.
    pub fn why_it_loses(
        &self,
        Move { take, row }: Move,
        after: &Analysis,
        reply: Option<Move>,
        style: ExplanationStyle,
    ) -> String {
        let Some(reply) = reply else { return self.wrong_last(take) };
        let left = after.position.after_legal(reply);
        if matches!(style, ExplanationStyle::Row | ExplanationStyle::Safe) {
            let (mine, theirs) = (after.position.total(), left.total());
            return match (after.rules.total(mine), after.rules.total(theirs)) {
                (Some(mine), Some(theirs)) => self.wrong_count(mine, theirs, left.is_over()),
                _ => self.wrong_row(take, mine, reply.take, theirs),
            };
        }
        let sizes = self.odd_columns(after.nim_sum);
        let why = match style {
            _ if !style.uses_groups_for(Shape::of(&AnyBoard::Nim(left, after.rules))) => {
                self.reason(&after.board(), Some(reply.into()))
            }
            ExplanationStyle::Binary => self.wrong_binary(sizes),
            _ => self.wrong_groups(sizes),
        };
        [self.wrong_move(take, row, reply.take, reply.row), why].join(" ")
    }

    /// Why the learner has chosen the wrong side to start from `start`.
    pub fn why_not_that_starter(&self, start: &Analysis) -> String {
        match start.position.lone_row() {
            Some(sticks) => self.wrong_starter(!start.mover_wins, sticks),
            None if start.mover_wins => self.wrong_second(self.odd_columns(start.nim_sum)),
            None => self.wrong_first().into(),
        }
    }

    /// Replaces the exercise's prompt, which is only about the first move.
    pub fn reminder(&self, style: ExplanationStyle, rules: Rules) -> &str {
        match style {
            ExplanationStyle::Row | ExplanationStyle::Safe => self.remind_trap(),
            _ if rules.rule() == Rule::Misere => self.remind_ahead(),
            ExplanationStyle::Sticks => self.remind_ahead(),
            ExplanationStyle::Groups | ExplanationStyle::Balance => self.remind_groups(),
            ExplanationStyle::Binary => self.remind_columns(),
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
    use crate::{coach::curriculum::TRACKS, i18n::Messages};

    #[test]
    fn every_exercise_has_its_prompt() {
        for lesson in TRACKS.into_iter().flatten() {
            assert_eq!(
                Messages::english().lesson(lesson).prompts.len(),
                lesson.exercises.len(),
                "{}",
                lesson.name
            );
        }
    }
}
