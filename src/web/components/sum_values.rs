//! The values of a sum's parts, with their XOR worked out in binary.

use askama::Template;

use crate::{
    game::sum::{Part, Sum},
    i18n::Messages,
    solver::sums,
};

#[derive(Template)]
#[template(path = "components/sum-values.html")]
pub struct ValuesTable {
    t: &'static Messages,
    parts: Vec<(String, u64)>,
    /// The columns' sizes, largest first.
    sizes: Vec<u64>,
    total: u64,
}

impl ValuesTable {
    pub fn new(t: &'static Messages, sum: &Sum) -> Self {
        let named = |part: Part| (t.part_name(part), sums::value_of(part));
        let parts: Vec<_> = sum.parts().into_iter().map(named).collect();
        let largest = parts.iter().map(|&(_, value)| value).fold(2, u64::max);
        let sizes = (0..=largest.ilog2()).rev().map(|place| 1 << place).collect();
        Self { t, parts, sizes, total: sums::value(sum) }
    }

    fn has(value: &u64, size: &u64) -> bool {
        value & size != 0
    }
}
