//! The stored form of a session.
//!
//! A row holds either a player's parts, or a link to another row. After `/continue`, the second browser
//! keeps its own cookie, and its row links to the first browser's.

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
/// The format of a link, which earlier releases therefore leave alone.
const LINK_FORMAT: u64 = 3;
/// A player who has been merged several times is reached through several links.
const MOST_LINKS: usize = 16;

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

/// The parts that can be all that a session holds, `GAME` first. A session with none of them is damaged.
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
    link: Option<Link>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Link {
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

/// A link that should be written again, so that it does not expire before its player.
#[derive(Clone, Copy, Debug)]
pub struct OldLink {
    pub key: Key,
    pub revision: i64,
}

enum Content {
    Player(PlayerRecord),
    Link(Link),
}

/// A row that cannot be decoded is a player with no parts, whom the next save replaces.
fn decode(row: &Row) -> Result<Content, Unavailable> {
    let envelope: Envelope = serde_json::from_slice(&row.data).unwrap_or_default();
    match (envelope.format, envelope.link) {
        (LINK_FORMAT, Some(link)) => Ok(Content::Link(link)),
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

/// The player at `key`, or the one that it links to.
pub async fn load(
    store: &Store,
    mut key: Key,
    deadline: Instant,
) -> Result<Option<(PlayerRecord, Option<OldLink>)>, Unavailable> {
    let mut old_link = None;
    for links in 0..MOST_LINKS {
        let Some(row) = store.read_session(key, deadline).await? else { break };
        match decode(&row)? {
            Content::Player(player) => return Ok(Some((player, old_link))),
            Content::Link(link) => {
                if links == 0 && link.written_at < Clock::now().days_ago(1).unix_time() {
                    old_link = Some(OldLink { key, revision: row.revision });
                }
                key = link.to;
            }
        }
    }
    Ok(None)
}

/// As [`load`] for many players, with one query for each step of links. Missing players are left out.
pub async fn load_all(store: &Store, keys: Vec<Key>) -> Result<Vec<PlayerRecord>, Unavailable> {
    let (mut players, mut keys) = (Vec::new(), keys);
    for _ in 0..MOST_LINKS {
        if keys.is_empty() {
            break;
        }
        for row in store.read_sessions(std::mem::take(&mut keys)).await? {
            match decode(&row)? {
                Content::Player(player) => players.push(player),
                Content::Link(link) => keys.push(link.to),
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
        &Envelope { format: FORMAT, data: data.collect::<serde_json::Result<_>>()?, link: None },
    )
}

pub fn encode_link(key: Key, to: Key) -> serde_json::Result<Record> {
    let link = Link { to, written_at: Clock::now().unix_time() };
    row(key, &Envelope { format: LINK_FORMAT, data: BTreeMap::new(), link: Some(link) })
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
