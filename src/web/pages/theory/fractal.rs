//! The lost positions of three rows, as found by search, laid out for drawing.

use std::fmt::Write;

use crate::{
    game::Rules,
    solver::{range::Range, survey::lost_positions},
};

const SIDE: usize = 32;
const TABLE_SIDE: usize = 8;

pub struct Fractal {
    pub side: usize,
    /// An SVG path and its opacity for each length of the third row.
    pub shades: Vec<(String, String)>,
    /// An SVG path of the cells whose third row is the other two added together.
    pub sums: String,
    /// The corner of the picture, as numbers.
    pub corner: Vec<Vec<usize>>,
}

impl Fractal {
    pub fn compute() -> Self {
        let mut third = [[0; SIDE]; SIDE];
        for position in lost_positions(Range::of(3, SIDE as u64 - 1), Rules::NORMAL) {
            let [a, b, c] = [0, 1, 2]
                .map(|index| position.rows().get(index).map_or(0, |&sticks| sticks as usize));
            for (x, y, z) in [(a, b, c), (a, c, b), (b, c, a)] {
                (third[x][y], third[y][x]) = (z, z);
            }
        }
        let cells = |wanted: &dyn Fn(usize, usize) -> bool| {
            let mut path = String::new();
            for (x, y) in (0..SIDE)
                .flat_map(|y| (0..SIDE).map(move |x| (x, y)))
                .filter(|&(x, y)| wanted(x, y))
            {
                let _ = write!(path, "M{x} {y}h1v1h-1z");
            }
            path
        };
        let shade = |length| {
            (
                cells(&|x, y| third[x][y] == length),
                format!("{:.2}", length as f64 / (SIDE - 1) as f64),
            )
        };
        Self {
            side: SIDE,
            shades: (1..SIDE).map(shade).collect(),
            sums: cells(&|x, y| third[x][y] == x + y),
            corner: third[..TABLE_SIDE].iter().map(|row| row[..TABLE_SIDE].to_vec()).collect(),
        }
    }
}
