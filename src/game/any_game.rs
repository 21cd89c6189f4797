//! A game of any kind, as the site plays it.

use super::{
    any_board::AnyBoard,
    any_move::AnyMove,
    history::{Game, Side},
    position::IllegalMove,
};

/// A starting board, and the legal moves made so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyGame {
    start: AnyBoard,
    board: AnyBoard,
    moves: Vec<AnyMove>,
    resigned: Option<Side>,
}

impl AnyGame {
    pub fn new(start: AnyBoard) -> Self {
        Self { board: start.clone(), start, moves: Vec::new(), resigned: None }
    }

    /// The game after these `moves`, unless one of them is illegal.
    pub fn replay(start: AnyBoard, moves: &[AnyMove]) -> Result<Self, IllegalMove> {
        let mut game = Self::new(start);
        moves.iter().try_for_each(|&mv| game.play(mv)).map(|()| game)
    }

    /// Plays `mv` for the side whose turn it is. An illegal move changes nothing.
    pub fn play(&mut self, mv: AnyMove) -> Result<(), IllegalMove> {
        if self.resigned.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.board.play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    pub fn start(&self) -> &AnyBoard {
        &self.start
    }

    /// The board as it stands.
    pub fn board(&self) -> &AnyBoard {
        &self.board
    }

    pub fn moves(&self) -> &[AnyMove] {
        &self.moves
    }

    /// The moves that one side has made.
    pub fn moves_of(&self, side: Side) -> impl DoubleEndedIterator<Item = AnyMove> {
        self.moves.iter().skip(usize::from(side == Side::Second)).step_by(2).copied()
    }

    /// Whose turn it is. Once the game is over, it is the side that has no move.
    pub fn mover(&self) -> Side {
        Side::after(self.moves.len())
    }

    pub fn winner(&self) -> Option<Side> {
        let by_rule =
            self.board.is_over().then(|| self.mover().winner_by(self.board.rules().rule()));
        by_rule.or(self.resigned.map(Side::other))
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// Does nothing to a game that is over.
    pub fn resign(&mut self, side: Side) {
        if !self.is_over() {
            self.resigned = Some(side);
        }
    }

    /// Takes back all but the first `keep` moves.
    pub fn rewind(&mut self, keep: usize) {
        self.moves.truncate(keep);
        self.board = self.moves.iter().fold(self.start.clone(), |board, &mv| board.after_legal(mv));
    }
}

impl From<&Game> for AnyGame {
    fn from(game: &Game) -> Self {
        Self {
            start: AnyBoard::Nim(game.start().clone(), game.rules()),
            board: AnyBoard::Nim(game.position().clone(), game.rules()),
            moves: game.moves().iter().map(|&mv| mv.into()).collect(),
            resigned: None,
        }
    }
}
