//! The ladder of lessons, read from `lessons.toml`, and an attempt at one exercise.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    game::{Game, IllegalMove, Move, Position, Rules, Side},
    solver::{self, opponent},
};

pub static LADDER: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    toml::from_str::<File>(include_str!("lessons.toml")).expect("lessons.toml is valid").lesson
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Used in links and in stored progress.
    pub name: String,
    pub title: String,
    pub lens: Lens,
    /// Sets the scene without giving the idea away.
    pub intro: String,
    /// Names the idea, once the learner has found it.
    pub idea: String,
    #[serde(rename = "exercise")]
    pub exercises: Vec<Exercise>,
}

/// How much theory a lesson may use in its drawings and reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lens {
    Sticks,
    Groups,
    Balance,
    Binary,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    rows: Vec<u64>,
    #[serde(default)]
    misere: bool,
    #[serde(default)]
    second: bool,
    pub prompt: String,
}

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
    pub fn new(exercise: &Exercise) -> Self {
        let rules = if exercise.misere { Rules::MISERE } else { Rules::NORMAL };
        let mut attempt = Self {
            game: Game::new(Position::of(exercise.rows.as_slice()), rules),
            learner: if exercise.second { Side::Second } else { Side::First },
        };
        if exercise.second {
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

    fn reply(&mut self) {
        if let Some(mv) = opponent::wait(self.game.position()) {
            self.game.play(mv).expect("one stick from a row that has some is legal");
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
    use crate::solver::oracle::Oracle;

    #[test]
    fn search_says_that_every_exercise_can_be_won() {
        for lesson in LADDER.iter() {
            for exercise in &lesson.exercises {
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
                    exercise.rows.iter().all(|&sticks| sticks <= 7),
                    "drawn groups must not wrap on a phone"
                );
            }
        }
    }
}
