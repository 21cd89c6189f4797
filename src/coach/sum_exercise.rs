//! An exercise of the track on other games, and an attempt at one.

use crate::{
    game::{
        Side,
        sum::{IllegalSumMove, Square, Sum, SumGame, SumMove},
    },
    solver::{opponent::Level, rng::Rng, sums},
};

#[derive(Clone, Copy, Debug)]
pub struct SumExercise {
    pins: &'static [u64],
    queen: Option<Square>,
    rows: &'static [u64],
    pub task: Task,
    pub aid: Aid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    WinFirst,
    /// With the computer's first move, if the lesson is about that one.
    WinSecond(Option<SumMove>),
    /// The learner must say who should start, and then win.
    ChooseAndWin,
    /// The learner must say the position's value. Nothing is played.
    FindValue,
}

/// What the learner is shown, which is also how much theory a reason may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// The safe squares within so many steps of the corner each way, and the squares that reach one.
    SafeUpTo(Option<u64>),
    /// The value of each square, and of each length of run.
    Values,
    /// Those, and the table that works out their XOR.
    Table,
}

impl SumExercise {
    const fn new(task: Task, aid: Aid) -> Self {
        Self { pins: &[], queen: None, rows: &[], task, aid }
    }

    pub const fn first(aid: Aid) -> Self {
        Self::new(Task::WinFirst, aid)
    }

    pub const fn second(aid: Aid) -> Self {
        Self::new(Task::WinSecond(None), aid)
    }

    pub const fn after(opening: SumMove, aid: Aid) -> Self {
        Self::new(Task::WinSecond(Some(opening)), aid)
    }

    pub const fn asked(aid: Aid) -> Self {
        Self::new(Task::ChooseAndWin, aid)
    }

    pub const fn value() -> Self {
        Self::new(Task::FindValue, Aid::Values)
    }

    pub const fn pins(self, pins: &'static [u64]) -> Self {
        Self { pins, ..self }
    }

    pub const fn queen(self, across: u64, up: u64) -> Self {
        Self { queen: Some(Square::new(across, up)), ..self }
    }

    pub const fn rows(self, rows: &'static [u64]) -> Self {
        Self { rows, ..self }
    }

    pub fn start(&self) -> Sum {
        Sum::new(self.pins, self.queen, self.rows)
    }
}

/// Only winning moves are let through, so the learner's moves alone determine the game.
pub struct SumAttempt {
    pub game: SumGame,
    pub learner: Side,
}

impl SumAttempt {
    /// Where the learner is asked who should start, this is the game after the right answer.
    pub fn new(exercise: &SumExercise) -> Self {
        let game = SumGame::new(exercise.start());
        let is_second = match exercise.task {
            Task::WinSecond(_) => true,
            Task::ChooseAndWin => sums::value(game.start()) == 0,
            Task::WinFirst | Task::FindValue => false,
        };
        let mut attempt =
            Self { game, learner: if is_second { Side::Second } else { Side::First } };
        if is_second {
            attempt.reply(if let Task::WinSecond(opening) = exercise.task {
                opening
            } else {
                None
            });
        }
        attempt
    }

    /// Plays a winning move and Perfect's reply. Any other changes nothing, and gives false.
    pub fn play(&mut self, mv: SumMove) -> Result<bool, IllegalSumMove> {
        if sums::value(&self.game.position().after(mv)?) != 0 {
            return Ok(false);
        }
        self.game.play(mv)?;
        self.reply(None);
        Ok(true)
    }

    pub fn learner_moves(&self) -> Vec<SumMove> {
        let skip = usize::from(self.learner == Side::Second);
        self.game.moves().iter().skip(skip).step_by(2).copied().collect()
    }

    fn reply(&mut self, set: Option<SumMove>) {
        let mut rng = Rng::new(0, self.game.moves().len() as u64);
        if let Some(mv) =
            set.or_else(|| Level::Perfect.choose_in_sum(self.game.position(), &mut rng))
        {
            self.game.play(mv).expect("the reply is a legal move");
        }
    }
}
