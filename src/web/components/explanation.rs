//! A position explained: the reasons, the rows in binary, and the winning moves.

use askama::Template;

use crate::{
    coach::analysis::{Analysis, Phase},
    game::Move,
    i18n::Messages,
    web::urls::Link,
};

pub struct Explanation {
    pub reasons: String,
    /// `None` for one row, which needs no binary.
    pub table: Option<BinaryTable>,
    pub moves: WinningMoves,
}

#[derive(Template)]
#[template(path = "components/binary.html")]
pub struct BinaryTable {
    t: &'static Messages,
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
#[template(path = "components/moves.html")]
pub struct WinningMoves {
    t: &'static Messages,
    moves: Vec<Winning>,
}

struct Winning {
    mv: Move,
    take: String,
    arithmetic: String,
    link: Option<Link>,
}

impl Explanation {
    pub fn new(t: &'static Messages, analysis: &Analysis) -> Self {
        let moves = analysis.winning.iter().map(|winning| Winning {
            mv: winning.mv,
            take: t.move_offered(analysis.rules, winning.sticks, winning.mv),
            arithmetic: t.working(analysis, winning),
            link: None,
        });
        Self {
            reasons: t.reasons(analysis).join(" "),
            table: (analysis.phase != Phase::OneRow).then(|| BinaryTable::new(t, analysis)),
            moves: WinningMoves { t, moves: moves.collect() },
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

    pub fn new(t: &'static Messages, analysis: &Analysis) -> Self {
        let sizes = analysis.columns();
        let is_odd = |size: u64| analysis.nim_sum & size != 0;
        let row = |(&sticks, &value): (&u64, &u64)| BinaryRow {
            sticks,
            value,
            digits: sizes.iter().map(|&size| (u8::from(value & size != 0), is_odd(size))).collect(),
        };
        Self {
            t,
            columns: sizes
                .iter()
                .map(|&size| Column { name: t.column_name(size), is_odd: is_odd(size) })
                .collect(),
            rows: analysis.position.rows().iter().zip(&analysis.values).map(row).collect(),
            is_limited: analysis.rules.greatest().is_some(),
            nim_sum: Some(analysis.nim_sum),
        }
    }

    pub fn without_nim_sum(self) -> Self {
        Self { nim_sum: None, ..self }
    }
}
