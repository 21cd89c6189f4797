//! Explaining a position.

use crate::{
    coach::{
        analysis::{Analysis, Phase, WinningMove, groups},
        shape::Shape,
    },
    game::{
        AnyBoard, AnyMove, Rule, Rules,
        sum::{Part, Sum},
    },
    i18n::Messages,
    solver::sums,
};

const SAFE_LISTED: usize = 10;

impl Messages {
    /// Why the winning move `mv` wins, or with `None` why no move does. It is the simplest reason
    /// that is true, and has no binary or values in it. A hint, a review, a puzzle and a lesson all
    /// give this one.
    pub fn reason(&self, board: &AnyBoard, mv: Option<AnyMove>) -> String {
        // On one row, the pattern says more than the move does.
        if let Some((position, rules)) = board.nim()
            && position.lone_row().is_some()
            && rules != Rules::NORMAL
        {
            return self.advice(&Analysis::new(position, rules)).join(" ");
        }
        let Some(left) = mv.map(|mv| board.after_legal(mv)) else {
            return self.reason_none().into();
        };
        let rows = left.nim().into_iter().flat_map(|(position, _)| position.rows());
        let rows = Vec::from_iter(rows.filter(|&&sticks| sticks > 0));
        match (Shape::of(&left), &left) {
            (Shape::NoMoveLeft, _) => self.reason_last_move().into(),
            (Shape::Singles, _) => self.reason_singles().into(),
            (Shape::Pairs, _) => self.reason_pairs(self.all_of(&rows)),
            (Shape::OneTwoThree, _) => self.reason_one_two_three(self.all_of(&rows)),
            (Shape::Other, AnyBoard::Nim(..)) => self.reason_trap(rows.len(), self.all_of(&rows)),
            (Shape::Other, AnyBoard::Sum(sum)) => match sum.parts()[..] {
                [Part::Queen(_)] => self.reason_safe_square().into(),
                _ => self.reason_sum_trap().into(),
            },
        }
    }

    /// Why the verdict holds: what the table shows, and any way in which it does not apply.
    pub fn reasons(&self, analysis: &Analysis) -> Vec<String> {
        let limit = analysis.rules.limit();
        let is_limited = limit.is_some();
        let remainders =
            limit.map(|limit| self.why_remainders(limit, limit + 1, self.all_of(&analysis.values)));
        let grundy = analysis.rules.takes().map(|_| self.why_values(self.all_of(&analysis.values)));
        let mut sentences = Vec::from_iter(remainders.or(grundy));
        sentences.push(self.why_split().into());
        match analysis.phase {
            Phase::OneRow => return self.advice(analysis),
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
                self.why_nim_sum().into(),
                self.why_singles(is_limited, analysis.nim_sum),
                if analysis.mover_wins {
                    self.why_singles_even(is_limited)
                } else {
                    self.why_singles_odd(is_limited)
                },
                self.why_singles_count(is_limited, analysis.singles()),
            ]),
        }
        let uses_xor = analysis.winning.iter().any(|winning| winning.singles_left.is_none());
        sentences.extend(uses_xor.then(|| self.why_xor().into()));
        sentences
    }

    /// For one row, as a primary teacher would put it: the pattern, and then what to do now.
    fn advice(&self, analysis: &Analysis) -> Vec<String> {
        let (rules, sticks) = (analysis.rules, analysis.position.rows()[0]);
        let is_misere = rules.rule() == Rule::Misere;
        if is_misere && sticks == 1 && rules.allows(1) {
            return vec![match rules.goal() {
                Some(goal) => self.advice_last_number(goal),
                None => self.advice_last_stick().into(),
            }];
        }
        let mut safe: Vec<u64> =
            analysis.safe().filter(|&left| left < sticks).take(SAFE_LISTED).collect();
        let mut sentences = Vec::new();
        match (rules.goal(), rules.limit().filter(|&limit| limit < sticks)) {
            (Some(goal), _) => safe.iter_mut().for_each(|left| *left = goal - *left),
            (None, Some(limit)) => sentences.push(self.advice_multiples(is_misere, limit + 1)),
            (None, None) if rules.takes().is_none() => {
                sentences.push(self.advice_all(is_misere));
                safe.clear();
            }
            (None, None) => {}
        }
        // A lone number that cannot be reached would read as a move to make.
        if safe.len() > usize::from(!analysis.mover_wins) {
            let list = self.all_of(&safe);
            sentences.push(if rules.goal().is_some() {
                self.advice_totals(safe.len(), list)
            } else {
                self.advice_safe(safe.len(), list)
            });
        }
        match (analysis.mover_wins, rules.total(sticks)) {
            (false, Some(total)) => sentences.push(self.advice_trapped_total(total)),
            (false, None) => sentences.push(self.advice_trapped(sticks)),
            (true, _) => {}
        }
        if let Some(limit) = rules.limit().filter(|&limit| limit < sticks) {
            sentences.push(self.advice_answer(rules.goal().is_some(), limit + 1));
        }
        sentences
    }

    fn balance(&self, nim_sum: u64) -> String {
        match groups(nim_sum).len() {
            0 => [self.why_nim_sum(), self.why_balanced()].join(" "),
            count @ 1..=5 => self.why_unbalanced(count, self.odd_columns(nim_sum), nim_sum),
            count => self.why_unbalanced_many(count, nim_sum),
        }
    }

    pub fn in_groups(&self, analysis: &Analysis) -> String {
        match analysis.nim_sum {
            0 => self.hint_paired().into(),
            sum => self.hint_unpaired(self.odd_columns(sum)),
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
        let is_limited = analysis.rules.greatest().is_some();
        let subtraction =
            self.left_to_right(format!("{sticks} − {} = {}", mv.take, sticks - mv.take));
        let xor =
            self.left_to_right(format!("{value_before} XOR {} = {value_after}", analysis.nim_sum));
        match singles_left {
            _ if let Some(total) = analysis.rules.total(sticks) => self.sum_safe_total(
                self.left_to_right(format!("{total} + {} = {}", mv.take, total + mv.take)),
            ),
            _ if analysis.phase == Phase::OneRow => self.sum_safe(subtraction),
            Some(singles) => self.sum_singles(subtraction, is_limited, value_after, singles),
            None => self.sum_balancing(xor, subtraction, is_limited, value_after),
        }
    }

    /// How to win, in one sentence. For a sum it names only the simplest winning move.
    pub fn solution(&self, board: &AnyBoard) -> String {
        let analysis = &match board {
            AnyBoard::Nim(position, rules) => Analysis::new(position, *rules),
            AnyBoard::Sum(sum) => return self.about_simplest_win(sum, Self::sum_wins_by),
        };
        match analysis.winning.as_slice() {
            [] => self.no_winning_move().into(),
            _ if analysis.rules.goal().is_some() => self.counting_wins(self.choices(analysis)),
            [only] if analysis.phase == Phase::OneRow => {
                self.take_to_leave(only.mv.take, only.sticks - only.mv.take)
            }
            _ => self.taking_wins(self.choices(analysis)),
        }
    }

    pub fn would_have_won(&self, board: &AnyBoard) -> String {
        let choices = match board {
            AnyBoard::Nim(position, rules) => self.choices(&Analysis::new(position, *rules)),
            AnyBoard::Sum(sum) => return self.about_simplest_win(sum, Self::sum_would_have_won),
        };
        if board.total().is_some() {
            self.review_would_have_counted(choices)
        } else {
            self.review_would_have_won(choices)
        }
    }

    fn about_simplest_win(&self, sum: &Sum, sentence: fn(&Self, String) -> String) -> String {
        let mv = sums::simplest_win(sum).map(|mv| self.part_move_offered(mv));
        mv.map_or_else(|| self.no_winning_move().into(), |mv| sentence(self, mv))
    }

    /// `1 from row 2 or 3 from row 4`, or when counting `8 or 10`.
    fn choices(&self, analysis: &Analysis) -> String {
        let item = |&WinningMove { mv, sticks, .. }: &WinningMove| match analysis
            .rules
            .total(sticks - mv.take)
        {
            Some(total) => total.to_string(),
            None if analysis.phase == Phase::OneRow => mv.take.to_string(),
            None => self.move_item(mv.take, mv.row),
        };
        self.any_of(&analysis.winning.iter().map(item).collect::<Vec<_>>())
    }

    /// The title of a board's analysis, and that of a link's preview.
    pub fn analysis_titles(&self, board: &AnyBoard) -> (String, String) {
        let rows = match board.nim().map(|(position, _)| position.rows()) {
            Some(rows) if rows.len() <= 10 => self.all_of(rows),
            Some(rows) => self.analysis_many_rows(rows.len()),
            None => {
                let title = [self.analysis_heading(), &self.board_in_brief(board)].join(" · ");
                return (title.clone(), title);
            }
        };
        (self.analysis_of(&rows), self.analysis_of_preview(&rows))
    }

    /// The sentences and the headline over an analysed board.
    pub fn analysis_status(&self, board: &AnyBoard) -> (Vec<String>, String) {
        let mut sentences = vec![self.board_in_words(board)];
        let headline = match board.nim().filter(|(position, _)| position.is_over()) {
            Some((_, rules)) if rules.goal().is_none() => self.analysis_ended(board.is_misere()),
            Some(_) => self.ending(board),
            None => {
                sentences.extend(board.is_over().then(|| self.ending(board)));
                self.analysis_verdict(board.mover_wins())
            }
        };
        (sentences, headline)
    }
}
