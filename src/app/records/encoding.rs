//! A record as the text of a row: `{"format":4,"data":{…}}`.

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{Value, json};

use crate::{
    app::fair_share::Resource,
    play::{Match, MatchStage},
    store::{Key, Kind, Unavailable},
};

pub trait Record: Serialize + DeserializeOwned + 'static {
    const KIND: Kind;
    /// It goes up when an older version of nimsum could no longer read the record correctly.
    const FORMAT: u64;
    /// Formats from this one on differ only by fields that have defaults, so they are read as they
    /// are.
    const OLDEST_FORMAT: u64 = Self::FORMAT;

    /// What a damaged record's readable parts are put into. `None` if it cannot do without any of
    /// them.
    fn blank(_data: &Value) -> Option<Self> {
        None
    }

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

/// Fails for a record that a newer version wrote. That one is not damaged, so it must be left
/// whole.
pub fn decode<T: Record>(text: &[u8]) -> Result<Decoded<T>, Unavailable> {
    if let Some(record) = decode_whole(text) {
        return Ok(Decoded { record: Some(record), is_damaged: false });
    }
    if serde_json::from_slice(text).is_ok_and(|it: Envelope<IgnoredAny>| it.format > T::FORMAT) {
        return Err(Unavailable::because("a record is from a newer version of nimsum"));
    }
    tracing::warn!(
        table = T::KIND.table(),
        "a stored record is damaged; what cannot be read starts afresh"
    );
    let record =
        serde_json::from_slice(text).ok().and_then(|it: Envelope<Value>| salvage(&it.data));
    Ok(Decoded { record, is_damaged: true })
}

/// `None` unless all of it can be read.
pub fn decode_whole<T: Record>(text: &[u8]) -> Option<T> {
    // The text is checked as UTF-8 once, rather than string by string.
    let Envelope { format, data } = serde_json::from_str(str::from_utf8(text).ok()?).ok()?;
    (T::OLDEST_FORMAT..=T::FORMAT).contains(&format).then_some(data)
}

/// As much of the record as can be read, so that a damaged game costs no score.
pub fn salvage<T: Record>(data: &Value) -> Option<T> {
    let mut record = serde_json::to_value(T::blank(data)?).ok()?;
    copy_readable::<T>(data, &mut record, "");
    T::deserialize(record).ok()
}

/// Copies each part of `found` to the same `path` in the `record`, unless that would make it
/// unreadable.
fn copy_readable<T: Record>(found: &Value, record: &mut Value, path: &str) {
    let parts: Vec<(Option<&String>, &Value)> = match found {
        Value::Object(fields) => fields.iter().map(|(name, part)| (Some(name), part)).collect(),
        Value::Array(items) => items.iter().map(|item| (None, item)).collect(),
        _ => return,
    };
    for (name, part) in parts {
        if try_to_add::<T>(record, path, name, part.clone()).is_some() {
            continue;
        }
        // Some of it may still fit into an empty one, or else into the blank record's own.
        let empty = if part.is_array() { json!([]) } else { json!({}) };
        let place = try_to_add::<T>(record, path, name, empty)
            .or(name.filter(|_| part.is_object()).cloned());
        if let Some(place) = place {
            copy_readable::<T>(part, record, &format!("{path}/{place}"));
        }
    }
}

/// Sets the field with this `name`, or with none adds to a list. Returns the name or the index, if
/// it fits.
fn try_to_add<T: Record>(
    record: &mut Value,
    path: &str,
    name: Option<&String>,
    part: Value,
) -> Option<String> {
    let mut changed = record.clone();
    let place = match (changed.pointer_mut(path)?, name) {
        (Value::Object(fields), Some(name)) => {
            fields.insert(name.clone(), part);
            name.clone()
        }
        (Value::Array(items), None) => {
            items.push(part);
            (items.len() - 1).to_string()
        }
        _ => return None,
    };
    T::deserialize(&changed).ok()?;
    *record = changed;
    Some(place)
}
