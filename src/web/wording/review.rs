//! Telling a finished game.

use super::{
    count,
    hint::{arithmetic, choices},
    list,
    play::Actor,
};
use crate::{
    coach::{
        analysis::{Analysis, WinningMove},
        review::{Quality, Review, Step},
    },
    game::Side,
};

pub const REPLACED: &str = "You have finished another game since, and this is its review.";

pub fn place(number: usize, moves: usize) -> String {
    if number > moves { "The end.".into() } else { format!("Move {number} of {moves}.") }
}

pub fn judgement(quality: Quality) -> &'static str {
    match quality {
        Quality::Winning => "A winning move.",
        Quality::Hopeless => "No move was better.",
        Quality::Unpunished => "A slip, unpunished.",
        Quality::Slip => "A slip.",
        Quality::Decisive => "This gave the game away.",
    }
}

pub fn summary(review: &Review, human: Option<Side>) -> Vec<String> {
    let (steps, winner) = (&review.steps, review.winner);
    let loser = Actor::of(winner.other(), human);
    let winner_name = Actor::of(winner, human);
    let mut sentences =
        vec![format!("{} won in {}.", winner_name.subject(), count(steps.len() as u64, "move"))];
    let behind = Some(Actor::of(review.underdog(), human));
    match &review.decisive {
        None => sentences.push(format!(
            "The game was lost from the start for {}, and {} never slipped, so no move is to blame.",
            loser.object(),
            winner_name.object()
        )),
        Some((number, analysis)) => {
            if let Some(behind) = behind.filter(|&actor| actor != Actor::Computer) {
                let ahead = if behind == loser { winner_name } else { loser };
                sentences.push(format!("The game was lost from the start for {}, but {} left an opening.", behind.object(), ahead.object()));
            }
            let mv = steps[number - 1].mv;
            sentences.push(format!("Move {number} gave the game away: {} took {} from row {}.", loser.object(), mv.take, mv.row));
            sentences.push(better(analysis));
        }
    }
    for side in [Side::First, Side::Second] {
        let numbers = review.unpunished(side);
        let name = Actor::of(side, human).subject();
        match numbers.as_slice() {
            [] => {}
            [number] => {
                sentences.push(format!("{name} slipped at move {number}, and it went unpunished."))
            }
            _ => sentences.push(format!(
                "{name} slipped at moves {}, and they went unpunished.",
                list(&numbers, "and")
            )),
        }
    }
    sentences
}

/// The chart in words.
pub fn leaders(steps: &[Step], human: Option<Side>) -> String {
    let name = |side| Actor::of(side, human).object();
    let first = steps.first().map_or(Side::First, Step::leader);
    let changes = steps.iter().filter(|step| step.quality.is_mistake());
    let changes: Vec<String> = changes
        .map(|step| format!("to {} after move {}", name(step.side.other()), step.number))
        .collect();
    match changes.as_slice() {
        [] => format!("The win lay with {} from start to finish.", name(first)),
        _ => format!(
            "The win lay with {} at the start. It passed {}.",
            name(first),
            list(&changes, "and")
        ),
    }
}

pub fn would_have_won(hint: &Analysis) -> String {
    format!("Taking {} would have won.", choices(hint))
}

/// One winning move, and why it wins.
fn better(hint: &Analysis) -> String {
    let explain = |winning: &WinningMove| {
        format!(
            "Taking {} from row {} would have won: {}",
            winning.mv.take,
            winning.mv.row,
            arithmetic(hint, winning)
        )
    };
    hint.winning.first().map(explain).unwrap_or_default()
}
