//! The text of puzzles and of the challenge.

use crate::{
    coach::{analysis::Analysis, day::Clock, puzzle::Answer},
    i18n::Messages,
};

impl Messages {
    /// Today's and yesterday's runs are named by their dates.
    pub fn challenge_name(&self, seed: u64, now: Clock) -> String {
        match [now, now.days_ago(1)].into_iter().find(|day| day.date_number() == seed) {
            Some(day) => self.challenge_of_day(self.day_and_month(day.day(), day.month())),
            None => self.challenge_numbered(seed.to_string()),
        }
    }

    pub fn comment(&self, answer: Answer, is_right: bool, analysis: &Analysis) -> Vec<String> {
        match (answer, is_right) {
            (Some(mv), true) => vec![self.puzzle_move_wins(mv.take, mv.row)],
            (Some(mv), false) => {
                vec![self.puzzle_move_loses(mv.take, mv.row), self.solution(analysis)]
            }
            (None, true) => vec![self.puzzle_all_lose().into()],
            (None, false) => vec![self.puzzle_one_wins().into(), self.solution(analysis)],
        }
    }
}
