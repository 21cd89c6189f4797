//! How well a learner understands, judged by the turns on which understanding made a difference.

use strum::{IntoStaticStr, VariantArray};

use crate::game::{AnyBoard, AnyMove, Side, sum::Sum};

/// The state is judged by so many of the latest chances. On seven sticks a guesser finds half of them,
/// and so finds all seven once in 128 times.
pub const LATEST: u32 = 7;

/// A turn on which some moves win and some do not, a choice of who starts, or a question.
#[derive(Clone, Debug)]
pub struct Chance {
    pub board: AnyBoard,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Move {
        wins: bool,
    },
    Starter {
        wins: bool,
    },
    /// To "What is this position's value?"
    Value {
        is_right: bool,
    },
    /// The learner looked at the hint first.
    Hint,
}

/// A count of chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chances {
    pub count: u32,
    pub found: u32,
    /// A bit for each of the latest, set if it was missed. The lowest is the last.
    pub misses: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Understanding {
    /// There has been no chance yet.
    Idle,
    Working,
    /// Most of the latest chances were missed.
    Stuck,
    /// All of them were found.
    Secure,
}

impl Chance {
    /// `None` if every move wins, or none does.
    pub fn of_move(board: &AnyBoard, mv: AnyMove) -> Option<Self> {
        let winning = board.winning_moves();
        let answer = Answer::Move { wins: winning.contains(&mv) };
        (1..board.moves().len())
            .contains(&winning.len())
            .then(|| Self { board: board.clone(), answer })
    }

    pub fn of_hint(board: &AnyBoard) -> Option<Self> {
        Some(Self { answer: Answer::Hint, ..Self::of_move(board, *board.moves().first()?)? })
    }

    /// The learner has chosen to play this `side`.
    pub fn of_starter(start: &AnyBoard, side: Side) -> Self {
        let wins = start.mover_wins() == (side == Side::First);
        Self { board: start.clone(), answer: Answer::Starter { wins } }
    }

    pub fn is_found(&self) -> bool {
        matches!(
            self.answer,
            Answer::Move { wins: true }
                | Answer::Starter { wins: true }
                | Answer::Value { is_right: true }
        )
    }

    /// The same for every answer to one question. Its hash is stored, so this text must never change.
    pub fn question(&self) -> String {
        let is_about_starter = matches!(self.answer, Answer::Starter { .. });
        match &self.board {
            AnyBoard::Nim(position, _) => format!("{position} {is_about_starter}"),
            AnyBoard::Sum(Sum { pins, queen, rows }) => {
                let (pins, rows) = (listed(pins), listed(rows));
                let queen = queen.map_or("None".into(), |it| {
                    format!("Some(Square {{ across: {}, up: {} }})", it.across, it.up)
                });
                format!(
                    "Sum {{ pins: [{pins}], queen: {queen}, rows: [{rows}] }} {is_about_starter}"
                )
            }
        }
    }
}

fn listed(items: &[impl ToString]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(", ")
}

impl Chances {
    pub fn add(&mut self, is_found: bool) {
        self.count = self.count.saturating_add(1);
        self.found = self.found.saturating_add(is_found.into());
        self.misses = (self.misses << 1 | u8::from(!is_found)) & ((1 << LATEST) - 1);
    }

    pub fn add_earlier(&mut self, earlier: Self) {
        self.count = self.count.saturating_add(earlier.count);
        self.found = self.found.saturating_add(earlier.found);
        self.misses |= earlier.misses;
    }

    pub fn understanding(self) -> Understanding {
        match (self.count, self.misses.count_ones()) {
            (0, _) => Understanding::Idle,
            (LATEST.., 0) => Understanding::Secure,
            (_, misses) if misses > LATEST / 2 => Understanding::Stuck,
            _ => Understanding::Working,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Understanding::*, *};
    use crate::game::Square;

    #[test]
    fn a_question_about_a_sum_keeps_its_released_text() {
        let sum = Sum { pins: vec![true, false], queen: Some(Square::new(4, 2)), rows: vec![6, 1] };
        assert_eq!(
            Chance { board: AnyBoard::Sum(sum), answer: Answer::Hint }.question(),
            "Sum { pins: [true, false], queen: Some(Square { across: 4, up: 2 }), rows: [6, 1] } false"
        );
    }

    #[test]
    fn only_the_latest_chances_decide() {
        for (answers, expected) in [
            ("", Idle),
            ("++++++", Working),
            ("+++++++", Secure),
            ("-----+++++++", Secure),
            ("+++++++-", Working),
            ("-+-+-+-", Stuck),
            ("----++++", Working),
        ] {
            let mut chances = Chances::default();
            answers.chars().for_each(|answer| chances.add(answer == '+'));
            assert_eq!(chances.understanding(), expected, "{answers}");
        }
    }
}
