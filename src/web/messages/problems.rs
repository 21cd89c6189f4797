//! The text of each `Problem`. It names the cause and a way back.

use std::fmt;

use crate::{
    game::{AnyBoard, AnyMove, Bounds, IllegalMove, RowsError, Square, Takes},
    i18n::Messages,
    problem::{Problem, Reason, UnknownParam},
    solver::{
        RangeError,
        range::{Range, RangeLimits},
        sequence::SEARCHED,
    },
    store::CODE_HOURS,
};

pub struct ProblemText {
    /// Short enough to be a page's title.
    pub cause: String,
    next: Option<String>,
}

impl ProblemText {
    fn then(cause: impl Into<String>, next: impl Into<String>) -> Self {
        Self { cause: cause.into(), next: Some(next.into()) }
    }
}

impl<T: Into<String>> From<T> for ProblemText {
    fn from(cause: T) -> Self {
        Self { cause: cause.into(), next: None }
    }
}

impl fmt::Display for ProblemText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        self.next.iter().try_for_each(|next| write!(f, " {next}"))
    }
}

impl Messages {
    /// For JSON, where a field is known by its name and not by its label.
    pub fn problem_by_name(&self, problem: &Problem) -> ProblemText {
        match problem {
            Problem::Invalid { field, typed, reason } => self.invalid(field.name(), typed, reason),
            _ => self.problem(problem),
        }
    }

    /// A count has no sticks, so its illegal moves are answered with the totals that can be
    /// reached.
    pub fn problem_on(&self, board: &AnyBoard, problem: &Problem) -> ProblemText {
        match (problem, board.total()) {
            (Problem::IllegalMove(_), Some(total)) if !board.is_over() => {
                let moves = board.moves().into_iter().filter_map(AnyMove::in_row);
                let mut totals = Vec::from_iter(moves.map(|mv| total + mv.take));
                totals.sort_unstable();
                self.illegal_count(self.one_of(&totals)).into()
            }
            _ => self.problem(problem),
        }
    }

    pub fn problem(&self, problem: &Problem) -> ProblemText {
        match *problem {
            Problem::Invalid { field, ref typed, ref reason } => {
                self.invalid(self.label(field), typed, reason)
            }
            Problem::UnknownParam(UnknownParam { ref name, meant: (field, _), is_misnamed }) => {
                if is_misnamed {
                    self.error_misnamed(excerpt(name), field.name()).into()
                } else {
                    self.error_unusable(excerpt(name)).into()
                }
            }
            Problem::IllegalMove(illegal) => self.illegal(illegal),
            Problem::GameReplaced => self.review_replaced().into(),
            Problem::Range(error @ RangeError::TooLarge { .. }, limits, Some((rows, sticks))) => {
                let command =
                    self.left_to_right(format!("nimsum verify --rows {rows} --sticks {sticks}"));
                let reaches = Range::new(rows, sticks, RangeLimits::COMMAND_LINE).is_ok();
                ProblemText::then(
                    self.range_error(error, limits),
                    self.range_command(command, reaches),
                )
            }
            Problem::Range(error, limits, _) => self.range_error(error, limits).into(),
            Problem::SeatFreed => self.match_seat_freed().into(),
            Problem::MatchInEmbed => self.embed_no_match().into(),
            Problem::UnfinishedGame => self.review_unfinished().into(),
            Problem::BadHost => self.bad_address().into(),
            Problem::Damaged => ProblemText::then(self.damaged(), self.damaged_next()),
            Problem::ProgressNotSaved => self.not_kept().into(),
            Problem::NothingToUndo => self.refused_undo().into(),
            Problem::HelpIsOff => self.refused_help().into(),
            Problem::NothingToRetry => self.refused_retry().into(),
            Problem::NothingToResume => self.refused_resume().into(),
            Problem::NoGame => ProblemText::then(self.no_game(), self.no_game_next()),
            Problem::NotYourTurn => self.not_your_turn().into(),
            Problem::NoRematch => self.no_rematch().into(),
            Problem::NotSeated => self.not_seated().into(),
            Problem::UnknownCode => self.continue_unknown(CODE_HOURS).into(),
            Problem::MaskedForAnother => self.continue_masked().into(),
            Problem::UsedCode => self.continue_used().into(),
            Problem::BothInOneMatch => self.continue_same_match().into(),
            Problem::BothInOneClass => self.continue_same_class().into(),
            Problem::NumberTaken(number) => {
                ProblemText::then(self.class_taken(u64::from(number)), self.class_taken_next())
            }
            Problem::NumberUnused(number) => self.class_unused(u64::from(number)).into(),
            Problem::HasANumber => self.class_has_number().into(),
            Problem::KeyReplaced => self.key_out_of_date().into(),
            Problem::ClassClosed => self.class_closed().into(),
            Problem::NotAPupil => self.class_not_a_pupil().into(),
            Problem::Stale | Problem::Repeated => {
                ProblemText::then(self.stale(), self.stale_next())
            }
            Problem::VotingClosed => self.vote_too_late().into(),
            Problem::SeatTaken => self.seat_taken().into(),
            Problem::HasJoined => self.match_has_joined().into(),
            Problem::HasMoved => self.match_has_moved().into(),
        }
    }

    fn invalid(&self, field: &str, whole: &str, reason: &Reason) -> ProblemText {
        let (typed, is_missing) = (excerpt(whole), whole.trim().is_empty());
        match reason {
            Reason::Rows(error) => return self.bad_rows(error, whole),
            Reason::NotOneOf(names) => {
                self.bad_choice(field, typed, is_missing, self.any_of(names))
            }
            Reason::NotBetween(allowed) => self.bad_between(
                field,
                typed,
                is_missing,
                allowed.start(),
                self.number(*allowed.end()),
            ),
            Reason::NotAmounts => self.bad_amounts(field, Takes::MOST, Takes::LARGEST, typed),
            Reason::RangeOrList { range, list } => self.bad_range_or_list(
                typed,
                self.one_of(&range.amounts()),
                self.one_of(&list.amounts()),
            ),
            Reason::LimitAndTakes => self.bad_limit_and_takes().into(),
            Reason::NoLimitOrTakes => self.bad_no_amounts().into(),
            Reason::MisereNeedsOneRow => self.bad_misere_rows().into(),
            Reason::CountNeedsOneRow => self.bad_count_rows().into(),
            Reason::NoMove => self.bad_no_move().into(),
            Reason::BeyondTheTable => self.bad_beyond_table(SEARCHED),
            Reason::NotPins { most } => self.bad_pins(typed, most),
            Reason::NotASquare { most } => self.bad_square(typed, most),
            Reason::SticksOnly => self.bad_sticks_only(field),
            Reason::NoParts => self.bad_no_parts().into(),
            Reason::NotOnePart => self.bad_one_part().into(),
            Reason::MisereInASum => self.bad_misere_sum().into(),
            Reason::NotANumber => self.bad_number(field, typed, is_missing),
            Reason::TooLong { most } => self.bad_length(field, most),
            Reason::NotAClassCode => self.class_bad_code().into(),
            Reason::NotAMove => self.bad_move(field, typed, is_missing),
        }
        .into()
    }

    /// `1, 3 or 4`, or for a long run `1 to 10`. They must be in order.
    pub fn one_of(&self, numbers: &[u64]) -> String {
        match *numbers {
            [least, _, _, _, .., greatest] if numbers.len() as u64 == greatest - least + 1 => {
                self.grundy_reach_run(least, greatest)
            }
            _ => self.any_of(numbers),
        }
    }

    fn bad_rows(&self, error: &RowsError, typed: &str) -> ProblemText {
        let with_example = |cause: String| ProblemText::then(cause, self.bad_rows_next());
        match error {
            RowsError::NoRows => with_example(self.bad_rows_none().into()),
            RowsError::NoSticks => self.bad_rows_empty().into(),
            RowsError::Negative(word) => {
                with_example(self.bad_rows_negative(self.left_to_right(excerpt(word))))
            }
            RowsError::Fraction(word) => with_example(self.bad_rows_fraction(excerpt(word))),
            RowsError::NotANumber(word) => with_example(self.bad_rows_word(excerpt(word))),
            RowsError::Ambiguous(word) => {
                // The reader joins the two halves with a comma, whatever stood between them.
                self.bad_rows_ambiguous(excerpt(if typed.contains(word) { word } else { typed }))
                    .into()
            }
            RowsError::TooManyRows { found, most } => self.bad_rows_many(found, most).into(),
            RowsError::TooManySticks { row, most } if *most == Bounds::BOARD.sticks => {
                with_example(self.bad_rows_board(row, most, Bounds::BOARD.lone))
            }
            RowsError::TooManySticks { row, most } => with_example(self.bad_rows_long(row, most)),
        }
    }

    fn illegal(&self, illegal: IllegalMove) -> ProblemText {
        match illegal {
            IllegalMove::GameOver => self.illegal_over().into(),
            IllegalMove::NoSuchRow { rows } => self.illegal_row(rows).into(),
            IllegalMove::TakesNothing => self.illegal_nothing().into(),
            IllegalMove::TooFew { row, holds: 0 } => {
                ProblemText::then(self.illegal_empty(row), self.illegal_empty_next())
            }
            IllegalMove::TooFew { row, holds } => self.illegal_too_many(row, holds).into(),
            IllegalMove::NotAllowed => self.illegal_amount().into(),
            IllegalMove::OverLimit { limit } => self.illegal_limit(limit).into(),
            IllegalMove::NoSuchPart => self.illegal_part().into(),
            IllegalMove::NotStanding { pin } => self.illegal_pin(pin).into(),
            IllegalMove::NotTouching => self.illegal_pins().into(),
            IllegalMove::OutOfReach { across, up } => {
                self.illegal_square(self.square(Square::new(across, up))).into()
            }
        }
    }

    pub fn range_error(
        &self,
        error: RangeError,
        RangeLimits { rows, sticks, positions }: RangeLimits,
    ) -> String {
        match error {
            RangeError::Empty => self.range_empty().into(),
            RangeError::OutOfMemory { bytes } => self.range_memory(bytes.div_ceil(1_000_000)),
            RangeError::TooLarge { positions: size } => {
                let known = self.number(size.unwrap_or(u64::MAX));
                self.range_too_large(known, size.is_none(), positions, rows, sticks)
            }
        }
    }
}

/// Enough of what was typed to recognise it by.
fn excerpt(typed: &str) -> String {
    let shown = typed.chars().take(30).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(typed.chars().nth(30).map(|_| '…')).collect()
}
