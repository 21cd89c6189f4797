//! The reads and writes that each database must implement, and their results.

use sha2::{Digest, Sha256};

/// The SHA-256 of a session's id, a match's id or a code. A copy of the database therefore gives its reader
/// no cookie and no code for another device.
pub type Key = [u8; 32];

pub fn key(id: u128) -> Key {
    Sha256::digest(id.to_le_bytes()).into()
}

#[derive(Clone)]
pub struct Row {
    pub key: Key,
    /// Starts at 1, and goes up by one with each write.
    pub revision: i64,
    pub data: Vec<u8>,
}

/// The kinds of record that several players share. Each has a table of the same shape.
#[derive(Clone, Copy)]
pub enum Kind {
    Match,
    Class,
    Code,
}

impl Kind {
    /// Its column in `nimsum_count`, and the end of its table's name.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Match => "matches",
            Self::Class => "classes",
            Self::Code => "codes",
        }
    }
}

/// The tables whose rows expire.
pub const EXPIRING: [&str; 4] = ["sessions", "matches", "classes", "codes"];

pub enum Read {
    /// One row, whose revision is the number of records in one of the [`EXPIRING`] tables.
    Count {
        table: &'static str,
    },
    Session {
        key: Key,
        now: i64,
    },
    /// Those of the sessions that exist and have not expired, in any order.
    Sessions {
        keys: Vec<Key>,
        now: i64,
    },
    /// The same for shared records.
    Shared {
        kind: Kind,
        keys: Vec<Key>,
        now: i64,
    },
    /// In order of number. Each row has the class's key.
    Seats {
        class: Key,
    },
    /// The matches that expire more than `seconds` from now, without their data.
    MatchesLasting {
        seconds: i64,
    },
}

#[derive(Clone)]
pub struct Record {
    pub key: Key,
    pub data: String,
    pub expires: i64,
}

/// A change to the table. Each backend answers with the number of rows changed, once that is durable.
pub enum Write {
    /// Adds a record whose key is new, if there is room.
    Create {
        record: Record,
        capacity: i64,
    },
    /// Replaces the record with the same key, if that is at `revision`, where it stays.
    Recreate {
        record: Record,
        revision: i64,
    },
    /// Adds a record whose key is new, in place of the oldest that has been written only once.
    Displace {
        record: Record,
    },
    Update {
        record: Record,
        revision: i64,
    },
    Delete {
        key: Key,
    },
    Sweep {
        now: i64,
        most: i64,
    },
    /// Updates two sessions, each from its revision, or else neither.
    UpdateBoth {
        records: [(Record, i64); 2],
    },
    /// Here `expires` is in seconds from now, by the database's clock, which all replicas share.
    CreateShared {
        kind: Kind,
        record: Record,
        capacity: i64,
    },
    UpdateShared {
        kind: Kind,
        record: Record,
        revision: i64,
    },
    DeleteShared {
        kind: Kind,
        key: Key,
    },
    /// Writes a seat of a class that exists. A seat with no row yet is at revision 0.
    PutSeat {
        class: Key,
        number: i64,
        data: String,
        revision: i64,
    },
    MarkCancelled {
        key: Key,
    },
    /// Deletes the oldest match that is marked as cancelled.
    DropCancelled,
    /// Deletes the oldest match that was never changed, if it expires within `seconds`.
    DropInvitation {
        seconds: i64,
    },
    /// A test write for `/readyz`. It changes no session, but fails wherever a move would.
    Probe,
}

/// The database could not be used. The text is for the log, never for a page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(String);

impl Unavailable {
    pub fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// The migrations that a database at schema `version` still needs.
pub fn pending_migrations<'a>(
    migrations: &'a [&'static str],
    version: i64,
) -> anyhow::Result<&'a [&'static str]> {
    usize::try_from(version).ok().and_then(|done| migrations.get(done..)).ok_or_else(|| {
        let known = migrations.len();
        anyhow::anyhow!("it was written by a newer version of nimsum (schema {version}; this one knows {known}), so upgrade nimsum")
    })
}
