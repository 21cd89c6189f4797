//! A small drawing of a sum of games that is not the one in play.

use std::fmt::Write;

use askama::Template;

use super::picture::Picture;
use crate::{
    game::{AnyBoard, sum::Sum},
    i18n::Messages,
};

/// From one pin, square or stick to the next.
const PITCH: u64 = 12;
const LINE: u64 = 26;

#[derive(Template)]
#[template(path = "components/sum-picture.html")]
pub struct SumPicture {
    pub in_words: String,
    pub caption: String,
    width: u64,
    height: u64,
    /// SVG paths.
    pins: String,
    grid: String,
    queen: String,
    shafts: String,
    heads: String,
}

impl SumPicture {
    pub fn new(t: &Messages, sum: &Sum, caption: String) -> Self {
        let [mut pins, mut grid, mut queen, mut shafts, mut heads] = Default::default();
        let draw = |path: &mut String, x: u64, y: u64, shape: &str| {
            let _ = write!(path, "M{x} {y}{shape}");
        };
        let (mut top, mut places) = (1, sum.pins.len() as u64);
        if let Some(square) = sum.queen {
            let (columns, ranks) = (square.across + 1, square.up + 1);
            (0..=columns).for_each(|line| {
                draw(&mut grid, PITCH * line + 1, top, &format!("v{}", PITCH * ranks))
            });
            (0..=ranks).for_each(|line| {
                draw(&mut grid, 1, top + PITCH * line, &format!("h{}", PITCH * columns))
            });
            draw(&mut queen, PITCH * square.across + 3, top + 10, "l-1-7 3 3 2-5 2 5 3-3-1 7");
            (top, places) = (top + PITCH * ranks + 6, places.max(columns));
        }
        for (&stands, place) in sum.pins.iter().zip(0..) {
            let shape = if stands {
                "c3 0 2 5 1 7s5 5 1 13h-4c-4-8 2-11 1-13s-2-7 1-7"
            } else {
                "m-1 18h2v2h-2"
            };
            draw(&mut pins, PITCH * place + PITCH / 2, top, shape);
        }
        top += if sum.pins.is_empty() { 0 } else { LINE };
        for &sticks in &sum.rows {
            for x in (0..sticks).map(|place| PITCH * place + PITCH / 2) {
                draw(&mut shafts, x, top + 3, "v17");
                draw(&mut heads, x, top + 3, "v1");
            }
            (top, places) = (top + LINE, places.max(sticks));
        }
        let in_words = t.sum_position(sum);
        Self {
            in_words,
            caption,
            width: PITCH * places + 2,
            height: top,
            pins,
            grid,
            queen,
            shafts,
            heads,
        }
    }
}

/// A picture of any board, as HTML.
pub fn any_picture(t: &'static Messages, board: &AnyBoard, caption: String) -> String {
    match board {
        AnyBoard::Nim(position, rules) => {
            Picture::new(t, position.clone(), *rules, caption).to_string()
        }
        AnyBoard::Sum(sum) => SumPicture::new(t, sum, caption).to_string(),
    }
}
