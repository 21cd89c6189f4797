//! The one row of a game that counts up, as numbers. A stick that would go is a number to be said.

use super::{Board, Control, GONE, Stick};

pub struct Cell {
    pub number: u64,
    pub class: String,
}

impl Board {
    /// Every number from 1 to the goal.
    pub(super) fn cells(&self, goal: &u64) -> Vec<Cell> {
        let row = &self.rows[0];
        let total = goal - row.sticks.len() as u64;
        // `row.gaps` has the latest stick to go first, and the track has the latest number last.
        let said = (0..total as usize).rev().map(|back| match row.gaps.get(back) {
            Some(ghost) if ghost != GONE => ghost.replace("ghost", "said"),
            _ => "said".into(),
        });
        let ahead = row.sticks.iter().rev().map(|stick| format!("ahead{}", stick.class()));
        let cell = |(class, number): (String, u64)| Cell {
            number,
            class: if self.safe.contains(&(goal - number)) { class + " safe" } else { class },
        };
        said.chain(ahead).zip(1..).map(cell).collect()
    }

    /// The totals that can be chosen, lowest first.
    pub(super) fn choices(&self, goal: &u64) -> impl Iterator<Item = (u64, &Stick)> {
        let sticks = &self.rows[0].sticks;
        let total = goal - sticks.len() as u64;
        let open =
            sticks.iter().rev().filter(|stick| !matches!(stick.state.control, Control::None));
        open.map(move |stick| (total + stick.mv.take, stick))
    }
}
