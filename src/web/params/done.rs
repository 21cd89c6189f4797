//! The `done` parameter, by which a redirect tells a page what has just happened.

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Done {
    /// The score has been reset.
    Reset,
    /// This browser has become another's player.
    Joined,
    /// This browser has been signed out.
    Left,
    /// The player's other browsers have been.
    Alone,
    /// This browser has given back its number in a class.
    Returned,
    /// The class has another activity.
    Changed,
    Round,
    Renamed,
    /// The class has another code.
    Recoded,
    Freed,
    Cleared,
    /// The class has no other teachers now.
    Removed,
    Deleted,
    /// A pupil's game in a pair has been cancelled.
    Cancelled,
}
