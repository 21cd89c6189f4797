//! Describes a game or a lesson plan to the teacher who has set it.

use crate::{
    app::{ActivityKind, LessonPlan},
    i18n::Messages,
    play::{First, Hints, Setup},
};

pub struct LessonPlanText<'a> {
    pub age: &'a str,
    pub title: &'a str,
    pub aim: &'a str,
    /// For each of the plan's steps: its name, and what the teacher does.
    pub steps: Vec<(&'a str, &'a str)>,
    /// A mistake to look out for.
    pub watch: &'a str,
}

impl Messages {
    /// Its rules and its board. Random rows are not named, since each game's will differ.
    pub fn setup_in_words(&self, setup: &Setup) -> Vec<String> {
        if setup.is_random {
            return vec![self.rules(setup.board.rules().counting_to(None))];
        }
        vec![self.rules_of(&setup.board), self.board_in_words(&setup.board)]
    }

    /// The game in a few lines.
    pub fn class_game(&self, setup: &Setup, activity: ActivityKind) -> Vec<String> {
        let mut lines = self.setup_in_words(setup);
        if activity == ActivityKind::Game {
            lines.insert(1, self.against(setup.opponent, false));
            lines.extend([
                self.teach_starter(setup.first == First::You),
                self.teach_hints(setup.hints == Hints::On),
            ]);
        }
        if activity == ActivityKind::Together {
            lines.insert(1, self.class_opponent(setup));
            lines.push(self.together_starter(setup.first == First::You));
        }
        lines
    }

    /// Whom the class plays on the projector.
    pub fn class_opponent(&self, setup: &Setup) -> String {
        match setup.opponent.level() {
            Some(_) => self.against(setup.opponent, false),
            None => self.together_teacher().into(),
        }
    }

    pub fn lesson_plan(&self, plan: LessonPlan) -> LessonPlanText<'_> {
        match plan {
            LessonPlan::Eight => LessonPlanText {
                age: self.plan_eight_age(),
                title: self.plan_eight_title(),
                aim: self.plan_eight_aim(),
                steps: vec![
                    (self.plan_eight_1(), self.plan_eight_1_how()),
                    (self.activity_pairs(), self.plan_eight_2_how()),
                    (self.plan_eight_3(), self.plan_eight_3_how()),
                    (self.plan_eight_4(), self.plan_eight_4_how()),
                    (self.plan_eight_5(), self.plan_eight_5_how()),
                ],
                watch: self.plan_eight_watch(),
            },
            LessonPlan::Eleven => LessonPlanText {
                age: self.plan_eleven_age(),
                title: self.plan_eleven_title(),
                aim: self.plan_eleven_aim(),
                steps: vec![
                    (self.plan_eleven_1(), self.plan_eleven_1_how()),
                    (self.activity_pairs(), self.plan_eleven_2_how()),
                    (self.plan_eleven_3(), self.plan_eleven_3_how()),
                    (self.plan_eleven_4(), self.plan_eleven_4_how()),
                    (self.plan_eleven_5(), self.plan_eleven_5_how()),
                ],
                watch: self.plan_eleven_watch(),
            },
            LessonPlan::Fourteen => LessonPlanText {
                age: self.plan_fourteen_age(),
                title: self.plan_fourteen_title(),
                aim: self.plan_fourteen_aim(),
                steps: vec![
                    (self.plan_fourteen_1(), self.plan_fourteen_1_how()),
                    (self.plan_fourteen_2(), self.plan_fourteen_2_how()),
                    (self.plan_fourteen_3(), self.plan_fourteen_3_how()),
                    (self.plan_fourteen_4(), self.plan_fourteen_4_how()),
                    (self.plan_fourteen_5(), self.plan_fourteen_5_how()),
                    (self.plan_fourteen_6(), self.plan_fourteen_6_how()),
                    (self.plan_fourteen_7(), self.plan_fourteen_7_how()),
                ],
                watch: self.plan_fourteen_watch(),
            },
        }
    }

    /// What the teacher should know before pupils play it.
    pub fn setup_warnings(&self, setup: &Setup) -> Vec<&str> {
        let is_lost = setup.opponent.level().is_some() && setup.is_lost();
        let warnings = [
            (setup.is_hopeless(), self.teach_cannot_win()),
            (is_lost && !setup.is_hopeless(), self.teach_needs_a_slip()),
            (setup.is_random, self.teach_random()),
        ];
        warnings.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect()
    }
}
