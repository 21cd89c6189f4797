//! One run: the board that it has reached, and the game there.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::boards::{board, one_row_board};
use crate::{
    game::{
        Game, IllegalMove, Move, Side,
        notation::{read_moves, write_moves},
    },
    solver::{opponent, rng::Rng},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub seed: u64,
    /// Counted from 1.
    pub number: u64,
    pub game: Game,
    /// The player's side, once they have chosen who starts.
    pub side: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunStage {
    Choosing,
    Playing,
    Cleared,
    Ended,
}

/// A run as it is stored. The seed gives the board, and only a run that is on show is replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredRun {
    pub seed: u64,
    board: u64,
    /// Whether the player moved first.
    first: bool,
    /// Both sides', so a change to the computer's play cannot alter them.
    moves: String,
}

impl Run {
    /// With a `limit`, the run is on one row.
    pub fn new(seed: u64, number: u64, limit: Option<NonZeroU64>) -> Self {
        let game =
            limit.map_or_else(|| board(seed, number), |limit| one_row_board(seed, number, limit));
        Self { seed, number, game, side: None }
    }

    pub fn limit(&self) -> Option<NonZeroU64> {
        self.game.rules().limit().and_then(NonZeroU64::new)
    }

    pub fn stage(&self) -> RunStage {
        match (self.side, self.game.winner()) {
            (None, _) => RunStage::Choosing,
            (_, None) => RunStage::Playing,
            (side, winner) if side == winner => RunStage::Cleared,
            _ => RunStage::Ended,
        }
    }

    pub fn cleared(&self) -> u64 {
        self.number - u64::from(self.stage() != RunStage::Cleared)
    }

    /// The next board if this one is cleared, and otherwise this one.
    pub fn advanced(self) -> Self {
        if self.stage() == RunStage::Cleared {
            Self::new(self.seed, self.number + 1, self.limit())
        } else {
            self
        }
    }

    /// Rises with every change, so that a form from an earlier state can be told apart.
    pub fn turn(&self) -> u64 {
        self.number * 1000 + self.side.map_or(0, |_| 1 + self.game.moves().len() as u64)
    }

    /// Whether this goes on from the `kept` state of its run, or is another go that has done
    /// better.
    pub fn replaces(&self, kept: &Self) -> bool {
        let rank = |run: &Self| (run.number, run.cleared(), run.stage() != RunStage::Ended);
        let goes_on = self.number == kept.number
            && kept.side.is_none_or(|side| self.side == Some(side))
            && self.game.moves().starts_with(kept.game.moves());
        goes_on || rank(self) > rank(kept)
    }

    /// Does nothing once the choice has been made.
    pub fn choose(&mut self, side: Side) {
        if *self.side.get_or_insert(side) != self.game.mover() {
            self.reply();
        }
    }

    /// Moving before choosing is a way to choose to start.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.game.play(mv)?;
        self.side.get_or_insert(Side::First);
        self.reply();
        Ok(())
    }

    fn reply(&mut self) {
        let mut rng = Rng::new(self.seed, self.turn());
        if let Some(mv) = opponent::toughest_move(self.game.position(), self.game.rules(), &mut rng)
        {
            self.game.play(mv).expect("the computer chooses among legal moves");
        }
    }

    pub fn stored(&self) -> StoredRun {
        StoredRun {
            seed: self.seed,
            board: self.number,
            first: self.side != Some(Side::Second),
            moves: write_moves(self.game.moves().iter().map(|&mv| mv.into())),
        }
    }
}

impl StoredRun {
    /// Greater for a run that has got further.
    pub fn reach(&self) -> (u64, usize) {
        (self.board, self.moves.len())
    }

    /// `None` if it is not a game that could have been played.
    pub fn replay(&self, limit: Option<NonZeroU64>) -> Option<Run> {
        let mut run = Run::new(self.seed, u64::from(u32::try_from(self.board).ok()?).max(1), limit);
        run.side = Some(if self.first { Side::First } else { Side::Second });
        read_moves(&self.moves)?.into_iter().try_for_each(|mv| run.game.play(mv.in_row()?).ok())?;
        Some(run)
    }
}
