//! One board of a lesson, and what the learner is to do with it.

use std::num::NonZeroU64;

use super::shape::Shape;
use crate::game::{AnyBoard, AnyMove, Position, Rule, Rules, Square, sum::Sum};

#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    pins: &'static [u64],
    queen: Option<Square>,
    rows: &'static [u64],
    rule: Rule,
    limit: u64,
    counts_up: bool,
    pub task: Task,
    pub guidance: Guidance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    WinFirst,
    /// With the computer's first move, if the lesson is about that one.
    WinSecond(Option<AnyMove>),
    /// The learner must say who should start, and then win.
    ChooseAndWin,
    /// The learner must say the position's value. Nothing is played.
    FindValue,
}

/// What the learner is shown, which is also how much theory a reason may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guidance {
    Nim(ExplanationStyle),
    Sum(Aid),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExplanationStyle {
    Sticks,
    /// Rows are drawn in groups.
    Groups,
    /// Unpaired groups are marked too.
    Balance,
    /// As `Balance`, with the binary table too.
    Binary,
    /// One row, with nothing drawn on it.
    Row,
    /// One row, with its safe numbers marked.
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// The safe squares within so many steps of the corner each way, and the squares that reach
    /// one.
    SafeUpTo(Option<u64>),
    /// The value of each square, and of each length of run.
    Values,
    /// Those, and the table that works out their XOR.
    Table,
}

impl ExplanationStyle {
    /// Whether a move that leaves this `shape` is explained by groups, because the lesson is about
    /// them or nothing simpler is true.
    pub fn uses_groups_for(self, shape: Shape) -> bool {
        match (shape, self) {
            (Shape::NoMoveLeft | Shape::Singles, _) | (_, Self::Row | Self::Safe) => false,
            (Shape::Other, _) => true,
            (Shape::Pairs | Shape::OneTwoThree, _) => self != Self::Sticks,
        }
    }
}

impl Exercise {
    /// The learner is to start and win, unless a later call says otherwise.
    const fn new(guidance: Guidance) -> Self {
        let (rule, task) = (Rule::Normal, Task::WinFirst);
        Self { pins: &[], queen: None, rows: &[], rule, limit: 0, counts_up: false, task, guidance }
    }

    pub const fn nim(style: ExplanationStyle, rows: &'static [u64]) -> Self {
        Self::new(Guidance::Nim(style)).rows(rows)
    }

    pub const fn sum(aid: Aid) -> Self {
        Self::new(Guidance::Sum(aid))
    }

    pub const fn value() -> Self {
        Self { task: Task::FindValue, ..Self::sum(Aid::Values) }
    }

    pub const fn second(self) -> Self {
        Self { task: Task::WinSecond(None), ..self }
    }

    pub const fn after(self, opening: AnyMove) -> Self {
        Self { task: Task::WinSecond(Some(opening)), ..self }
    }

    pub const fn asked(self) -> Self {
        Self { task: Task::ChooseAndWin, ..self }
    }

    pub const fn pins(self, pins: &'static [u64]) -> Self {
        Self { pins, ..self }
    }

    pub const fn queen(self, across: u64, up: u64) -> Self {
        Self { queen: Some(Square::new(across, up)), ..self }
    }

    pub const fn rows(self, rows: &'static [u64]) -> Self {
        Self { rows, ..self }
    }

    pub const fn up_to(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    pub const fn counted(self) -> Self {
        Self { counts_up: true, ..self }
    }

    pub const fn misere(self) -> Self {
        Self { rule: Rule::Misere, ..self }
    }

    pub fn start(&self) -> AnyBoard {
        match self.guidance {
            Guidance::Nim(_) => {
                let rules = Rules::new(self.rule, NonZeroU64::new(self.limit));
                let goal = self.counts_up.then(|| self.rows[0]);
                AnyBoard::Nim(Position::of(self.rows), rules.counting_to(goal))
            }
            Guidance::Sum(_) => AnyBoard::Sum(Sum::new(self.pins, self.queen, self.rows)),
        }
    }
}
