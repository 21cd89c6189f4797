use super::{
    position::{IllegalMove, Move, Position},
    rules::{Rule, Rules},
};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Made the first move.
    First,
    /// Made the second.
    Second,
}

impl Side {
    /// Who moves after `moves` moves have been made.
    pub(crate) fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A starting position, the rules, and the legal moves made so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    rules: Rules,
    moves: Vec<Move>,
    position: Position,
    resigned: Option<Side>,
}

impl Game {
    /// A game in which nobody has moved.
    pub fn new(start: Position, rules: Rules) -> Self {
        Self { position: start.clone(), start, rules, moves: Vec::new(), resigned: None }
    }

    /// Plays `mv` for the side whose turn it is. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.resigned.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.position.check(mv, self.rules)?;
        *self.position.row_mut(mv) -= mv.take;
        self.moves.push(mv);
        Ok(())
    }

    /// The board as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves made, first move first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Who won, once the last stick has gone.
    pub fn winner(&self) -> Option<Side> {
        self.position
            .is_stuck(self.rules)
            .then(|| match self.rules.rule() {
                Rule::Normal => self.mover().other(),
                Rule::Misere => self.mover(),
            })
            .or(self.resigned.map(Side::other))
    }

    /// The rules that this game is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is. Once the game is over, it is the side that has no move.
    pub fn mover(&self) -> Side {
        Side::after(self.moves.len())
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    pub(crate) fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// Does nothing to a game that is over.
    pub(crate) fn resign(&mut self, side: Side) {
        if !self.is_over() {
            self.resigned = Some(side);
        }
    }

    /// Takes back all but the first `keep` moves.
    pub(crate) fn rewind(&mut self, keep: usize) {
        for mv in self.moves.drain(keep.min(self.moves.len())..) {
            *self.position.row_mut(mv) += mv.take;
        }
    }
}
