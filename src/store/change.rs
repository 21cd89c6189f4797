//! What a commit is made of, and how it can end.

use super::row::{Key, Kind};

/// One row of a commit.
pub struct Change {
    pub kind: Kind,
    pub key: Key,
    /// The revision that was read, or 0 if there was no row.
    pub revision: i64,
    pub operation: Operation,
}

pub enum Operation {
    /// Writes nothing, but fails the commit if the row has changed, or has appeared where there was
    /// none.
    Check,
    Put {
        data: String,
        /// Whether the row's lifetime starts again. A new row's always does.
        renews: bool,
        /// Whether a full table may delete the row to make room. That holds for a player only until
        /// their second write.
        is_disposable: bool,
        /// For a part of a class: the class's key, so that deleting the class deletes it too.
        class: Option<Key>,
    },
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Committed {
    /// Every change is durable.
    Written,
    /// Nothing was written, because a row is no longer at the revision that was read.
    Conflict,
    /// Nothing was written, because there is no room for a new row of this kind.
    Full(Kind),
}
