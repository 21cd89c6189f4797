//! A board of any game. Only `game`, `solver`, the drawing and the words tell its kinds apart.

use super::{
    any_move::AnyMove,
    position::{Bounds, IllegalMove, Move, Position},
    rules::{Rule, Rules},
    sum::{Part, Sum},
};

/// Nim is not a [`Sum`], because misère, limits and very long rows do not fit one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnyBoard {
    Nim(Position, Rules),
    Sum(Sum),
}

impl AnyBoard {
    /// Plain Nim, on rows that the program itself chose.
    pub fn of_rows(rows: impl Into<Vec<u64>>) -> Self {
        Self::Nim(Position::of(rows), Rules::NORMAL)
    }

    /// The rows and their rules, unless it is a sum.
    pub fn nim(&self) -> Option<(&Position, Rules)> {
        if let Self::Nim(position, rules) = self { Some((position, *rules)) } else { None }
    }

    /// In a sum, the last move wins and no move has a limit.
    pub fn rules(&self) -> Rules {
        self.nim().map_or(Rules::NORMAL, |(_, rules)| rules)
    }

    /// Its sticks, if it is Nim on one row.
    pub fn lone_row(&self) -> Option<u64> {
        self.nim()?.0.lone_row()
    }

    /// In a game that counts up, the total that has been reached.
    pub fn total(&self) -> Option<u64> {
        self.rules().total(self.lone_row()?)
    }

    /// The most moves that a game from here could last, if each were as small as any can be.
    pub fn size(&self) -> u64 {
        match self {
            Self::Nim(position, _) => position.total(),
            Self::Sum(sum) => sum.parts().into_iter().map(Part::size).sum(),
        }
    }

    /// Whether it is small enough to draw and to play.
    pub fn is_playable(&self) -> bool {
        match self {
            Self::Nim(position, _) => position.fits_board(),
            Self::Sum(sum) => sum.is_within(Bounds::BOARD),
        }
    }

    /// Every legal move, on a board that is playable.
    pub fn moves(&self) -> Vec<AnyMove> {
        match self {
            Self::Nim(position, rules) => position.moves(*rules).map(AnyMove::Row).collect(),
            Self::Sum(sum) => sum.moves(),
        }
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Nim(position, rules) => position.is_stuck(*rules),
            Self::Sum(sum) => sum.is_over(),
        }
    }

    /// An illegal move changes nothing.
    pub fn play(&mut self, mv: AnyMove) -> Result<(), IllegalMove> {
        match self {
            Self::Nim(position, rules) => {
                position.play(mv.in_row().ok_or(IllegalMove::NoSuchPart)?, *rules)
            }
            Self::Sum(sum) => sum.after(mv).map(|after| *sum = after),
        }
    }

    pub fn after(&self, mv: AnyMove) -> Result<Self, IllegalMove> {
        let mut after = self.clone();
        after.play(mv).map(|()| after)
    }

    /// As [`Self::after`], for a move already known to be legal.
    pub fn after_legal(&self, mv: AnyMove) -> Self {
        self.after(mv).expect("the move is legal")
    }

    /// The same board under the other [`Rule`], if that can be solved.
    pub fn with_other_rule(&self) -> Option<Self> {
        let (position, rules) = self.nim()?;
        let other = rules.with_other_rule();
        (!other.needs_one_row() || position.lone_row().is_some())
            .then(|| Self::Nim(position.clone(), other))
    }

    /// The same for boards that differ only in the order of their rows, or in empty ones.
    pub fn simplified(&self) -> Self {
        let Some((position, rules)) = self.nim().filter(|_| self.size() > 0) else {
            return self.clone();
        };
        let mut rows = position.sorted_rows();
        rows.retain(|&sticks| sticks > 0);
        Self::Nim(Position::of(rows), rules)
    }

    /// Whether a legal move takes as little from its row or part as it can, and whether it takes as
    /// much.
    pub fn is_fewest_and_most(&self, mv: AnyMove) -> (bool, bool) {
        match (mv, self) {
            (AnyMove::Row(mv), _) => {
                let can_take = |take| self.after(Move::new(mv.row, take).into()).is_ok();
                let greatest = self.rules().greatest().unwrap_or(mv.take + 1);
                (mv.take == self.rules().least(), !(mv.take + 1..=greatest).any(can_take))
            }
            (AnyMove::Pins { count, .. }, _) => (count == 1, count == 2),
            (AnyMove::Queen { to }, Self::Sum(Sum { queen: Some(from), .. })) => {
                ((from.across - to.across).max(from.up - to.up) == 1, to.across.min(to.up) == 0)
            }
            (AnyMove::Queen { .. }, _) => (false, false),
        }
    }

    pub fn is_misere(&self) -> bool {
        self.rules().rule() == Rule::Misere
    }
}
