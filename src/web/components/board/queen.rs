//! The queen's board, as a table whose corner is at the bottom left.

use std::collections::BTreeMap;

use askama::Template;

use super::move_state::{Control, MoveState};
use crate::{
    game::{AnyMove, Square, sum::Part},
    i18n::Messages,
    solver::sums,
};

/// A board with more steps than this each way is cut back as the queen leaves it, so that it fits a
/// phone.
const KEPT_WHOLE: u64 = 7;

#[derive(Template)]
#[template(path = "components/queen.html")]
pub struct QueenBoard {
    t: &'static Messages,
    /// The square furthest from the corner.
    far: Square,
    /// `None` on a board to print.
    queen: Option<Square>,
    /// With other parts beside her, no square is safe in itself.
    is_alone: bool,
    /// The squares that she has just landed on, each with the class of that move's ghosts.
    pub(super) landings: Vec<(Square, &'static str)>,
    pub marks: Marks,
    pub(super) moves: BTreeMap<AnyMove, MoveState>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    None,
    Safe,
    /// The safe squares within so many steps of the corner each way, and a cross on each square
    /// that reaches one.
    SafeUpTo(u64),
    Values,
    /// The value of every square but the queen's.
    OtherValues,
}

struct Cell<'a> {
    square: Square,
    /// The move that lands here, if there is one.
    mv: Option<(&'a AnyMove, &'a MoveState)>,
    ghost: Option<&'static str>,
    value: Option<u64>,
    is_safe: bool,
    is_crossed: bool,
}

impl QueenBoard {
    /// With no queen on it.
    pub fn blank(t: &'static Messages, far: Square, marks: Marks) -> Self {
        let (landings, moves) = Default::default();
        Self { t, far, queen: None, is_alone: true, landings, marks, moves }
    }

    /// It ends at the queen, so she is always in its top right corner or near it.
    pub fn with_queen(t: &'static Messages, queen: Square, is_alone: bool) -> Self {
        let moves = queen.reach().map(|to| (AnyMove::Queen { to }, MoveState::default()));
        let blank = Self::blank(t, queen, Marks::None);
        Self { queen: Some(queen), is_alone, moves: moves.collect(), ..blank }
    }

    /// Keeps the squares that she has left behind since `start`, as far as they fit a phone.
    pub fn keep_shape_of(&mut self, start: Square) {
        self.far.across = self.far.across.max(start.across.min(KEPT_WHOLE));
        self.far.up = self.far.up.max(start.up.min(KEPT_WHOLE));
    }

    /// How many lines of squares it has, and how many squares are in each.
    pub fn size(&self) -> (usize, usize) {
        (self.far.up as usize + 1, self.far.across as usize + 1)
    }

    /// The squares that are marked as safe, nearest the corner first.
    pub fn safe_squares(&self) -> Vec<Square> {
        let most = match self.marks {
            Marks::SafeUpTo(most) => most,
            Marks::Safe if self.is_alone => u64::MAX,
            _ => return Vec::new(),
        };
        let columns = 0..=self.far.across.min(most);
        let squares = columns
            .flat_map(|across| (0..=self.far.up.min(most)).map(move |up| Square::new(across, up)));
        squares.filter(|&square| sums::value_of(Part::Queen(square)) == 0).collect()
    }

    /// A value of 0 is marked as safe too.
    pub fn marks_safe_squares(&self) -> bool {
        self.marks == Marks::Values && self.is_alone || !self.safe_squares().is_empty()
    }

    /// `None` if none is marked.
    pub fn safe_in_words(&self) -> Option<String> {
        let squares =
            Vec::from_iter(self.safe_squares().into_iter().map(|square| self.t.square(square)));
        (!squares.is_empty()).then(|| self.t.squares_marked(self.t.all_of(&squares)))
    }

    /// From the top.
    fn ranks(&self) -> Vec<Vec<Cell<'_>>> {
        let safe = self.safe_squares();
        let cell = |square: Square| {
            let has_value = self.marks == Marks::Values
                || self.marks == Marks::OtherValues && Some(square) != self.queen;
            let value = has_value.then(|| sums::value_of(Part::Queen(square)));
            Cell {
                square,
                mv: self.moves.get_key_value(&AnyMove::Queen { to: square }),
                ghost: self.landings.iter().find(|(to, _)| *to == square).map(|&(_, class)| class),
                value,
                is_safe: value == Some(0) && self.is_alone || safe.contains(&square),
                is_crossed: matches!(self.marks, Marks::SafeUpTo(_))
                    && square.reach().any(|to| safe.contains(&to)),
            }
        };
        let rank = |up| (0..=self.far.across).map(|across| cell(Square::new(across, up))).collect();
        (0..=self.far.up).rev().map(rank).collect()
    }
}
