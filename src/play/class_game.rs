//! The game that a whole class plays on the projector, against its teacher or the computer.

use serde::{Deserialize, Serialize};

use super::{local_game::LocalGame, setup::Setup, view::View};
use crate::{game::AnyMove, problem::Problem};

/// This is stored: a field may be added with a default, but none may change.
#[derive(Clone, Serialize, Deserialize)]
pub struct ClassGame {
    pub local: LocalGame,
    /// No two boards of one class have the same. A vote counts only for the turn that it names.
    pub turn: u64,
    /// Once the votes are on show, no more are taken.
    pub is_revealed: bool,
    /// Set if it is only a position to talk about, whose votes are no chances: when it was shown,
    /// in Unix time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub discussed_at: Option<u64>,
}

impl ClassGame {
    pub fn new(setup: Setup) -> Self {
        Self {
            local: LocalGame::new(setup, rand::random()),
            turn: 0,
            is_revealed: false,
            discussed_at: None,
        }
    }

    pub fn is_discussion(&self) -> bool {
        self.discussed_at.is_some()
    }

    pub fn view(&self) -> View {
        let setup = self.local.setup();
        View::of_class(setup.own_side(), setup.opponent.level().is_some())
    }

    pub fn is_open_to_votes(&self) -> bool {
        !self.is_revealed && !self.local.game().is_over()
    }

    /// It leaves `turn` as it is. The class gives the next one when it shows the board.
    pub fn play(&mut self, mv: AnyMove) -> Result<(), Problem> {
        self.local.play(mv).map_err(Problem::IllegalMove)
    }

    pub fn undo(&mut self) -> Result<(), Problem> {
        self.local.undo().then_some(()).ok_or(Problem::NothingToUndo)
    }
}
