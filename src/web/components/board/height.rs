//! How tall a board is drawn, for sizing a frame. The figures follow `static/board.css`, and a
//! browser test holds them to it.

use super::{Board, DRAWN_EVENLY, FITS_A_PHONE};

const LINE: usize = 62;
/// A long row's label, padding and margin.
const TRAY: usize = 42;
const MAP_LINE: usize = 26;
/// The width that a long row's sticks fill, and what one of them takes within reach and out of it.
const LONE_WIDTH: usize = 280;
const NEAR: usize = 44;
const FAR: usize = 16;

/// A line of pins with its buttons, and the fewest pins that fill one, when a run has just failed
/// to fit.
const PIN_LINE: usize = 132;
const FEWEST_PINS_IN_A_LINE: usize = 4;
/// A square of the queen's board at its largest, and the numbers and margins round them all.
const SQUARE: usize = 40;
const ROUND_THE_SQUARES: usize = 48;

impl Board {
    /// The most CSS pixels that it needs during its game, at any width from 320 to 639.
    pub fn greatest_height(&self) -> usize {
        let places = self.rows.iter().map(|row| row.places());
        let greatest = self.rules.greatest().map_or(usize::MAX, |most| most as usize);
        let others = self.others.as_ref().map_or(0, |others| {
            let squares = others.queen.as_ref().map(|it| ROUND_THE_SQUARES + SQUARE * it.size().0);
            PIN_LINE * others.sum.pins.len().div_ceil(FEWEST_PINS_IN_A_LINE) + squares.unwrap_or(0)
        });
        let rows = if self.rules.goal().is_some() {
            let goal: usize = places.sum();
            let choices = self.rules.amounts(goal as u64).count();
            54 * choices.div_ceil(5) + 24 * goal.div_ceil(10) + 14
        } else if !self.is_wide() {
            LINE * self.rows.len()
        } else if matches!(&self.rows[..], [row] if row.places() > DRAWN_EVENLY) {
            let sticks: usize = places.sum();
            let near = greatest.min(sticks);
            // The two moves that have just been made are drawn too.
            TRAY + LINE
                * (NEAR * near + FAR * (sticks - near) + NEAR * near.min(sticks - near))
                    .div_ceil(LONE_WIDTH)
        } else {
            // At 320 px a tray holds one stick fewer.
            places.map(|sticks| TRAY + LINE * sticks.div_ceil(FITS_A_PHONE - 1)).sum()
        };
        let map = if self.needs_map() { 8 + MAP_LINE * self.rows.len().div_ceil(2) } else { 0 };
        // The end of a game is announced over the board, which needs two lines.
        map + (others + rows).max(2 * LINE)
    }
}
