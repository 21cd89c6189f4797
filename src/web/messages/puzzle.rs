//! The comment on a puzzle's answer.

use crate::{
    coach::{analysis::Analysis, puzzle::Answer},
    i18n::Messages,
};

impl Messages {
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
