//! The text of puzzles and of the challenge.

use crate::{
    coach::{
        challenge::Run,
        puzzle::{Answer, Grade, Puzzle},
    },
    game::{AnyBoard, Rules},
    i18n::Messages,
    timestamp::Timestamp,
};

impl Messages {
    /// Today's and yesterday's runs are named by their dates.
    pub fn challenge_name(&self, run: &Run, now: Timestamp) -> String {
        let name = match self.date_of(run.seed, now) {
            Some(date) => self.challenge_of_day(date),
            None => self.challenge_numbered(run.seed.to_string()),
        };
        match run.limit() {
            Some(limit) => self.challenge_on_one_row(name, limit.get()),
            None => name,
        }
    }

    /// The day's own puzzle is the one with the default difficulty and rules, so any other names
    /// them.
    pub fn puzzle_name(&self, puzzle: Puzzle, now: Timestamp) -> String {
        let name = self.puzzle_day_or_number(puzzle.seed, now);
        let grade = (puzzle.grade != Grade::default()).then(|| self.grade(puzzle.grade).into());
        let rules = (puzzle.rules != Rules::NORMAL).then(|| self.rules(puzzle.rules));
        [name].into_iter().chain(grade).chain(rules).collect::<Vec<_>>().join(" · ")
    }

    pub fn puzzle_day_or_number(&self, seed: u64, now: Timestamp) -> String {
        match self.date_of(seed, now) {
            Some(date) => self.puzzle_of_day(date),
            None => self.puzzle_numbered(seed.to_string()),
        }
    }

    fn date_of(&self, seed: u64, now: Timestamp) -> Option<String> {
        let day = now.day_of(seed)?;
        let date = self.day_and_month(day.day(), day.month());
        Some(if day.year() == now.year() { date } else { self.date_in_year(date, day.year()) })
    }

    pub fn comment(&self, answer: Answer, is_right: bool, board: &AnyBoard) -> Vec<String> {
        let verdict = match (answer, is_right, board.lone_row()) {
            (Some(mv), true, None) => self.puzzle_move_wins(mv.take, mv.row),
            (Some(mv), false, None) => self.puzzle_move_loses(mv.take, mv.row),
            (Some(mv), true, Some(_)) => self.sum_wins_by(self.move_offered(board, mv.into())),
            (Some(mv), false, Some(_)) => self.sum_tried(self.move_offered(board, mv.into())),
            (None, true, _) => self.puzzle_all_lose().into(),
            (None, false, _) => self.puzzle_one_wins().into(),
        };
        [verdict].into_iter().chain((!is_right).then(|| self.solution(board))).collect()
    }
}
