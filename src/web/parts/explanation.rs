//! A position explained: the reasons, the rows in binary, and the winning moves.

use askama::Template;

use crate::{
    coach::analysis::Analysis,
    game::Move,
    web::{urls::Link, wording::hint as words},
};

pub struct Explanation {
    pub reasons: String,
    pub table: BinaryTable,
    pub moves: WinningMoves,
}

#[derive(Template)]
#[template(path = "parts/binary.html")]
pub struct BinaryTable {
    columns: Vec<Column>,
    rows: Vec<BinaryRow>,
    is_limited: bool,
    /// `None` in the lesson that has yet to name it.
    nim_sum: Option<u64>,
}

struct Column {
    name: String,
    is_odd: bool,
}

struct BinaryRow {
    sticks: u64,
    value: u64,
    /// Each digit, and whether its column is odd.
    digits: Vec<(u8, bool)>,
}

#[derive(Template)]
#[template(path = "parts/moves.html")]
pub struct WinningMoves {
    moves: Vec<Winning>,
}

struct Winning {
    mv: Move,
    take: String,
    arithmetic: String,
    link: Option<Link>,
}

impl Explanation {
    pub fn new(hint: &Analysis) -> Self {
        let moves = hint.winning.iter().map(|winning| Winning {
            mv: winning.mv,
            take: words::take(winning.mv),
            arithmetic: words::arithmetic(hint, winning),
            link: None,
        });
        Self {
            reasons: words::reasons(hint).join(" "),
            table: BinaryTable::new(hint),
            moves: WinningMoves { moves: moves.collect() },
        }
    }

    /// Makes each winning move a link.
    pub fn linked(mut self, link: impl Fn(Move) -> Link) -> Self {
        for winning in &mut self.moves.moves {
            winning.link = Some(link(winning.mv));
        }
        self
    }
}

impl BinaryTable {
    /// Whether a phone, or the column beside the board, has to scroll it.
    fn is_wide(&self) -> bool {
        self.columns.len() > 5
    }

    pub fn new(hint: &Analysis) -> Self {
        let sizes = hint.columns();
        let is_odd = |size: u64| hint.nim_sum & size != 0;
        let row = |(&sticks, &value): (&u64, &u64)| BinaryRow {
            sticks,
            value,
            digits: sizes.iter().map(|&size| (u8::from(value & size != 0), is_odd(size))).collect(),
        };
        Self {
            columns: sizes
                .iter()
                .map(|&size| Column { name: words::column(size), is_odd: is_odd(size) })
                .collect(),
            rows: hint.position.rows().iter().zip(&hint.values).map(row).collect(),
            is_limited: hint.rules.limit().is_some(),
            nim_sum: Some(hint.nim_sum),
        }
    }

    pub fn without_nim_sum(self) -> Self {
        Self { nim_sum: None, ..self }
    }
}
