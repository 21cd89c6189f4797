//! An attempt at one exercise.

use super::exercise::{Exercise, Task};
use crate::{
    game::{AnyGame, AnyMove, IllegalMove, Move, Side},
    solver::{opponent::stalling_moves, rng::Rng},
};

/// An exercise in play. Only winning moves are let through, so Perfect is always lost, and the
/// learner's moves alone determine the game.
#[derive(Debug)]
pub struct Attempt {
    game: AnyGame,
    learner: Side,
}

impl Attempt {
    /// Where the learner is asked who should start, this is the game after the right answer.
    pub fn new(exercise: &Exercise) -> Self {
        let game = AnyGame::new(exercise.start());
        let (learner, opening) = match exercise.task {
            Task::WinSecond(opening) => (Side::Second, opening),
            Task::ChooseAndWin if !game.start().mover_wins() => (Side::Second, None),
            Task::ChooseAndWin | Task::WinFirst | Task::FindValue => (Side::First, None),
        };
        let mut attempt = Self { game, learner };
        if learner == Side::Second {
            attempt.reply(opening);
        }
        attempt
    }

    /// Plays a winning move and Perfect's reply. A losing one changes nothing, and gives false.
    pub fn play(&mut self, mv: AnyMove) -> Result<bool, IllegalMove> {
        if self.game.board().after(mv)?.mover_wins() {
            return Ok(false);
        }
        self.game.play(mv)?;
        self.reply(None);
        Ok(true)
    }

    /// With one row the amount goes round, so that the learner meets each and finds its answer.
    fn reply(&mut self, set: Option<AnyMove>) {
        let (board, mut rng) = (self.game.board(), Rng::new(0, self.game.moves().len() as u64));
        let reply = match (board.lone_row(), board.rules().limit()) {
            (Some(sticks @ 1..), Some(limit)) => {
                Some(Move::new(1, 1 + sticks / (limit + 1) % limit.min(sticks)).into())
            }
            _ => rng.pick(&stalling_moves(board)),
        };
        if let Some(mv) = set.or(reply) {
            self.game.play(mv).expect("the reply is a legal move");
        }
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn learner(&self) -> Side {
        self.learner
    }

    pub fn learner_moves(&self) -> impl DoubleEndedIterator<Item = AnyMove> {
        self.game.moves_of(self.learner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::curriculum::{SEVERAL_ROWS, TRACKS, WORKED},
        game::{Position, Rules},
        solver::oracle::Oracle,
    };

    #[test]
    fn search_says_that_every_exercise_can_be_won() {
        for lesson in TRACKS.into_iter().flatten() {
            // The site's tests play the sums.
            for exercise in lesson.exercises {
                let attempt = Attempt::new(exercise);
                let Some((start, rules)) = attempt.game().start().nim() else { continue };
                let mover_wins = Oracle::new(rules).wins(start);
                assert_eq!(mover_wins, attempt.learner() == Side::First, "{} {start}", lesson.name);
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
            for start in lesson.exercises.iter().map(Exercise::start) {
                assert!(!has_a_shortcut(start.nim().unwrap().0.rows()), "{start:?}");
            }
        }
        assert!(!has_a_shortcut(&WORKED));
        // One of each kind of shortcut.
        assert!([&[2, 5, 2][..], &[1, 3, 4], &[3, 4, 5]].into_iter().all(has_a_shortcut));
    }
}
