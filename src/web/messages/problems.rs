//! Refusals. Each names the cause and a way back.

use std::fmt;

use crate::{
    game::{Bounds, IllegalMove, RowsError, Takes},
    i18n::Messages,
    play::PlayError,
    solver::{
        RangeError,
        range::{Range, RangeLimits},
        sequence::SEARCHED,
    },
    web::{
        fields::{BadInput, Fault, Stray},
        problem::{Loss, Problem},
    },
};

pub struct Complaint {
    /// Short enough to be a page's title.
    pub cause: String,
    next: Option<String>,
}

impl Complaint {
    fn then(cause: impl Into<String>, next: impl Into<String>) -> Self {
        Self { cause: cause.into(), next: Some(next.into()) }
    }
}

impl<T: Into<String>> From<T> for Complaint {
    fn from(cause: T) -> Self {
        Self { cause: cause.into(), next: None }
    }
}

impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        self.next.iter().try_for_each(|next| write!(f, " {next}"))
    }
}

impl Messages {
    pub fn stray(&self, Stray { name, meant: (field, _), is_misnamed }: &Stray) -> String {
        if *is_misnamed {
            self.error_misnamed(excerpt(name), field.name())
        } else {
            self.error_unusable(excerpt(name))
        }
    }

    pub fn problem(&self, problem: &Problem) -> Complaint {
        match *problem {
            Problem::BadInput(ref bad) => self.bad_input(self.label(bad.field), bad),
            Problem::Stray(ref stray) => self.stray(stray).into(),
            Problem::Refused(PlayError::Illegal(illegal)) => self.illegal(illegal),
            Problem::Refused(PlayError::NothingToUndo) => self.refused_undo().into(),
            Problem::Refused(PlayError::HelpIsOff) => self.refused_help().into(),
            Problem::Refused(PlayError::NothingToRetry) => self.refused_retry().into(),
            Problem::Loss(ref loss) => self.loss(loss),
            Problem::Stale => Complaint::then(self.stale(), self.stale_next()),
            Problem::Replaced => self.review_replaced().into(),
            Problem::Range(error @ RangeError::TooLarge { .. }, limits, Some((rows, sticks))) => {
                let command =
                    self.left_to_right(format!("nimsum verify --rows {rows} --sticks {sticks}"));
                let reaches = Range::new(rows, sticks, RangeLimits::COMMAND_LINE).is_ok();
                Complaint::then(
                    self.range_error(error, limits),
                    self.range_command(command, reaches),
                )
            }
            Problem::Range(error, limits, _) => self.range_error(error, limits).into(),
            Problem::SeatTaken => self.seat_taken().into(),
            Problem::NotSeated => self.not_seated().into(),
            Problem::NotYourTurn => self.not_your_turn().into(),
            Problem::NoRematch => self.no_rematch().into(),
            Problem::NeedsTheSite => self.embed_no_match().into(),
            Problem::Unfinished => self.review_unfinished().into(),
            Problem::UnknownAddress => self.bad_address().into(),
        }
    }

    pub fn loss(&self, loss: &Loss) -> Complaint {
        match loss {
            Loss::Expired => self.expired().into(),
            Loss::Damaged => Complaint::then(self.damaged(), self.damaged_next()),
            Loss::NoCookie => Complaint::then(self.no_cookie(), self.no_cookie_next()),
            Loss::NotKept => self.not_kept().into(),
            Loss::NoGame => Complaint::then(self.no_game(), self.no_game_next()),
        }
    }

    /// `field` is what the reader knows the field as: its label on a page, or its name in JSON.
    pub fn bad_input(&self, field: &str, bad: &BadInput) -> Complaint {
        let (typed, is_missing) = (excerpt(&bad.typed), bad.typed.trim().is_empty());
        match &bad.fault {
            Fault::Rows(error) => return self.bad_rows(error, &bad.typed),
            Fault::NotOneOf(names) => self.bad_choice(field, typed, is_missing, self.any_of(names)),
            Fault::NotBetween(allowed) => self.bad_between(
                field,
                typed,
                is_missing,
                allowed.start(),
                self.number(*allowed.end()),
            ),
            Fault::NotAmounts => self.bad_amounts(field, Takes::MOST, Takes::LARGEST, typed),
            Fault::LimitAndTakes => self.bad_limit_and_takes().into(),
            Fault::MisereNeedsOneRow => self.bad_misere_rows().into(),
            Fault::CountNeedsOneRow => self.bad_count_rows().into(),
            Fault::NoMove => self.bad_no_move().into(),
            Fault::BeyondTheTable => self.bad_beyond_table(SEARCHED),
            Fault::NotANumber => self.bad_number(field, typed, is_missing),
            Fault::NotAMove => self.bad_move(field, typed, is_missing),
        }
        .into()
    }

    fn bad_rows(&self, error: &RowsError, typed: &str) -> Complaint {
        let with_example = |cause: String| Complaint::then(cause, self.bad_rows_next());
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

    fn illegal(&self, illegal: IllegalMove) -> Complaint {
        match illegal {
            IllegalMove::GameOver => self.illegal_over().into(),
            IllegalMove::NoSuchRow { rows } => self.illegal_row(rows).into(),
            IllegalMove::TakesNothing => self.illegal_nothing().into(),
            IllegalMove::TooFew { row, holds: 0 } => {
                Complaint::then(self.illegal_empty(row), self.illegal_empty_next())
            }
            IllegalMove::TooFew { row, holds } => self.illegal_too_many(row, holds).into(),
            IllegalMove::NotAllowed => self.illegal_amount().into(),
            IllegalMove::OverLimit { limit } => self.illegal_limit(limit).into(),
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
