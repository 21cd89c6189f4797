//! The `done` parameter, by which a redirect tells a page what has just happened.

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Done {
    /// This browser has become another's player.
    Joined,
    /// This browser's cookie has been removed.
    Left,
    /// The class has another activity.
    Changed,
    Round,
    Freed,
    Cleared,
    Deleted,
    /// A pupil's game in a pair has been cancelled.
    Cancelled,
}
