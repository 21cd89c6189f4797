//! Explaining a position.

use super::{count, list, rows};
use crate::{
    coach::analysis::{Analysis, Phase, WinningMove, groups},
    game::{Move, Position, Rule},
};

/// Follows "Hint:", spoken to the player whose turn it is.
pub fn verdict_for_you(hint: &Analysis) -> &'static str {
    if hint.mover_wins {
        "you can win from here."
    } else {
        "you cannot win from here, unless your opponent slips."
    }
}

pub fn verdict(mover_wins: bool) -> &'static str {
    if mover_wins { "The player to move wins." } else { "The player to move loses." }
}

/// Why the verdict holds: what the table shows, and any way in which it does not apply.
pub fn reasons(hint: &Analysis) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(limit) = hint.rules.limit() {
        let values = list(&hint.values, "and");
        sentences.push(format!("With at most {limit} to a move, a row counts as its remainder after dividing by {}: {values}.", limit + 1));
    }
    let long_row =
        if hint.rules.limit().is_some() { "counts as two or more" } else { "holds two or more" };
    let single = single(hint);
    match hint.phase {
        Phase::Xor => sentences.push(balance(hint)),
        // Here a move can also raise a second remainder, and then XOR still applies to it.
        Phase::LastLongRow if hint.winning.iter().any(|winning| winning.singles_left.is_none()) => sentences.extend([
            balance(hint),
            format!("But only one row {long_row}. In misère the XOR rule has stopped applying to a move that leaves no such row: it must leave an odd number of {single}s."),
        ]),
        Phase::LastLongRow => sentences.extend([
            balance(hint),
            format!("But only one row {long_row}, so in misère the XOR rule has stopped applying to the move. Leave an odd number of {single}s instead."),
        ]),
        Phase::Singles => {
            let singles = count(hint.singles(), single);
            sentences.push(format!("No row {long_row}, so in misère the XOR rule has stopped applying, although the nim-sum is {}.", hint.nim_sum));
            sentences.push(if hint.mover_wins {
                format!("Count instead: with an even number of {single}s the player to move wins, by leaving an odd number. This board has {singles}.")
            } else {
                format!("Count instead: with an odd number of {single}s the player to move gets the last one, and loses. This board has {singles}.")
            });
        }
    }
    sentences
}

/// Under a limit it is a row's remainder, and not the row, that is 1.
fn single(hint: &Analysis) -> &'static str {
    if hint.rules.limit().is_some() { "single leftover stick" } else { "single stick" }
}

fn balance(hint: &Analysis) -> String {
    let sum = hint.nim_sum;
    match groups(sum).as_slice() {
        [] => "Every column has an even number of ones, so the nim-sum is 0. The rows are balanced, and any move unbalances them.".into(),
        [size] => format!("The {} column has an odd number of ones, so the nim-sum is {sum}: the rows are unbalanced.", column(*size)),
        columns if columns.len() > 5 => format!("{} columns have an odd number of ones, and the nim-sum is {sum}: the rows are unbalanced.", columns.len()),
        columns => format!("The {} columns have an odd number of ones, so the nim-sum is {sum}: the rows are unbalanced.", sizes(columns)),
    }
}

/// `4s and 1s`.
pub fn sizes(groups: &[u64]) -> String {
    list(&groups.iter().map(|&size| column(size)).collect::<Vec<_>>(), "and")
}

pub fn column(size: u64) -> String {
    if size < 100_000 { format!("{size}s") } else { format!("2^{}", size.ilog2()) }
}

pub fn take(mv: Move) -> String {
    format!("Take {} from row {}", mv.take, mv.row)
}

pub fn arithmetic(hint: &Analysis, winning: &WinningMove) -> String {
    let WinningMove { mv, sticks, value_before, value_after, singles_left } = *winning;
    let left = sticks - mv.take;
    let subtraction = match hint.rules.limit() {
        Some(_) => format!("{sticks} − {} = {left}, which counts as {value_after}", mv.take),
        None => format!("{sticks} − {} = {left}", mv.take),
    };
    match singles_left {
        Some(singles) => {
            format!("{subtraction}. That leaves {}, an odd number.", count(singles, single(hint)))
        }
        None => format!(
            "{value_before} XOR {} = {value_after}, and {subtraction}. That leaves a nim-sum of 0.",
            hint.nim_sum
        ),
    }
}

const NO_WINNING_MOVE: &str = "There is no winning move.";

/// The winning moves in one sentence.
pub fn solution(hint: &Analysis) -> String {
    if hint.winning.is_empty() {
        NO_WINNING_MOVE.into()
    } else {
        format!("Taking {} wins.", choices(hint))
    }
}

/// `1 from row 2 or 3 from row 4`.
pub(super) fn choices(hint: &Analysis) -> String {
    list(
        &hint
            .moves()
            .iter()
            .map(|mv| format!("{} from row {}", mv.take, mv.row))
            .collect::<Vec<_>>(),
        "or",
    )
}

pub fn other_reading(position: &Position) -> String {
    match position.rows() {
        [sticks] => format!("Read it as one row of {sticks}"),
        _ => format!("Read it as rows of {}", rows(position)),
    }
}

pub fn length(moves: u64) -> String {
    format!("If the winner hurries and the loser stalls, the game lasts {}.", count(moves, "move"))
}

pub fn other_rule(rule: Rule, mover_wins: bool) -> &'static str {
    match (rule, mover_wins) {
        (Rule::Normal, true) => "If the last stick wins instead, the player to move wins.",
        (Rule::Normal, false) => "If the last stick wins instead, the player to move loses.",
        (Rule::Misere, true) => {
            "If the last stick loses instead (misère), the player to move wins."
        }
        (Rule::Misere, false) => {
            "If the last stick loses instead (misère), the player to move loses."
        }
    }
}

pub fn ended(rule: Rule) -> &'static str {
    match rule {
        Rule::Normal => "Whoever took the last one has won.",
        Rule::Misere => "Whoever took the last one has lost.",
    }
}

pub fn analysis_title(hint: &Analysis) -> String {
    match hint.position.rows().len() {
        1..=10 => format!("Analysis of {}", rows(&hint.position)),
        many => format!("Analysis of {many} rows"),
    }
}
