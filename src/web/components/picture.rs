//! A small drawing of a position that is not the one in play.

use std::fmt::Write;

use askama::Template;

use crate::{
    coach::analysis::groups,
    game::{Move, Position, Rules},
    i18n::Messages,
};

/// From one stick to the next. A row's number is written in the margin before them.
const PITCH: u64 = 14;
const MARGIN: u64 = 30;
const LEAST_PLACES: u64 = 7;

#[derive(Template)]
#[template(path = "components/picture.html")]
pub struct Picture {
    t: &'static Messages,
    position: Position,
    rules: Rules,
    caption: String,
    /// The move that led here, whose sticks are drawn faintly.
    taken: Option<Move>,
    /// Set if the rows are drawn in groups: the sizes that are marked as unpaired.
    unpaired: Option<u64>,
    /// A row that is hidden, and what is written on its cover.
    cover: Option<(usize, String)>,
}

struct Line {
    top: u64,
    /// SVG paths.
    shafts: String,
    heads: String,
    gone: String,
    brackets: Vec<Bracket>,
    cover: Option<String>,
}

struct Bracket {
    path: String,
    middle: u64,
    size: u64,
    is_unpaired: bool,
}

impl Picture {
    pub fn new(t: &'static Messages, position: Position, rules: Rules, caption: String) -> Self {
        Self { t, position, rules, caption, taken: None, unpaired: None, cover: None }
    }

    pub fn after(self, mv: Move) -> Self {
        Self { position: self.position.after_legal(mv), taken: Some(mv), ..self }
    }

    pub fn grouped(self, unpaired: Option<u64>) -> Self {
        Self { unpaired, ..self }
    }

    pub fn covering(self, row: usize, with: String) -> Self {
        Self { cover: Some((row, with)), ..self }
    }

    /// For those who cannot see it.
    fn in_words(&self) -> String {
        if self.unpaired.is_none() {
            return self.t.position(&self.position, self.rules);
        }
        let row = |(&sticks, row)| match self.cover {
            Some((covered, _)) if covered == row => self.t.row_covered(row),
            _ => self.t.grouped_row(row, sticks),
        };
        let rows = self.position.rows().iter().zip(1..).map(row);
        let unpaired = self.unpaired.filter(|&sizes| sizes != 0);
        let unpaired = unpaired.map(|sizes| self.t.lesson_unpaired(self.t.odd_columns(sizes)));
        rows.chain(unpaired).collect::<Vec<_>>().join(". ")
    }

    /// A count is drawn as its number.
    fn total(&self) -> Option<u64> {
        self.rules.total(self.position.total())
    }

    fn gone_from(&self, row: usize) -> u64 {
        self.taken.filter(|mv| mv.row == row).map_or(0, |mv| mv.take)
    }

    fn width(&self) -> u64 {
        let rows = self.position.rows().iter().zip(1..);
        let places = rows.map(|(sticks, row)| sticks + self.gone_from(row));
        MARGIN + PITCH * places.fold(LEAST_PLACES, u64::max)
    }

    fn line_height(&self) -> u64 {
        if self.unpaired.is_some() { 42 } else { 28 }
    }

    fn height(&self) -> u64 {
        self.line_height() * self.position.rows().len() as u64
    }

    fn lines(&self) -> Vec<Line> {
        self.position.rows().iter().zip(1..).map(|(&sticks, row)| self.line(row, sticks)).collect()
    }

    fn line(&self, row: usize, sticks: u64) -> Line {
        let top = self.line_height() * (row as u64 - 1);
        let x = |place: u64| MARGIN + PITCH * place;
        let strokes = |places: std::ops::Range<u64>, length: u64| {
            places.fold(String::new(), |mut path, place| {
                let _ = write!(path, "M{} {}v{length}", x(place), top + 5);
                path
            })
        };
        let mut first = 0;
        let bracket = |size: u64| {
            let (left, span) = (x(first) - 5, PITCH * (size - 1) + 10);
            first += size;
            Some(Bracket {
                path: format!("M{left} {}h{span}", top + 27),
                middle: left + span / 2,
                size,
                is_unpaired: self.unpaired? & size != 0,
            })
        };
        Line {
            top,
            shafts: strokes(0..sticks, 19),
            heads: strokes(0..sticks, 1),
            gone: strokes(sticks..sticks + self.gone_from(row), 19),
            brackets: groups(sticks).into_iter().filter_map(bracket).collect(),
            cover: self.cover.clone().filter(|cover| cover.0 == row).map(|cover| cover.1),
        }
    }
}
