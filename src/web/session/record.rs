//! The stored form of a session.
//!
//! A row holds either a player's parts, or an alias to another row. After `/continue`, the second browser
//! keeps its own cookie, and its row points to the first browser's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use tokio::time::Instant;

use crate::{
    coach::day::Clock,
    store::{Key, Record, Row, Store, Unavailable},
};

/// How long a session lasts after its last change.
pub const SESSION_DAYS: i64 = 365;
/// The format of a row of parts. An older one is converted as its parts are read.
const FORMAT: u64 = 2;
/// The format of an alias, which earlier releases therefore leave alone.
const ALIAS_FORMAT: u64 = 3;
/// A player who has been merged several times is reached through several aliases.
const MOST_ALIASES: usize = 16;

pub const TURN: &str = "turn";
pub const GAME: &str = "game";
pub const PREVIOUS: &str = "previous";
pub const SCORE: &str = "score";
pub const PROGRESS: &str = "progress";
pub const MATCHES: &str = "matches";
pub const CHALLENGE: &str = "challenge";
/// The runs on one row: a list with a record for each limit.
pub const ROW_CHALLENGES: &str = "row-challenges";
pub const CLASSES: &str = "classes";
/// The player's latest code for `/continue`.
pub const CODE: &str = "code";
/// A hash of the form that last changed the game or a run.
pub const LAST_FORM: &str = "form";

/// The parts that can be all that a session holds, and one with none of them is damaged. `GAME` must
/// come first, because `PlayerSession::player` checks for all the others.
pub const LONE_PARTS: [&str; 7] =
    [GAME, PROGRESS, MATCHES, CHALLENGE, ROW_CHALLENGES, CLASSES, CODE];
/// Other people depend on these, so a session that has one is never deleted to make room.
pub const PROTECTED_PARTS: [&str; 3] = [MATCHES, CLASSES, CODE];

#[derive(Default, Serialize, Deserialize)]
struct Envelope<'a> {
    format: u64,
    #[serde(default, borrow)]
    data: BTreeMap<&'a str, &'a RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    alias: Option<Alias>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Alias {
    to: Key,
    /// In Unix time.
    written_at: u64,
}

/// A player's row. Each part is JSON text, so that it is decoded only when it is needed.
pub struct PlayerRecord {
    pub key: Key,
    pub revision: i64,
    pub parts: Vec<(String, String)>,
}

/// An alias that should be written again, so that it does not expire before its player.
#[derive(Clone, Copy, Debug)]
pub struct OldAlias {
    pub key: Key,
    pub revision: i64,
}

enum Content {
    Player(PlayerRecord),
    Alias(Alias),
}

/// A row that cannot be decoded is a player with no parts, whom the next save replaces.
fn decode(row: &Row) -> Result<Content, Unavailable> {
    let envelope: Envelope = serde_json::from_slice(&row.data).unwrap_or_default();
    match (envelope.format, envelope.alias) {
        (ALIAS_FORMAT, Some(alias)) => Ok(Content::Alias(alias)),
        (..=FORMAT, _) => {
            let parts =
                envelope.data.into_iter().map(|(name, part)| (name.into(), part.get().into()));
            Ok(Content::Player(PlayerRecord {
                key: row.key,
                revision: row.revision,
                parts: parts.collect(),
            }))
        }
        // A newer replica wrote it during an upgrade. It is not damaged, so it must be left whole.
        _ => Err(Unavailable::because("a session is from a newer version of nimsum")),
    }
}

/// The player at `key`, or the one that it points to.
pub async fn load(
    store: &Store,
    mut key: Key,
    deadline: Instant,
) -> Result<Option<(PlayerRecord, Option<OldAlias>)>, Unavailable> {
    let mut old_alias = None;
    for aliases in 0..MOST_ALIASES {
        let Some(row) = store.read_session(key, deadline).await? else { break };
        match decode(&row)? {
            Content::Player(player) => return Ok(Some((player, old_alias))),
            Content::Alias(alias) => {
                if aliases == 0 && alias.written_at < Clock::now().days_ago(1).unix_time() {
                    old_alias = Some(OldAlias { key, revision: row.revision });
                }
                key = alias.to;
            }
        }
    }
    Ok(None)
}

/// As [`load`] for many players, with one query for each step of aliases. Missing players are left out.
pub async fn load_all(store: &Store, keys: Vec<Key>) -> Result<Vec<PlayerRecord>, Unavailable> {
    let (mut players, mut keys) = (Vec::new(), keys);
    for _ in 0..MOST_ALIASES {
        if keys.is_empty() {
            break;
        }
        for row in store.read_sessions(std::mem::take(&mut keys)).await? {
            match decode(&row)? {
                Content::Player(player) => players.push(player),
                Content::Alias(alias) => keys.push(alias.to),
            }
        }
    }
    Ok(players)
}

pub fn encode<'a>(
    key: Key,
    parts: impl Iterator<Item = (&'a str, &'a str)>,
) -> serde_json::Result<Record> {
    let data = parts.map(|(name, part)| Ok((name, serde_json::from_str(part)?)));
    row(
        key,
        &Envelope { format: FORMAT, data: data.collect::<serde_json::Result<_>>()?, alias: None },
    )
}

pub fn encode_alias(key: Key, to: Key) -> serde_json::Result<Record> {
    let alias = Alias { to, written_at: Clock::now().unix_time() };
    row(key, &Envelope { format: ALIAS_FORMAT, data: BTreeMap::new(), alias: Some(alias) })
}

fn row(key: Key, envelope: &Envelope) -> serde_json::Result<Record> {
    let expires = Clock::now().0.unix_timestamp() + SESSION_DAYS * 86_400;
    Ok(Record { key, data: serde_json::to_string(envelope)?, expires })
}

impl PlayerRecord {
    /// `None` if the part is missing or damaged.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(&self.parts.iter().find(|(own, _)| own == name)?.1).ok()
    }

    pub fn set(&mut self, name: &str, value: &impl Serialize) -> serde_json::Result<()> {
        self.parts.retain(|(own, _)| own != name);
        self.parts.push((name.into(), serde_json::to_string(value)?));
        Ok(())
    }

    pub fn encode(&self) -> serde_json::Result<Record> {
        encode(self.key, self.parts.iter().map(|(name, part)| (name.as_str(), part.as_str())))
    }
}
