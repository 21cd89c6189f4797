//! What a teacher sets a class.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    coach::{
        challenge::LARGEST_LIMIT,
        curriculum::{Lesson, lessons_named, track_for},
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

impl ActivityKind {
    /// Whether the class plays the game that its teacher has set up.
    pub fn is_a_game(self) -> bool {
        matches!(self, Self::Game | Self::Pairs | Self::Together)
    }
}

/// What a class is to do.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Activity {
    #[serde(rename = "activity")]
    pub kind: ActivityKind,
    pub setup: Setup,
    /// The name of a lesson or a track. Without one, the set-up's board decides the track.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lessons: Option<String>,
}

impl Activity {
    pub fn new(kind: ActivityKind, setup: Setup) -> Self {
        Self { kind, setup, lessons: None }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.kind, &self.lessons) == (other.kind, &other.lessons)
            && self.setup.is_same_as(&other.setup)
    }

    /// A game for a pupil. One with no partner plays the computer.
    pub fn deal(&self) -> Setup {
        let opponent =
            self.setup.opponent.level().map_or_else(Opponent::default, Opponent::Computer);
        Setup { opponent, ..self.deal_for_class() }
    }

    /// Random rows are new each time.
    pub fn deal_for_class(&self) -> Setup {
        Setup { is_assigned: true, ..self.setup.clone() }.for_next_game()
    }

    /// Empty unless the activity is lessons.
    pub fn lessons(&self) -> &'static [Lesson] {
        match self.lessons.as_deref().and_then(lessons_named) {
            _ if self.kind != ActivityKind::Lessons => &[],
            Some(lessons) => lessons,
            None => track_for(&self.setup.board),
        }
    }

    /// Set if the challenge is the one on one row.
    pub fn run_limit(&self) -> Option<NonZeroU64> {
        // With a limit of 1 there is never a choice of move.
        let limit =
            self.setup.board.rules().limit().filter(|limit| (2..=LARGEST_LIMIT).contains(limit));
        self.setup.board.lone_row().and(NonZeroU64::new(limit.unwrap_or(DEFAULT_LIMIT)))
    }
}
