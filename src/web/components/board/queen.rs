//! The queen's board, as a table whose corner is at the bottom left.

use askama::Template;

use crate::{
    game::sum::{Part, Square, SumGame, SumMove},
    i18n::Messages,
    play::Actor,
    solver::sums,
};

/// A board with more steps than this each way is cut back as the queen leaves it, so that it fits a phone.
const KEPT_WHOLE: u64 = 7;

#[derive(Template)]
#[template(path = "components/queen.html")]
pub struct QueenBoard {
    t: &'static Messages,
    /// The square furthest from the corner.
    far: Square,
    /// `None` on a board to print.
    queen: Option<Square>,
    /// The squares that she has just left, each with the class of that move's ghosts.
    left: Vec<(Square, &'static str)>,
    pub marks: Marks,
    pub has_buttons: bool,
    pub winning: Vec<SumMove>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    None,
    Safe,
    /// The safe squares within so many steps of the corner each way, and a cross on each square that reaches one.
    SafeUpTo(u64),
    Values,
    /// The value of every square but the queen's.
    OtherValues,
}

struct Cell {
    square: Square,
    /// The move that lands here, if it is a button.
    mv: Option<SumMove>,
    ghost: Option<&'static str>,
    value: Option<u64>,
    is_safe: bool,
    is_crossed: bool,
}

impl QueenBoard {
    /// With no queen on it.
    pub fn blank(t: &'static Messages, far: Square, marks: Marks) -> Self {
        Self {
            t,
            far,
            queen: None,
            left: Vec::new(),
            marks,
            has_buttons: false,
            winning: Vec::new(),
        }
    }

    /// `None` if the game has no queen. `class_of` gives the class of a player's ghosts.
    pub fn of_game(
        t: &'static Messages,
        game: &SumGame,
        recent: &[(Actor, SumMove)],
        class_of: fn(Actor) -> &'static str,
    ) -> Option<Self> {
        let (start, earlier) =
            (game.start().queen?, &game.moves()[..game.moves().len() - recent.len()]);
        let landing = |mv: &SumMove| if let SumMove::Queen(to) = *mv { Some(to) } else { None };
        let mut queen = earlier.iter().filter_map(landing).next_back().unwrap_or(start);
        let far = Square::new(
            queen.across.max(start.across.min(KEPT_WHOLE)),
            queen.up.max(start.up.min(KEPT_WHOLE)),
        );
        let landings =
            recent.iter().filter_map(|(actor, mv)| Some((landing(mv)?, class_of(*actor))));
        let left = landings.map(|(to, class)| (std::mem::replace(&mut queen, to), class)).collect();
        Some(Self { queen: Some(queen), left, ..Self::blank(t, far, Marks::None) })
    }

    /// The squares that are marked as safe, nearest the corner first.
    pub fn safe_squares(&self) -> Vec<Square> {
        let most = match self.marks {
            Marks::Safe => u64::MAX,
            Marks::SafeUpTo(most) => most,
            Marks::None | Marks::Values | Marks::OtherValues => return Vec::new(),
        };
        let columns = 0..=self.far.across.min(most);
        let squares = columns
            .flat_map(|across| (0..=self.far.up.min(most)).map(move |up| Square::new(across, up)));
        squares.filter(|&square| sums::value_of(Part::Queen(square)) == 0).collect()
    }

    /// `None` if none is marked.
    pub fn safe_in_words(&self) -> Option<String> {
        let squares =
            Vec::from_iter(self.safe_squares().into_iter().map(|square| self.t.square(square)));
        (!squares.is_empty()).then(|| self.t.squares_marked(self.t.all_of(&squares)))
    }

    /// From the top.
    fn ranks(&self) -> Vec<Vec<Cell>> {
        let safe = self.safe_squares();
        let reach: Vec<Square> =
            self.queen.filter(|_| self.has_buttons).into_iter().flat_map(Square::reach).collect();
        let cell = |square: Square| {
            let has_value = self.marks == Marks::Values
                || self.marks == Marks::OtherValues && Some(square) != self.queen;
            let value = has_value.then(|| sums::value_of(Part::Queen(square)));
            Cell {
                square,
                mv: reach.contains(&square).then_some(SumMove::Queen(square)),
                ghost: self.left.iter().find(|(from, _)| *from == square).map(|&(_, class)| class),
                value,
                is_safe: value == Some(0) || safe.contains(&square),
                is_crossed: matches!(self.marks, Marks::SafeUpTo(_))
                    && square.reach().any(|to| safe.contains(&to)),
            }
        };
        let rank = |up| (0..=self.far.across).map(|across| cell(Square::new(across, up))).collect();
        (0..=self.far.up).rev().map(rank).collect()
    }
}
