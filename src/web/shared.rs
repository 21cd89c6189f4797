//! Typed access to the records that several players share. Each is changed by compare-and-swap.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::error::AppError;
use crate::store::{Kind, Store};

/// Each lost race is another request's success, so this is enough for a whole class that presses at once.
pub const MOST_ATTEMPTS: usize = 200;

pub(crate) trait Shared: Clone + PartialEq + Serialize + DeserializeOwned {
    type Id: Copy + Into<u128>;
    const KIND: Kind;
    /// The latest format that this release reads.
    const FORMAT: u64 = 1;

    /// The format that this value is written in.
    fn format(&self) -> u64 {
        Self::FORMAT
    }

    /// True if the record may be deleted when its table is full.
    fn is_cancelled(&self) -> bool {
        false
    }
}

pub struct SharedRecord<T: Shared> {
    pub id: T::Id,
    /// Goes up with every change. A match's forms and waiting pages carry it as their turn.
    pub revision: i64,
    pub state: T,
    /// The state at `revision`.
    saved: T,
}

#[derive(Serialize, Deserialize)]
struct Envelope<D> {
    format: u64,
    data: D,
}

pub async fn load<T: Shared>(
    store: &Store,
    id: T::Id,
) -> Result<Option<SharedRecord<T>>, AppError> {
    Ok(load_all(store, &[id]).await?.pop().flatten())
}

/// Loads the records in one query. The result has an entry for each id, in the same order.
pub async fn load_all<T: Shared>(
    store: &Store,
    ids: &[T::Id],
) -> Result<Vec<Option<SharedRecord<T>>>, AppError> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let numbers: Vec<u128> = ids.iter().map(|&id| id.into()).collect();
    let rows = store.read_shared(T::KIND, &numbers).await?;
    let records = ids.iter().zip(rows).map(|(&id, row)| {
        let row = row?;
        let state: T = decode(&row.data, T::FORMAT)?;
        Some(SharedRecord { id, revision: row.revision, saved: state.clone(), state })
    });
    Ok(records.collect())
}

/// Does nothing if a record with this id exists.
pub async fn create<T: Shared>(store: &Store, id: T::Id, state: &T) -> Result<(), AppError> {
    if store.create_shared(T::KIND, id.into(), encode(state, state.format())?).await? {
        return Ok(());
    }
    let (setting, error) = match T::KIND {
        Kind::Match => ("--max-matches", AppError::MatchesFull),
        Kind::Class => ("--max-classes", AppError::ClassesFull),
        Kind::Code => ("--max-sessions", AppError::SessionsFull),
    };
    tracing::warn!("refused a new record: the store is at {setting}");
    Err(error)
}

/// Stores any change to the record's state. Fails with [`AppError::Conflict`] if another request has
/// changed it since it was loaded.
pub async fn save<T: Shared>(store: &Store, record: &mut SharedRecord<T>) -> Result<(), AppError> {
    if record.state == record.saved {
        return Ok(());
    }
    let data = encode(&record.state, record.state.format())?;
    if !store.update_shared(T::KIND, record.id.into(), data, record.revision).await? {
        return Err(AppError::Conflict);
    }
    if record.state.is_cancelled() {
        store.mark_cancelled(record.id.into()).await?;
    }
    (record.revision, record.saved) = (record.revision + 1, record.state.clone());
    Ok(())
}

/// Changes a record, and does so again if another request changes it meanwhile. `None` if it is missing.
pub async fn update<T: Shared>(
    store: &Store,
    id: T::Id,
    change: impl Fn(&mut T),
) -> Result<Option<SharedRecord<T>>, AppError> {
    retry(|| async {
        let Some(mut record) = load(store, id).await? else { return Ok(None) };
        change(&mut record.state);
        save(store, &mut record).await?;
        Ok(Some(record))
    })
    .await
}

/// Runs `attempt` again for as long as it loses a race, up to [`MOST_ATTEMPTS`] times.
pub async fn retry<T, F: Future<Output = Result<T, AppError>>>(
    attempt: impl Fn() -> F,
) -> Result<T, AppError> {
    for _ in 0..MOST_ATTEMPTS {
        match attempt().await {
            Err(AppError::Conflict) => {}
            result => return result,
        }
    }
    Err(AppError::Busy)
}

/// A record that cannot be decoded is treated as missing.
pub fn decode<T: DeserializeOwned>(data: &[u8], latest_format: u64) -> Option<T> {
    let envelope = serde_json::from_slice::<Envelope<T>>(data).ok();
    let state = envelope.filter(|it| it.format <= latest_format).map(|it| it.data);
    if state.is_none() {
        tracing::warn!("a shared record is damaged, or from a newer version of nimsum");
    }
    state
}

pub fn encode(data: &impl Serialize, format: u64) -> Result<String, AppError> {
    serde_json::to_string(&Envelope { format, data }).map_err(|_| AppError::Internal)
}
