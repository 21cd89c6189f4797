//! An attempt at one exercise.

use super::ladder::{Exercise, Starter};
use crate::{
    game::{Game, IllegalMove, Move, Position, Rules, Side},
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
pub enum Rejected {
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
    pub fn play(&mut self, mv: Move) -> Result<(), Rejected> {
        let after = self.game.position().after(mv, self.game.rules()).map_err(Rejected::Illegal)?;
        if solver::mover_wins(&after, self.game.rules()) {
            return Err(Rejected::Losing);
        }
        self.game.play(mv).map_err(Rejected::Illegal)?;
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
            _ => opponent::wait(position, rules),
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

/// How Perfect would punish a losing move.
#[derive(Debug)]
pub struct Refutation {
    pub reply: Move,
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

impl Refutation {
    /// The winning move from `position` that is easiest to explain.
    pub fn of(position: &Position, rules: Rules) -> Option<Self> {
        let refutations = solver::winning_moves(position, rules).into_iter().map(|reply| {
            let left = position.after_legal(reply);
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
            Self { reply, left, shape }
        });
        refutations.min_by_key(|refutation| refutation.shape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{coach::ladder::TRACKS, solver::oracle::Oracle};

    #[test]
    fn search_says_that_every_exercise_can_be_won() {
        for lesson in TRACKS.into_iter().flatten() {
            for exercise in lesson.exercises {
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
                assert!(
                    exercise.rows.len() == 1 || exercise.rows.iter().all(|&sticks| sticks <= 7),
                    "drawn groups must not wrap on a phone"
                );
            }
        }
    }
}
