//! Explaining a position.

use crate::{
    coach::analysis::{Analysis, Phase, WinningMove, groups},
    game::Position,
    words::Words,
};

impl Words {
    /// Why the verdict holds: what the table shows, and any way in which it does not apply.
    pub fn reasons(&self, analysis: &Analysis) -> Vec<String> {
        let limit = analysis.rules.limit();
        let is_limited = limit.is_some();
        let remainders =
            limit.map(|limit| self.why_remainders(limit, limit + 1, self.all_of(&analysis.values)));
        let mut sentences = Vec::from_iter(remainders);
        match analysis.phase {
            Phase::Xor => sentences.push(self.balance(analysis.nim_sum)),
            // Here a move can also raise a second remainder, and then XOR still applies to it.
            Phase::LastLongRow
                if analysis.winning.iter().any(|winning| winning.singles_left.is_none()) =>
            {
                sentences.extend([
                    self.balance(analysis.nim_sum),
                    self.why_last_long_row_partly().into(),
                ]);
            }
            Phase::LastLongRow => {
                sentences
                    .extend([self.balance(analysis.nim_sum), self.why_last_long_row(is_limited)]);
            }
            Phase::Singles => sentences.extend([
                self.why_singles(is_limited, analysis.nim_sum),
                if analysis.mover_wins {
                    self.why_singles_even(is_limited)
                } else {
                    self.why_singles_odd(is_limited)
                },
                self.why_singles_count(is_limited, analysis.singles()),
            ]),
        }
        sentences
    }

    fn balance(&self, nim_sum: u64) -> String {
        match groups(nim_sum).len() {
            0 => self.why_balanced().into(),
            count @ 1..=5 => self.why_unbalanced(count, self.odd_columns(nim_sum), nim_sum),
            count => self.why_unbalanced_many(count, nim_sum),
        }
    }

    /// `4s and 1s`.
    pub fn odd_columns(&self, nim_sum: u64) -> String {
        self.all_of(
            &groups(nim_sum).into_iter().map(|size| self.column_name(size)).collect::<Vec<_>>(),
        )
    }

    pub fn column_name(&self, size: u64) -> String {
        if size < 100_000 {
            self.column(size)
        } else {
            self.left_to_right(format!("2^{}", size.ilog2()))
        }
    }

    pub fn working(&self, analysis: &Analysis, winning: &WinningMove) -> String {
        let WinningMove { mv, sticks, value_before, value_after, singles_left } = *winning;
        let is_limited = analysis.rules.limit().is_some();
        let subtraction =
            self.left_to_right(format!("{sticks} − {} = {}", mv.take, sticks - mv.take));
        let xor =
            self.left_to_right(format!("{value_before} XOR {} = {value_after}", analysis.nim_sum));
        match singles_left {
            Some(singles) => self.sum_singles(subtraction, is_limited, value_after, singles),
            None => self.sum_balancing(xor, subtraction, is_limited, value_after),
        }
    }

    /// The winning moves in one sentence.
    pub fn solution(&self, analysis: &Analysis) -> String {
        if analysis.winning.is_empty() {
            self.no_winning_move().into()
        } else {
            self.taking_wins(self.choices(analysis))
        }
    }

    /// `1 from row 2 or 3 from row 4`.
    pub fn choices(&self, analysis: &Analysis) -> String {
        self.any_of(
            &analysis.moves().iter().map(|mv| self.move_item(mv.take, mv.row)).collect::<Vec<_>>(),
        )
    }

    /// For a title.
    pub fn rows_in_brief(&self, position: &Position) -> String {
        match position.rows().len() {
            1..=10 => self.all_of(position.rows()),
            many => self.analysis_many_rows(many),
        }
    }
}
