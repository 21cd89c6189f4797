//! An attempt at one exercise.

use super::curriculum::{Exercise, ExplanationStyle, Starter};
use crate::{
    game::{Game, IllegalMove, Move, Position, Rule, Rules, Side},
    solver::{self, opponent},
};

/// An exercise in play. Only winning moves are let through, so Perfect is always lost and always
/// waits, and the learner's moves alone determine the game.
#[derive(Debug)]
pub struct Attempt {
    game: Game,
    learner: Side,
}

#[derive(Debug, PartialEq, Eq)]
pub enum AttemptError {
    Illegal(IllegalMove),
    Losing,
}

impl Attempt {
    /// Where the learner is asked who should start, this is the game after the right answer.
    pub fn new(exercise: &Exercise) -> Self {
        let game = Game::new(Position::of(exercise.rows), exercise.rules());
        let computer_starts = match exercise.starter {
            Starter::Asked => !solver::mover_wins(game.start(), game.rules()),
            starter => starter == Starter::Computer,
        };
        let mut attempt =
            Self { game, learner: if computer_starts { Side::Second } else { Side::First } };
        if computer_starts {
            attempt.reply();
        }
        attempt
    }

    /// Plays a winning move and Perfect's reply. Any other move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), AttemptError> {
        let after =
            self.game.position().after(mv, self.game.rules()).map_err(AttemptError::Illegal)?;
        if solver::mover_wins(&after, self.game.rules()) {
            return Err(AttemptError::Losing);
        }
        self.game.play(mv).map_err(AttemptError::Illegal)?;
        self.reply();
        Ok(())
    }

    /// With one row the amount goes round, so that the learner meets each and finds its answer.
    fn reply(&mut self) {
        let (position, rules) = (self.game.position(), self.game.rules());
        let reply = match (position.lone_row(), rules.limit()) {
            (Some(sticks @ 1..), Some(limit)) => {
                Some(Move::new(1, 1 + sticks / (limit + 1) % limit.min(sticks)))
            }
            _ => opponent::stalling_move(position, rules),
        };
        if let Some(mv) = reply {
            self.game.play(mv).expect("the reply is within the row and the limit");
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn learner(&self) -> Side {
        self.learner
    }

    pub fn learner_moves(&self) -> Vec<Move> {
        let skip = usize::from(self.learner == Side::Second);
        self.game.moves().iter().skip(skip).step_by(2).copied().collect()
    }
}

/// The winning move that is easiest to explain, as a hint or as Perfect's answer to a losing move.
#[derive(Debug)]
pub struct SimplestWin {
    pub mv: Move,
    pub left: Position,
    pub shape: Shape,
}

/// Kinds of lost position, from the easiest to see through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Empty,
    Singles,
    Pairs,
    OneTwoThree,
    Other,
}

impl SimplestWin {
    /// The winning move from `position` that is easiest to explain.
    pub fn of(position: &Position, rules: Rules) -> Option<Self> {
        let wins = solver::winning_moves(position, rules).into_iter().map(|mv| {
            let left = position.after_legal(mv);
            let mut rows: Vec<u64> =
                left.rows().iter().copied().filter(|&sticks| sticks > 0).collect();
            rows.sort_unstable();
            let shape = match rows.as_slice() {
                [] => Shape::Empty,
                [.., 1] if rules == Rules::MISERE => Shape::Singles,
                [1, 2, 3] => Shape::OneTwoThree,
                _ if rows.chunks(2).all(|pair| matches!(pair, [a, b] if a == b)) => Shape::Pairs,
                _ => Shape::Other,
            };
            Self { mv, left, shape }
        });
        wins.min_by_key(|win| win.shape)
    }

    /// Whether groups are the way to explain it. Copying to the end would lose in misère.
    pub fn is_about_groups(&self, style: ExplanationStyle, rules: Rules) -> bool {
        match (self.shape, style) {
            (Shape::Empty | Shape::Singles, _)
            | (_, ExplanationStyle::Row | ExplanationStyle::Safe) => false,
            (Shape::Pairs | Shape::OneTwoThree, ExplanationStyle::Sticks) => {
                rules.rule() == Rule::Misere
            }
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::curriculum::{Exercises, Lesson, SEVERAL_ROWS, TRACKS, WORKED},
        solver::oracle::Oracle,
    };

    fn exercises(lesson: &Lesson) -> &[Exercise] {
        if let Exercises::Nim(_, exercises) = lesson.exercises { exercises } else { &[] }
    }

    #[test]
    fn search_says_that_every_exercise_can_be_won() {
        for lesson in TRACKS.into_iter().flatten() {
            for exercise in exercises(lesson) {
                let attempt = Attempt::new(exercise);
                let game = attempt.game();
                let mover_wins = Oracle::new(game.rules()).wins(game.start());
                assert_eq!(
                    mover_wins,
                    attempt.learner() == Side::First,
                    "{} {}",
                    lesson.name,
                    game.start()
                );
            }
        }
    }

    /// Whether the rows are nothing but equal pairs and, perhaps, one 1-2-3.
    fn is_a_known_pattern(position: &Position) -> bool {
        let mut unpaired = position.sorted_rows();
        unpaired.retain(|size| position.rows().iter().filter(|&row| row == size).count() % 2 == 1);
        unpaired.dedup();
        unpaired.retain(|&size| size > 0);
        unpaired.is_empty() || unpaired == [1, 2, 3]
    }

    #[test]
    fn pairs_one_two_three_and_whole_groups_cannot_solve_the_later_exercises() {
        let has_a_shortcut = |rows: &[u64]| {
            let position = Position::of(rows);
            let winning = Oracle::new(Rules::NORMAL).winning_moves(&position);
            assert!(!winning.is_empty());
            winning.into_iter().any(|mv| {
                let takes_whole_groups = rows[mv.row - 1] & mv.take == mv.take;
                takes_whole_groups || is_a_known_pattern(&position.after_legal(mv))
            })
        };
        for lesson in
            SEVERAL_ROWS.iter().filter(|lesson| ["cover", "eights"].contains(&lesson.name))
        {
            for exercise in exercises(lesson) {
                assert!(!has_a_shortcut(exercise.rows), "{:?}", exercise.rows);
            }
        }
        assert!(!has_a_shortcut(&WORKED));
        // One of each kind of shortcut.
        assert!([&[2, 5, 2][..], &[1, 3, 4], &[3, 4, 5]].into_iter().all(has_a_shortcut));
    }
}
