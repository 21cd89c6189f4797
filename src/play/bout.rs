//! One game against one opponent: a set-up, a seed and the moves.

use serde::{Deserialize, Serialize};

use super::{Hints, Seat, Setup, stored::StoredBout};
use crate::{
    game::{Game, IllegalMove, Move, Side},
    solver::dice::Dice,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredBout", try_from = "StoredBout")]
pub struct Bout {
    pub(super) setup: Setup,
    pub(super) seed: u64,
    pub(super) game: Game,
    pub(super) standing: Standing,
    /// Whether the latest change took moves back, which the moves alone cannot show.
    pub(super) undone: bool,
    /// Whether it has been taken back from the ending that was counted.
    pub(super) reopened: bool,
}

/// Whether the game's result is still to go on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Open,
    /// It has ended once. Undoing and ending it again changes no score.
    Ended,
    /// Replayed from a review.
    Practice,
}

impl Bout {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let game = Game::new(setup.rows.clone(), setup.rules);
        let mut bout =
            Self { setup, seed, game, standing: Standing::Open, undone: false, reopened: false };
        bout.reply();
        bout
    }

    /// The game that follows from a person's `moves`, with the replies that `seed` gives. It stops
    /// at the first illegal one, and says which that was.
    pub fn replay(
        setup: Setup,
        seed: u64,
        moves: &[Move],
    ) -> (Self, Result<(), (usize, IllegalMove)>) {
        let mut bout = Self::new(setup, seed);
        let mut moves = moves.iter().enumerate();
        let played =
            moves.try_for_each(|(index, &mv)| bout.play(mv).map_err(|illegal| (index, illegal)));
        (bout, played)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Tells this game from the player's others, and gives too little of the seed to foresee a reply.
    pub fn number(&self) -> u64 {
        self.seed % 1_000_000
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn was_undone(&self) -> bool {
        self.undone
    }

    /// Whether the score holds some other ending than the one that this board has, or will have.
    pub fn was_counted_before(&self) -> bool {
        self.standing == Standing::Ended && (self.reopened || !self.game.is_over())
    }

    /// Whether hints, undo and analysis are on offer. A teacher can withhold them until the end.
    pub fn allows_help(&self) -> bool {
        self.setup.hints == Hints::On || self.standing != Standing::Open
    }

    /// Whether a person has moved yet.
    pub fn has_begun(&self) -> bool {
        self.last_human_move().is_some()
    }

    /// Whether to say that this start cannot be won, which is only of use before the first move.
    pub fn needs_warning(&self) -> bool {
        self.setup.is_hopeless() && !self.has_begun() && self.allows_help()
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.game.is_over()
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.game.play(mv)?;
        self.undone = false;
        self.reply();
        Ok(())
    }

    /// Takes back a person's last move and any reply to it. False if there is none.
    pub(super) fn undo(&mut self) -> bool {
        let Some(index) = self.last_human_move() else { return false };
        self.reopened |= self.standing == Standing::Ended;
        self.game.rewind(index);
        self.undone = true;
        true
    }

    /// The same game, off the scoreboard, just before a person made move `number`.
    pub(super) fn practice(&self, number: usize, seed: u64) -> Option<Self> {
        let keep = number
            .checked_sub(1)
            .filter(|&keep| keep < self.game.moves().len() && self.is_human(Side::after(keep)))?;
        let mut bout = Self { seed, standing: Standing::Practice, undone: true, ..self.clone() };
        bout.game.rewind(keep);
        Some(bout)
    }

    fn last_human_move(&self) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&index| self.is_human(Side::after(index)))
    }

    fn is_human(&self, side: Side) -> bool {
        self.setup.view().seat(side) != Seat::Computer
    }

    /// Moves for the computer, if it is its turn. The dice depend only on the seed and the move
    /// number, so undoing and repeating a move cannot fish for a worse reply.
    fn reply(&mut self) {
        let level = self.setup.opponent.level().filter(|_| !self.is_human(self.game.mover()));
        let mut dice = Dice::new(self.seed, self.game.moves().len() as u64);
        if let Some(mv) =
            level.and_then(|level| level.choose(self.game.position(), self.setup.rules, &mut dice))
        {
            self.game.play(mv).expect("the computer chooses among legal moves");
        }
    }
}
