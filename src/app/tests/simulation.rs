//! Whether the states are true: pupils of nine kinds work through `app`, and the roster judges
//! them.
//!
//! `docs/performance.md` sums up the table that this prints, and has its command.

mod habits;
mod pupil;

use futures_util::{StreamExt, stream};
use strum::VariantArray;

use self::{habits::Habit, pupil::Pupil};
use super::school::School;
use crate::{
    app::{
        Activity, ActivityKind, LessonPlan, Understanding,
        classes::{ActivityChoice, is_too_small},
    },
    game::{AnyBoard, Position, Rule, Square, sum::Sum},
    play::{Opponent, Setup},
    solver::{opponent::Level, oracle::limited},
};

/// Every step of every plan, and games that a teacher might set up.
fn activities() -> Vec<(String, Activity)> {
    let steps = LessonPlan::VARIANTS.iter().flat_map(|&plan| {
        plan.steps()
            .into_iter()
            .zip(1..)
            .map(move |(it, step)| (format!("{}, step {step}", <&str>::from(plan)), it))
    });
    let row = |sticks, rule, limit| AnyBoard::Nim(Position::of([sticks]), limited(rule, limit));
    let games = [
        ("7, at most 2", row(7, Rule::Normal, 2), Level::Perfect),
        ("20, at most 3, misère", row(20, Rule::Misere, 3), Level::Perfect),
        ("23, at most 4", row(23, Rule::Normal, 4), Level::Medium),
        ("3-4-5", AnyBoard::of_rows([3, 4, 5]), Level::Easy),
        ("1-3-5-7", AnyBoard::of_rows([1, 3, 5, 7]), Level::Medium),
        ("Pins 1, 11", AnyBoard::Sum(Sum::new(&[1, 11], None, &[])), Level::Perfect),
        (
            "Queen 12, 9",
            AnyBoard::Sum(Sum::new(&[], Some(Square::new(12, 9)), &[])),
            Level::Perfect,
        ),
    ];
    let games = games.map(|(name, board, level)| {
        let setup = Setup { opponent: Opponent::Computer(level), ..Setup::on(board) };
        (format!("{name}, {}", <&str>::from(level)), Activity::new(ActivityKind::Game, setup))
    });
    steps.chain(games).collect()
}

/// A class with one pupil of each habit. Returns their states.
async fn lesson(activity: &Activity, seed: u64) -> Vec<Understanding> {
    let school = School::doing(ActivityChoice::Own(activity.clone())).await;
    let mut states = Vec::new();
    for (&habit, number) in Habit::VARIANTS.iter().zip(1..) {
        Pupil::join(&school, number, habit, seed).await.work().await;
        states.push(school.line(number).await.understanding());
    }
    states
}

/// The percentage of each habit that is stuck, for those that may be, or else secure.
fn percentages(classes: &[Vec<Understanding>]) -> Vec<f64> {
    let share = |(index, habit): (usize, &Habit)| {
        let may_be_stuck = matches!(habit, Habit::Slips | Habit::Guesses);
        let state = if may_be_stuck { Understanding::Stuck } else { Understanding::Secure };
        100.0 * classes.iter().filter(|states| states[index] == state).count() as f64
            / classes.len() as f64
    };
    Habit::VARIANTS.iter().enumerate().map(share).collect()
}

fn is_on_target(percentages: &[f64]) -> bool {
    Habit::VARIANTS.iter().zip(percentages).all(|(habit, &share)| match habit {
        Habit::Knows => share >= 95.0,
        Habit::Slips => share <= 5.0,
        Habit::Guesses => share >= 80.0,
        Habit::LearnsHalfway | Habit::KnowsTheEnd => true,
        Habit::Most | Habit::Fewest | Habit::Copies | Habit::Replays => share <= 2.0,
    })
}

/// A few classes can only be judged all together. With a hundred, each activity is judged alone
/// too.
#[tokio::test]
async fn the_states_are_true_wherever_an_activity_is_large_enough_to_tell() {
    let count = std::env::var("CLASSES").map_or(1, |count| count.parse().unwrap());
    let any_number = School::new(ActivityKind::Game).await.class().await.number(1);
    let (mut all, mut missed) = (Vec::new(), Vec::new());
    println!(
        "| Activity | {} |",
        Vec::from_iter(Habit::VARIANTS.iter().map(|it| format!("{it:?}"))).join(" | ")
    );
    for ((name, activity), place) in activities().into_iter().zip(0..) {
        if is_too_small(&activity, any_number) {
            println!("| {name} | too small |");
            continue;
        }
        let lessons = stream::iter(0..count).map(|index| lesson(&activity, place * 1000 + index));
        let classes: Vec<_> = lessons.buffered(4).collect().await;
        let shares = percentages(&classes);
        println!(
            "| {name} | {} |",
            Vec::from_iter(shares.iter().map(|it| format!("{it:.0}"))).join(" | ")
        );
        missed.extend((count >= 100 && !is_on_target(&shares)).then_some(name));
        all.extend(classes);
    }
    println!("All: {:.1?}", percentages(&all));
    assert!(
        all.len() as u64 >= 14 * count && is_on_target(&percentages(&all)) && missed.is_empty(),
        "{missed:?}"
    );
}
