//! One game against one opponent: a set-up, a seed and the moves.

use serde::{Deserialize, Serialize};

use super::{
    setup::{Hints, Setup},
    view::Participant,
};
use crate::{
    game::{AnyGame, AnyMove, IllegalMove, Side},
    solver::rng::Rng,
};

/// `stored.rs` serialises it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalGame {
    pub(super) setup: Setup,
    pub(super) seed: u64,
    pub(super) game: AnyGame,
    pub(super) scoring: Scoring,
    /// Whether the latest change took moves back, which the moves alone cannot show.
    pub(super) undone: bool,
    /// Whether a move was undone after the game had ended and been scored.
    pub(super) reopened: bool,
    /// For a pupil: the class's assignment that this game was begun in, if their teacher set it.
    pub assignment: Option<u64>,
    /// For a pupil: the sitting that began it, or last played on in it.
    pub sitting: Option<u64>,
}

/// Whether the game's result is still to go on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    Open,
    /// It has ended once. Undoing and ending it again changes no score.
    Ended,
    /// Replayed from a review.
    Practice,
}

impl LocalGame {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let game = AnyGame::new(setup.board.clone());
        let mut local = Self {
            setup,
            seed,
            game,
            scoring: Scoring::Open,
            undone: false,
            reopened: false,
            assignment: None,
            sitting: None,
        };
        local.reply();
        local
    }

    /// The game that follows from a person's `moves`, with the replies that `seed` gives. It stops
    /// at the first illegal one, and says which that was.
    pub fn replay(
        setup: Setup,
        seed: u64,
        moves: &[AnyMove],
    ) -> (Self, Result<(), (usize, IllegalMove)>) {
        let mut local = Self::new(setup, seed);
        let mut moves = moves.iter().enumerate();
        let played =
            moves.try_for_each(|(index, &mv)| local.play(mv).map_err(|illegal| (index, illegal)));
        (local, played)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// An id for this game in links. It reveals too little of the seed to predict the computer's
    /// moves.
    pub fn number(&self) -> u64 {
        self.seed % 1_000_000
    }

    /// Tells this game from the player's others. It predicts the computer's moves, so no page may
    /// show it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    pub fn was_undone(&self) -> bool {
        self.undone
    }

    /// True if the game was scored at an ending that has since been undone.
    pub fn was_counted_before(&self) -> bool {
        self.scoring == Scoring::Ended && (self.reopened || !self.game.is_over())
    }

    /// Whether the result on the board is the one that went on the scoreboard.
    pub fn is_counted(&self) -> bool {
        self.scoring == Scoring::Ended && !self.was_counted_before()
    }

    /// Whether hints, undo and analysis are on offer. A teacher can withhold them until the end.
    pub fn allows_help(&self) -> bool {
        self.setup.hints == Hints::On || self.scoring != Scoring::Open || self.game.is_over()
    }

    /// Whether a person has moved yet.
    pub fn has_begun(&self) -> bool {
        self.last_human_move().is_some()
    }

    /// Whether to say that this start cannot be won, which is only of use before the first move.
    pub fn needs_lost_start_warning(&self) -> bool {
        self.setup.is_hopeless()
            && !self.has_begun()
            && self.allows_help()
            && !self.setup.is_assigned
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.game.is_over()
    }

    /// False if the computer ended it with its first move, which is nobody's result.
    pub fn is_finished(&self) -> bool {
        self.has_begun() && self.game.is_over()
    }

    pub(super) fn play(&mut self, mv: AnyMove) -> Result<(), IllegalMove> {
        self.game.play(mv)?;
        self.undone = false;
        self.reply();
        Ok(())
    }

    /// Takes back a person's last move and any reply to it. False if there is none.
    pub(super) fn undo(&mut self) -> bool {
        let Some(index) = self.last_human_move() else { return false };
        self.reopened |= self.scoring == Scoring::Ended;
        self.game.rewind(index);
        self.undone = true;
        true
    }

    /// An unscored copy, rewound to just before move `number`. `None` unless a person made that
    /// move.
    pub(super) fn practice(&self, number: usize, seed: u64) -> Option<Self> {
        let keep = number
            .checked_sub(1)
            .filter(|&keep| keep < self.game.moves().len() && self.is_human(Side::after(keep)))?;
        let mut local = Self { seed, scoring: Scoring::Practice, undone: true, ..self.clone() };
        local.game.rewind(keep);
        Some(local)
    }

    fn last_human_move(&self) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&index| self.is_human(Side::after(index)))
    }

    fn is_human(&self, side: Side) -> bool {
        self.setup.view().participant(side) != Participant::Computer
    }

    /// Moves for the computer, if it is its turn. Its random choices depend only on the seed and
    /// the move number, so undoing and repeating a move cannot fish for a worse reply.
    fn reply(&mut self) {
        let level = self.setup.opponent.level().filter(|_| !self.is_human(self.game.mover()));
        let mut rng = Rng::new(self.seed, self.game.moves().len() as u64);
        if let Some(mv) = level.and_then(|level| level.choose(self.game.board(), &mut rng)) {
            self.game.play(mv).expect("the computer chooses among legal moves");
        }
    }
}
