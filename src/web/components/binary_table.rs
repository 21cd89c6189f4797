//! Rows of sticks, or the parts of a sum, with their XOR worked out in binary.

use askama::Template;

use crate::{
    coach::analysis::Analysis,
    game::sum::{Part, Sum},
    i18n::Messages,
    solver::sums,
};

#[derive(Template)]
#[template(path = "components/binary.html")]
pub struct BinaryTable {
    t: &'static Messages,
    is_of_a_sum: bool,
    /// Of the columns between the names and the digits. The last holds the value that the digits
    /// are of.
    headings: Vec<&'static str>,
    /// Each one's name, and its figure under each of the headings.
    rows: Vec<(String, Vec<u64>)>,
    /// Of the digits' columns, largest first.
    sizes: Vec<u64>,
    xor: u64,
    /// False in the lesson that has yet to name the nim-sum.
    pub shows_xor: bool,
}

impl BinaryTable {
    pub fn of_rows(t: &'static Messages, analysis: &Analysis) -> Self {
        let columns = 1 + usize::from(analysis.rules.greatest().is_some());
        let rows = analysis.position.rows().iter().zip(&analysis.values).zip(1_usize..);
        let row =
            |((&sticks, &value), number)| (t.row_name(number), [sticks, value][..columns].to_vec());
        Self::new(
            t,
            false,
            [t.binary_sticks(), t.binary_value()][..columns].to_vec(),
            rows.map(row).collect(),
        )
    }

    pub fn of_sum(t: &'static Messages, sum: &Sum) -> Self {
        let row = |part: Part| (t.part_name(part), vec![sums::value_of(part)]);
        Self::new(t, true, vec![t.binary_value()], sum.parts().into_iter().map(row).collect())
    }

    fn new(
        t: &'static Messages,
        is_of_a_sum: bool,
        headings: Vec<&'static str>,
        rows: Vec<(String, Vec<u64>)>,
    ) -> Self {
        let values = || rows.iter().map(|(_, figures)| figures[figures.len() - 1]);
        let sizes =
            (0..=values().fold(1, u64::max).ilog2()).rev().map(|place| 1 << place).collect();
        let xor = values().fold(0, |xor, value| xor ^ value);
        Self { t, is_of_a_sum, headings, rows, sizes, xor, shows_xor: true }
    }

    /// Whether a phone, or the column beside the board, has to scroll it.
    fn is_wide(&self) -> bool {
        self.sizes.len() > 5
    }

    fn is_odd(&self, size: &u64) -> bool {
        self.xor & size != 0
    }

    fn digit(figures: &[u64], size: &u64) -> u8 {
        (figures[figures.len() - 1] & size != 0).into()
    }
}
