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

    /// Who has won, if this side has no move.
    pub(super) fn winner_by(self, rule: Rule) -> Self {
        if rule == Rule::Misere { self } else { self.other() }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A game of Nim: a starting position, the rules, and the legal moves made so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    rules: Rules,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// A game in which nobody has moved.
    pub fn new(start: Position, rules: Rules) -> Self {
        Self { position: start.clone(), start, rules, moves: Vec::new() }
    }

    /// Plays `mv` for the side whose turn it is. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.play(mv, self.rules)?;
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
        self.position.is_stuck(self.rules).then(|| self.mover().winner_by(self.rules.rule()))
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
}
