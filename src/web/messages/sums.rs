//! Describes a sum of games, and explains it by its values.

use crate::{
    coach::exercise::Aid,
    game::{
        AnyBoard, AnyMove, Position, Rules, Square,
        notation::write_list,
        sum::{Part, Sum},
    },
    i18n::Messages,
    solver::sums::{self, ValuedMove},
};

/// With more parts than this, a sentence gives their XOR without naming each.
const MOST_NAMED: usize = 12;

impl Messages {
    /// `(7, 5)`.
    pub fn square(&self, Square { across, up }: Square) -> String {
        self.left_to_right(format!("({across},\u{a0}{up})"))
    }

    /// The text of a move's button.
    pub fn part_move_offered(&self, mv: AnyMove) -> String {
        match mv {
            AnyMove::Pins { first, count: 1 } => self.knock_one(first),
            AnyMove::Pins { first, .. } => self.knock_two(first, first + 1),
            AnyMove::Queen { to } => self.queen_to(self.square(to)),
            AnyMove::Row(mv) => self.take(mv.take, mv.row),
        }
    }

    pub(super) fn part_move_made(&self, who: &str, mv: AnyMove) -> String {
        match mv {
            AnyMove::Pins { first, count: 1 } => self.knocked_one(who, first),
            AnyMove::Pins { first, .. } => self.knocked_two(who, first, first + 1),
            AnyMove::Queen { to } => self.queen_moved(who, self.square(to)),
            AnyMove::Row(mv) => self.took(who, mv.take, mv.row),
        }
    }

    pub fn pins_standing(&self, sum: &Sum) -> String {
        let run = |part: Part| match part {
            Part::Pins { first, count: 1 } => Some(first.to_string()),
            Part::Pins { first, count } => Some(self.grundy_reach_run(first, first + count - 1)),
            _ => None,
        };
        let runs: Vec<String> = sum.parts().into_iter().filter_map(run).collect();
        self.pins_stand(sum.pins.iter().filter(|&&stands| stands).count(), self.all_of(&runs))
    }

    /// A sentence for each kind of part that the sum has.
    pub fn sum_position(&self, sum: &Sum) -> String {
        let queen = sum.queen.map(|square| self.queen_at(self.square(square)));
        let pins = (!sum.pins.is_empty()).then(|| self.pins_standing(sum));
        let rows = (!sum.rows.is_empty())
            .then(|| self.position(&Position::of(&sum.rows[..]), Rules::NORMAL));
        Vec::from_iter([queen, pins, rows].into_iter().flatten()).join(" ")
    }

    pub fn sum_name(&self, sum: &Sum) -> &str {
        match (sum.pins.is_empty(), sum.queen, sum.rows.is_empty()) {
            (false, None, true) => self.games_kayles(),
            (true, Some(_), true) => self.games_queen(),
            (true, None, _) => self.site_name(),
            _ => self.games_sum(),
        }
    }

    /// Its name, and its size if it has just one kind of part.
    pub fn sum_in_brief(&self, sum: &Sum) -> String {
        let size = match (sum.pins.is_empty(), sum.queen, sum.rows.is_empty()) {
            (false, None, true) if sum.runs().len() <= MOST_NAMED => {
                self.left_to_right(write_list(&sum.runs()).replace(',', "-"))
            }
            (true, Some(square), true) => self.square(square),
            _ => return self.sum_name(sum).into(),
        };
        format!("{} {size}", self.sum_name(sum))
    }

    /// How to move in each of its kinds of part.
    pub fn sum_rules(&self, sum: &Sum) -> String {
        let rules = [
            sum.queen.map(|_| self.how_queen()),
            (!sum.pins.is_empty()).then(|| self.how_pins()),
            (!sum.rows.is_empty()).then(|| self.how_rows()),
        ];
        let mut rules: Vec<&str> = rules.into_iter().flatten().collect();
        if rules.len() > 1 {
            rules.insert(0, self.how_sum());
        }
        rules.join(" ")
    }

    pub fn part_name(&self, part: Part) -> String {
        match part {
            Part::Pins { first, count: 1 } => self.part_pin(first),
            Part::Pins { first, count } => self.part_pins(first, first + count - 1),
            Part::Queen(square) => self.part_queen(self.square(square)),
            Part::Row { number, .. } => self.row_name(number),
        }
    }

    /// `3 XOR 5 = 6`, or for one part or very many just their value.
    pub fn xor_of(&self, parts: &[Part]) -> String {
        let values: Vec<u64> =
            parts.iter().filter(|part| part.size() > 0).map(|&part| sums::value_of(part)).collect();
        let total = values.iter().fold(0, |total, value| total ^ value);
        if !(2..=MOST_NAMED).contains(&values.len()) {
            return total.to_string();
        }
        self.left_to_right(format!(
            "{} = {total}",
            Vec::from_iter(values.iter().map(u64::to_string)).join(" XOR ")
        ))
    }

    /// Where each part's value comes from, their XOR, and what that means for the mover.
    pub fn sum_reasons(&self, sum: &Sum) -> Vec<String> {
        let parts = sum.parts();
        let derivation = |&part: &Part| {
            let mut reachable = Vec::from_iter(sums::valued_moves(part).map(|it| it.value_after));
            reachable.sort_unstable();
            reachable.dedup();
            let values = self.values_within_reach(&reachable);
            self.part_mex(self.part_name(part), reachable.len(), values, sums::value_of(part))
        };
        let next = if matches!(parts[..], [Part::Queen(_)]) {
            self.values_safe()
        } else {
            self.values_parts()
        };
        let mut sentences = vec![self.values_definition().into(), next.into()];
        sentences.extend(parts.iter().filter(|_| parts.len() <= MOST_NAMED).map(derivation));
        if parts.len() > 1 {
            sentences.extend([self.values_xor().into(), self.sum_xor(self.xor_of(&parts))]);
        }
        sentences.push(self.sum_verdict(sums::value(sum) != 0));
        sentences
    }

    /// What a winning move does to its part, and so to the whole.
    pub fn sum_working(&self, sum: &Sum, it: &ValuedMove) -> String {
        let change = self.sum_change(sums::value_of(it.part), self.xor_of(&it.left));
        let parts = sum.after(it.mv).map(|after| after.parts()).unwrap_or_default();
        if sum.parts().len() > 1 {
            [change, self.sum_whole(self.xor_of(&parts))].join(" ")
        } else {
            change
        }
    }

    /// Why a move that leaves `after` loses, with no more theory than `aid` allows. Two parts need
    /// no XOR.
    pub fn why_it_loses_in_sum(
        &self,
        mv: AnyMove,
        after: &Sum,
        reply: AnyMove,
        aid: Aid,
    ) -> String {
        let left = after.after(reply).unwrap_or_default();
        let (tried, answer) = (
            self.sum_tried(self.part_move_offered(mv)),
            self.sum_answer(self.part_move_offered(reply)),
        );
        if left.is_over() || matches!(aid, Aid::SafeUpTo(_)) {
            return [tried, answer, self.reason(&AnyBoard::Sum(after.clone()), Some(reply))]
                .join(" ");
        }
        let two_values = |sum: &Sum| match sum.parts()[..] {
            [one, other] => {
                let values = [one, other].map(sums::value_of);
                Some(self.sum_leaves_values(self.all_of(&values), values[0] == values[1]))
            }
            _ => None,
        };
        let yours =
            two_values(after).unwrap_or_else(|| self.sum_leaves(self.xor_of(&after.parts())));
        let theirs =
            two_values(&left).unwrap_or_else(|| self.sum_answer_zero(self.xor_of(&left.parts())));
        [tried, yours, answer, theirs].join(" ")
    }

    pub fn why_not_that_starter_in_sum(&self, start: &Sum, aid: Aid) -> String {
        let is_lost = sums::value(start) == 0;
        match aid {
            Aid::SafeUpTo(_) => self.wrong_starter_queen(is_lost),
            Aid::Values | Aid::Table => {
                self.wrong_starter_sum(is_lost, self.xor_of(&start.parts()))
            }
        }
    }

    pub fn why_not_that_value(&self, sum: &Sum, answer: u64) -> String {
        match sums::moves_to(sum, answer).first() {
            Some(it) => self.wrong_value_reached(answer, self.part_move_offered(it.mv)),
            None => self.wrong_value_large(answer),
        }
    }
}
