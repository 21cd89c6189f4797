//! A record as the text of a row: `{"format":4,"data":{…}}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned, de::IgnoredAny};
use serde_json::{Value, json};

use crate::{
    app::fair_share::Resource,
    play::{Match, MatchStage, Player},
    store::{Key, Kind, Unavailable},
};

pub trait Record: Serialize + DeserializeOwned + 'static {
    const KIND: Kind;
    /// It goes up when an older version of nimsum could no longer read the record correctly.
    const FORMAT: u64;
    /// Formats from this one on differ only by fields that have defaults, so they are read as they are.
    const OLDEST_FORMAT: u64 = Self::FORMAT;

    /// The daily share that a new record of this kind counts against.
    fn resource(&self) -> Option<Resource> {
        None
    }

    /// Whether a full table may delete it to make room.
    fn is_disposable(&self) -> bool {
        false
    }

    /// The key of the class that it is deleted with.
    fn class(&self) -> Option<Key> {
        None
    }
}

impl Record for Match {
    const KIND: Kind = Kind::Match;
    const FORMAT: u64 = 4;
    const OLDEST_FORMAT: u64 = 3;

    fn resource(&self) -> Option<Resource> {
        Some(if self.pairing.is_some() { Resource::Pairings } else { Resource::Matches })
    }

    fn is_disposable(&self) -> bool {
        self.stage() == MatchStage::CalledOff
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<D> {
    format: u64,
    data: D,
}

pub struct Decoded<T> {
    /// `None` if nothing of it could be read.
    pub record: Option<T>,
    pub is_damaged: bool,
}

pub fn encode<T: Record>(record: &T) -> String {
    serde_json::to_string(&Envelope { format: T::FORMAT, data: record })
        .expect("a record has nothing that JSON cannot hold")
}

/// Fails for a record that a newer version wrote. That one is not damaged, so it must be left whole.
pub fn decode<T: Record>(text: &[u8]) -> Result<Decoded<T>, Unavailable> {
    // The text is checked as UTF-8 once, rather than string by string.
    if let Ok(Ok(Envelope { format, data })) = str::from_utf8(text).map(serde_json::from_str)
        && (T::OLDEST_FORMAT..=T::FORMAT).contains(&format)
    {
        return Ok(Decoded { record: Some(data), is_damaged: false });
    }
    if serde_json::from_slice(text).is_ok_and(|it: Envelope<IgnoredAny>| it.format > T::FORMAT) {
        return Err(Unavailable::because("a record is from a newer version of nimsum"));
    }
    tracing::warn!(kind = ?T::KIND, "a stored record is damaged; what cannot be read starts afresh");
    Ok(Decoded { record: without_damaged_parts(text), is_damaged: true })
}

/// Drops the parts of a record's player that cannot be read, so that a damaged game costs no score.
fn without_damaged_parts<T: Record>(text: &[u8]) -> Option<T> {
    let Envelope::<Value> { mut data, .. } = serde_json::from_slice(text).ok()?;
    let parts = data.get_mut("player")?.as_object_mut()?;
    parts.retain(|name, part| Player::deserialize(json!({ name: part })).is_ok());
    T::deserialize(data).ok()
}
