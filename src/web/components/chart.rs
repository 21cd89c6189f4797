//! The review's picture of how the game went.

use std::fmt::Write;

use crate::{
    coach::review::{Review, Step},
    game::Side,
    i18n::Messages,
    play::View,
};

/// Who was winning, as a line that is high for one side and low for the other.
pub struct Chart {
    pub high: String,
    pub low: String,
    pub line: String,
    pub marker: usize,
    pub in_words: String,
}

impl Chart {
    const WIDTH: usize = 1000;

    pub fn new(t: &Messages, review: &Review, view: View, current: usize) -> Self {
        let Review { steps, winner, .. } = review;
        let high = view.viewer.unwrap_or(Side::First);
        let x = |halves: usize| halves * Self::WIDTH / (2 * (steps.len() + 1));
        let mut line = String::from("M0 50");
        for (index, leader) in steps.iter().map(Step::leader).chain([*winner]).enumerate() {
            let _ = write!(line, "V{}H{}", if leader == high { 10 } else { 90 }, x(2 * index + 2));
        }
        Self {
            high: t.side_name(view.actor(high)),
            low: t.side_name(view.actor(high.other())),
            line: line + "V50",
            marker: x(2 * current - 1),
            in_words: t.leaders(review, view),
        }
    }
}
