//! Setting and marking puzzles.

use time::Date;

use super::hint::solution;
use crate::coach::{
    analysis::Analysis,
    puzzle::{Answer, Grade},
};

pub const QUESTION: &str = "Find the winning move, or say that there is none.";
pub const YOUR_MOVE: &str = "Your move.";

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Easy",
        Grade::Medium => "Medium",
        Grade::Hard => "Hard",
    }
}

pub fn of_the_day(day: Date) -> String {
    format!("Puzzle for {} {}", day.day(), day.month())
}

pub fn numbered(seed: u64) -> String {
    format!("Puzzle {seed}")
}

pub fn mark(right: bool) -> &'static str {
    if right { "Correct!" } else { "Not this time." }
}

pub fn comment(answer: Answer, right: bool, hint: &Analysis) -> String {
    match (answer, right) {
        (Some(mv), true) => format!("Taking {} from row {} wins.", mv.take, mv.row),
        (Some(mv), false) => {
            format!("Taking {} from row {} loses. {}", mv.take, mv.row, solution(hint))
        }
        (None, true) => "Every move loses against best play.".into(),
        (None, false) => format!("There is a way to win. {}", solution(hint)),
    }
}
