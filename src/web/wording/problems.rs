//! Refusals. Each names the cause and a way back.

use super::{count, fields, list, number};
use crate::{
    game::{IllegalMove, RowsError},
    play::Refused,
    solver::{
        RangeError,
        range::{Ceiling, Range},
    },
    web::{
        error::Error,
        fields::{BadInput, Fault, Stray},
        layers::{edge::LONGEST_ADDRESS, posts::LARGEST_BODY},
        way_back::Way,
    },
};

pub const SLOW_REQUEST: &str =
    "The request arrived too slowly, so nothing was changed. Check your connection and try again.";
pub const STALE: &str =
    "That page was out of date, so nothing more was played. This is the current board.";
pub const EXPIRED: &str =
    "Your saved game and score have expired or were deleted, so you are starting afresh.";
pub const DAMAGED: &str =
    "Part of your saved game, score or progress was damaged, and has been started afresh. Sorry.";
pub const NO_COOKIE: &str = "Your browser did not send this site’s cookie, so there is no game to carry on and this is a new board. \
    Allow cookies here to play. If you run this site, check that --public-url is the address in the browser.";
pub const NO_GAME: &str = "This browser has no saved game, so this is a new board. If that follows every move, the Rules page says why.";
pub const NOT_KEPT: &str =
    "Your browser did not send this site’s cookie, so your progress is not being kept.";
pub const UNKNOWN_ADDRESS: &str =
    "This site’s address could not be made into a link. If you run it, set --public-url.";

/// A heading and a message.
pub(in crate::web) fn error(error: &Error) -> (&'static str, String) {
    match error {
        Error::BadInput(bad) => ("That could not be read", bad_input(bad)),
        Error::Stray(unused) => ("Check this link", stray(unused)),
        Error::NotFound => ("No such page", "There is no page at this address. Check it for a typing slip.".into()),
        Error::WrongMethod => ("Not that way", "This address does not answer that kind of request. Use the buttons on the page.".into()),
        Error::CrossSite => (
            "Sent from another site",
            "That form seems to come from another site, so nothing was changed. If you run this site behind a proxy, \
             set --public-url (NIMSUM_PUBLIC_URL) to the address in the browser."
                .into(),
        ),
        Error::NotAForm => ("That could not be read", "What was sent is not a whole, ordinary web form, so nothing was changed.".into()),
        Error::AddressTooLong => ("Address too long", format!("An address here may have up to {} characters.", number(LONGEST_ADDRESS as u64))),
        Error::HeadersTooLarge => ("Request too large", "Your browser sent more headers than this site takes. Clearing its cookies for this address usually helps.".into()),
        Error::BodyTooLarge => ("Form too large", format!("A form here may hold up to {} bytes, so nothing was changed.", number(LARGEST_BODY as u64))),
        Error::SlowBody => ("Too slow", SLOW_REQUEST.into()),
        Error::TooManyPosts { wait_seconds } => (
            "Too many moves at once",
            format!("Too many posts have come from your address, so this one was not played. Try again in {}.", count(*wait_seconds, "second")),
        ),
        Error::Busy => ("Try again in a moment", "The server is busy making pages for other readers. Reload this page in a few seconds.".into()),
        Error::Full => (
            "No room for new players",
            "This site is full: it stores as many players as its host allows (--max-sessions). Try again later. \
             The rules, theory and analysis are still open."
                .into(),
        ),
        Error::Unavailable => (
            "Try again in a moment",
            "This site’s database did not answer. Everything up to the last page that you saw is safe. \
             Wait a few seconds, then try again."
                .into(),
        ),
        Error::Internal => ("Something went wrong", "The server met a fault of its own. Your game is as you last saw it.".into()),
    }
}

pub(in crate::web) fn way(way: Way) -> &'static str {
    match way {
        Way::Board => "Back to the board",
        Way::Rules => "Read the rules",
        Way::Reload => "Try again",
        Way::Puzzle => "Back to the puzzle",
        Way::Lesson => "Back to the lesson",
        Way::Setup => "Back to the set-up",
        Way::Review => "Back to the review",
        Way::Privacy => "Back to the privacy page",
        Way::Corrected => "Use the corrected link",
        Way::Without => "Go on without it",
        Way::NewGame => "Set up that game",
    }
}

pub(in crate::web) fn stray(Stray { name, meant: (field, _), is_misnamed }: &Stray) -> String {
    let name = quoted(name);
    if *is_misnamed {
        format!("The address has {name}, which this page does not know. Did you mean “{field}”?")
    } else {
        format!(
            "The address has {name}, which this page cannot use. What it shows without it may not be what you asked for."
        )
    }
}

/// For a page, which calls a field what its form does.
pub(in crate::web) fn bad_input(bad: &BadInput) -> String {
    fault(&format!("“{}”", fields::label(bad.field)), bad)
}

/// For a program, which knows a field by its name.
pub(in crate::web) fn bad_field(bad: &BadInput) -> String {
    fault(&format!("The {}", bad.field), bad)
}

fn fault(subject: &str, bad: &BadInput) -> String {
    let instead = if bad.typed.trim().is_empty() {
        "but it is missing".into()
    } else {
        format!("not {}", quoted(&bad.typed))
    };
    match &bad.fault {
        Fault::Rows(error) => rows(error),
        Fault::NotOneOf(names) => format!("{subject} must be {}, {instead}.", list(names, "or")),
        Fault::NotBetween(allowed) => {
            format!(
                "{subject} must be a whole number from {} to {}, {instead}.",
                allowed.start(),
                number(*allowed.end())
            )
        }
        Fault::NotANumber => format!("{subject} must be a positive whole number, {instead}."),
        Fault::NotAMove => format!(
            "{subject} must name a row and a number of sticks that can be taken, {instead}."
        ),
    }
}

fn rows(error: &RowsError) -> String {
    const EXAMPLE: &str = "Separate rows with commas or spaces, like 3, 5, 7.";
    match error {
        RowsError::NoRows => {
            format!("No rows were given. Type the number of sticks in each. {EXAMPLE}")
        }
        RowsError::NoSticks => "Every row is empty. At least one row needs a stick.".into(),
        RowsError::Negative(word) => format!(
            "{} is negative, and a row cannot hold fewer than 0 sticks. {EXAMPLE}",
            quoted(word)
        ),
        RowsError::Fraction(word) => {
            format!("{} is not a whole number of sticks. {EXAMPLE}", quoted(word))
        }
        RowsError::NotANumber(word) => {
            format!("{} is not a number written in digits. {EXAMPLE}", quoted(word))
        }
        RowsError::Ambiguous(word) => {
            format!(
                "{} could be one row or two. Write a large number with no separator, and separate all the rows in the same way, with no leading zeros.",
                quoted(word)
            )
        }
        RowsError::TooManyRows { found, most } => {
            format!("That is too many rows: {found}, and the most is {most}.")
        }
        RowsError::TooManySticks { row, most } => {
            format!("Row {row} has too many sticks: the most is {}. {EXAMPLE}", number(*most))
        }
    }
}

fn quoted(typed: &str) -> String {
    let shown: String =
        typed.chars().take(30).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("“{shown}{}”", if typed.chars().nth(30).is_some() { "…" } else { "" })
}

pub fn illegal(illegal: IllegalMove) -> String {
    match illegal {
        IllegalMove::GameOver => "This game is over, so there is nothing to take.".into(),
        IllegalMove::NoSuchRow { rows } => {
            format!("There is no such row: the board has {}.", count(rows as u64, "row"))
        }
        IllegalMove::TakesNothing => "A move must take at least 1 stick.".into(),
        IllegalMove::TooFew { row, holds: 0 } => format!("Row {row} is empty. Choose another row."),
        IllegalMove::TooFew { row, holds } => {
            format!("That is too many: row {row} holds only {}.", count(holds, "stick"))
        }
        IllegalMove::OverLimit { limit } => {
            format!("That is too many: a move may take at most {}.", count(limit, "stick"))
        }
    }
}

pub fn refused(refused: Refused) -> String {
    match refused {
        Refused::Illegal(cause) => illegal(cause),
        Refused::NothingToUndo => "There is no move of yours to take back.".into(),
        Refused::HelpIsOff => "Hints and undo are off until this game ends.".into(),
        Refused::NothingToRetry => {
            "There is no such move of yours in a finished game to try again from.".into()
        }
    }
}

pub fn range(error: RangeError, ceiling: Ceiling) -> String {
    let size = match error {
        RangeError::Empty => return "A range needs at least 1 row and 1 stick.".into(),
        RangeError::OutOfMemory { bytes } => {
            return format!(
                "That search needs {} MB of memory, which this computer will not give it. Choose a smaller range.",
                bytes.div_ceil(1_000_000)
            );
        }
        RangeError::TooLarge { positions: Some(positions) } => count(positions, "position"),
        RangeError::TooLarge { positions: None } => {
            format!("more than {} positions", number(u64::MAX))
        }
    };
    let Ceiling { rows, sticks, positions } = ceiling;
    format!(
        "That range has {size}, and is beyond one of the limits: {} positions, {rows} rows, and {} sticks in a row.",
        number(positions),
        number(sticks)
    )
}

pub fn verify_instead(rows: u64, sticks: u64) -> String {
    let command = format!("nimsum verify --rows {rows} --sticks {sticks}");
    match Range::new(rows, sticks, Ceiling::COMMAND_LINE) {
        Ok(_) => format!("To search it on your own computer, run: {command}"),
        Err(_) => format!("The command line goes further, though not as far as this: {command}"),
    }
}
