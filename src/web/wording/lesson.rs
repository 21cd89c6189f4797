//! Answering a learner, in no more theory than the lesson has reached.

use super::{count, hint::sizes, rows};
use crate::{
    coach::{
        analysis::{Analysis, groups},
        lessons::{Lens, Refutation, Shape},
    },
    game::{Move, Rule},
};

pub const TRY_AGAIN: &str = "Try another move.";
pub const IDEA_BELOW: &str = "The idea behind it is below the board.";

pub fn why_it_loses(
    mv: Move,
    after: &Analysis,
    refutation: Option<Refutation>,
    lens: Lens,
) -> String {
    let taking = format!("Taking {} from row {}", mv.take, mv.row);
    let Some(Refutation { reply, left, shape }) = refutation else {
        return format!("{taking} takes the last stick, and loses.");
    };
    let (reply, left) =
        (format!("the computer takes {} from row {}", reply.take, reply.row), rows(&left));
    let unpaired = sizes(&groups(after.nim_sum));
    match (shape, lens) {
        (Shape::Empty, _) => format!("{taking} loses: {reply}, and has the last stick."),
        (Shape::Singles, _) => {
            format!("{taking} loses: {reply}, leaving {left}, and the last stick falls to you.")
        }
        (_, Lens::Binary) => {
            format!(
                "{taking} loses: it leaves an odd number of {unpaired}. Then {reply}, making every column even."
            )
        }
        // Copying to the end would lose in misère, so there the reason is always the groups.
        _ if shape == Shape::Other
            || lens != Lens::Sticks
            || after.rules.rule() == Rule::Misere =>
        {
            format!("{taking} loses: the {unpaired} do not pair up. Then {reply}, and they all do.")
        }
        (Shape::OneTwoThree, _) => format!(
            "{taking} loses: {reply}, leaving {left}. It can answer any move there with equal rows."
        ),
        _ => format!("{taking} loses: {reply}, leaving {left}, and then copies you to the end."),
    }
}

pub fn unpaired(nim_sum: u64) -> String {
    format!("The {} do not pair up.", sizes(&groups(nim_sum)))
}

pub fn standing(won: usize, exercises: usize) -> String {
    match won {
        0 => count(exercises as u64, "position"),
        _ if won == exercises => "Done".into(),
        _ => format!("{won} of {exercises} won"),
    }
}
