//! The `hint` parameter: how much of a hint to show.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum HintStep {
    /// One move, with a reason that needs no binary.
    Why,
    /// The arithmetic, and every winning move.
    Moves,
}
