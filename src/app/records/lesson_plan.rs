//! The ready-made lesson plans.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::activity::{Activity, ActivityKind};
use crate::{
    game::{AnyBoard, Position, Rule, Rules, Square, sum::Sum},
    play::{First, Hints, Opponent, Setup},
    solver::opponent::Level,
};

/// A school lesson in a few steps, for pupils of about this age.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub(crate) enum LessonPlan {
    #[serde(rename = "age-8")]
    #[strum(serialize = "age-8")]
    Eight,
    #[serde(rename = "age-11")]
    #[strum(serialize = "age-11")]
    Eleven,
    #[serde(rename = "age-14")]
    #[strum(serialize = "age-14")]
    Fourteen,
}

impl LessonPlan {
    /// `locales/en/plans.ftl` has the words for each, and names these games.
    pub fn steps(self) -> Vec<Activity> {
        use ActivityKind::{Challenge, Game, Lessons, Pairs, Together};
        const TEACHER: Opponent = Opponent::Friend;
        const PERFECT: Opponent = Opponent::Computer(Level::Perfect);
        let game = |activity, rows: &[u64], limit, opponent| {
            let rules = Rules::new(Rule::Normal, NonZeroU64::new(limit));
            let setup = Setup::on(AnyBoard::Nim(Position::of(rows), rules));
            Activity::new(activity, Setup { opponent, hints: Hints::Off, ..setup })
        };
        let lessons = |name: &str, rows: &[u64], limit| Activity {
            lessons: Some(name.into()),
            ..game(Lessons, rows, limit, PERFECT)
        };
        let other_game = |activity, sum, opponent| {
            let setup = Setup::on(AnyBoard::Sum(sum));
            Activity::new(activity, Setup { opponent, hints: Hints::Off, ..setup })
        };
        let going_second = |mut activity: Activity| {
            activity.setup.first = First::Computer;
            activity
        };
        match self {
            Self::Eight => vec![
                game(Together, &[7], 2, TEACHER),
                game(Pairs, &[10], 2, Opponent::default()),
                lessons("track-one-row", &[10], 2),
                game(Game, &[14], 2, PERFECT),
                game(Together, &[21], 3, PERFECT),
            ],
            Self::Eleven => vec![
                going_second(game(Together, &[3, 4, 5], 0, PERFECT)),
                game(Pairs, &[4, 6], 0, Opponent::default()),
                lessons("track-several-rows", &[3, 4, 5], 0),
                game(Challenge, &[3, 4, 5], 0, PERFECT),
                game(Together, &[3, 4, 5], 0, PERFECT),
            ],
            Self::Fourteen => vec![
                game(Together, &[1, 3, 5, 7], 0, PERFECT),
                lessons("groups", &[3, 5, 7], 0),
                lessons("binary", &[3, 5, 7], 0),
                game(Game, &[3, 5, 7], 0, PERFECT),
                lessons("track-every-game", &[3, 5, 7], 0),
                other_game(
                    Pairs,
                    Sum::new(&[], Some(Square::new(10, 7)), &[]),
                    Opponent::default(),
                ),
                other_game(Together, Sum::new(&[1, 11], None, &[]), PERFECT),
            ],
        }
    }
}
