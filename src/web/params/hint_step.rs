//! The `hint` parameter: how much of a hint to show.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum HintStep {
    /// One move, with a reason that needs no binary.
    #[strum(serialize = "why")]
    Move,
    /// The arithmetic, and every winning move.
    #[strum(serialize = "moves")]
    Working,
}
