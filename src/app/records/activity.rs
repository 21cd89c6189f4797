//! What a teacher sets a class.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    coach::{
        challenge::LARGEST_LIMIT,
        curriculum::{Lesson, ONE_ROW, SEVERAL_ROWS, lessons_named},
    },
    play::{Opponent, Setup},
};

/// The limit of a one-row challenge, if the class's own game has none that suits it.
const DEFAULT_LIMIT: u64 = 3;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ActivityKind {
    #[default]
    Game,
    Pairs,
    Lessons,
    Challenge,
    /// The class plays one game on the projector.
    Together,
}

/// What a class is to do.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Activity {
    #[serde(rename = "activity")]
    pub kind: ActivityKind,
    pub setup: Setup,
    /// The name of a lesson or a track. Without one, the set-up's rows decide the track.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lessons: Option<String>,
}

impl Activity {
    pub fn new(kind: ActivityKind, setup: Setup) -> Self {
        Self { kind, setup, lessons: None }
    }

    /// Random rows are dealt anew for each game, so they are not compared.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let mut setup = other.setup.clone();
        if setup.is_random && setup.rules.goal().is_some() == self.setup.rules.goal().is_some() {
            setup.rows = self.setup.rows.clone();
            setup.rules = setup.rules.counting_to(self.setup.rules.goal());
        }
        (self.kind, &self.setup, &self.lessons) == (other.kind, &setup, &other.lessons)
    }

    /// A game for a pupil. One with no partner plays the computer.
    pub fn deal(&self) -> Setup {
        let opponent =
            self.setup.opponent.level().map_or_else(Opponent::default, Opponent::Computer);
        Setup { opponent, ..self.deal_for_class() }
    }

    /// Random rows are new each time.
    pub fn deal_for_class(&self) -> Setup {
        let setup = Setup { is_assigned: true, ..self.setup.clone() };
        if setup.is_random { setup.with_new_random_rows() } else { setup }
    }

    /// None, unless the activity is lessons.
    pub fn lessons(&self) -> &'static [Lesson] {
        match self.lessons.as_deref().and_then(lessons_named) {
            _ if self.kind != ActivityKind::Lessons => &[],
            Some(lessons) => lessons,
            None if self.setup.rows.lone_row().is_some() => ONE_ROW,
            None => SEVERAL_ROWS,
        }
    }

    /// Set if the challenge is the one on one row.
    pub fn run_limit(&self) -> Option<NonZeroU64> {
        // With a limit of 1 there is never a choice of move.
        let limit = self.setup.rules.limit().filter(|limit| (2..=LARGEST_LIMIT).contains(limit));
        self.setup.rows.lone_row().and(NonZeroU64::new(limit.unwrap_or(DEFAULT_LIMIT)))
    }
}
