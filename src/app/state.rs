//! What all transactions share.

use std::{collections::HashMap, marker::PhantomData};

use parking_lot::Mutex;
use strum::VariantArray;
use tokio::sync::watch;

use super::{
    error::Error,
    fair_share::{FairShare, Resource},
    guesses::Guesses,
    metrics::Metrics,
    records::{self, Record},
};
use crate::{
    play::ClassId,
    store::{Key, Row, Store},
    timestamp::Clock,
};

const PAIRING_LOCKS: usize = 256;

/// What a page of a class can wait for a change in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Watched {
    /// What pupils see: the activity, the round and the game on the projector.
    Class,
    /// That, and how many have voted.
    Votes,
    Roster,
}

pub struct App {
    pub store: Store,
    pub clock: Clock,
    pub metrics: Metrics,
    pub(super) fair_share: FairShare,
    pub(super) guesses: Guesses,
    /// The latest fingerprint of everything in a class that somebody is waiting on.
    pub(super) watched: Mutex<HashMap<(ClassId, Watched), watch::Sender<u64>>>,
    /// Classes share these by their ids.
    pairing: [tokio::sync::Mutex<()>; PAIRING_LOCKS],
}

impl App {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self {
            store,
            clock,
            metrics: Metrics::new(Resource::VARIANTS.iter().map(Into::into)),
            fair_share: FairShare::default(),
            guesses: Guesses::default(),
            watched: Mutex::default(),
            pairing: std::array::from_fn(|_| tokio::sync::Mutex::default()),
        }
    }

    /// Each pairing rewrites its class, so sixty at once would nearly all lose their races. They
    /// queue here instead, which leaves only one from each replica to race. The commit still
    /// decides.
    pub(super) async fn wait_to_pair(&self, class: ClassId) -> tokio::sync::MutexGuard<'_, ()> {
        self.pairing[(u128::from(class) % PAIRING_LOCKS as u128) as usize].lock().await
    }

    /// Forgets clients' addresses once they are no longer needed.
    pub fn prune(&self) {
        self.fair_share.prune(self.clock.now());
        self.guesses.prune();
    }

    /// The records that exist and can be read, in any order. It is for records that are only shown:
    /// a change that depends on a record must read it in its own transaction.
    pub(super) async fn read<T: Record>(&self, keys: Vec<Key>) -> Result<Vec<T>, Error> {
        Ok(self.read_encoded(keys).await?.decode().0)
    }

    /// As [`Self::read`], for a caller that will decode many records off the async threads.
    pub(super) async fn read_encoded<T: Record>(
        &self,
        keys: Vec<Key>,
    ) -> Result<Encoded<T>, Error> {
        Ok(Encoded(self.store.rows(T::KIND, keys).await?, PhantomData))
    }
}

/// Rows that hold records of one kind.
pub(super) struct Encoded<T>(Vec<Row>, PhantomData<T>);

impl<T: Record> Encoded<T> {
    /// The records, and the keys of the rows that could be read only in part or not at all.
    pub fn decode(&self) -> (Vec<T>, Vec<Key>) {
        let (mut records, mut unreadable) = (Vec::new(), Vec::new());
        for row in &self.0 {
            let decoded = records::decode(&row.data)
                .inspect_err(|error| tracing::warn!(%error, "a record was left out"))
                .ok();
            unreadable.extend(decoded.as_ref().is_none_or(|it| it.is_damaged).then_some(row.key));
            records.extend(decoded.and_then(|it| it.record));
        }
        (records, unreadable)
    }
}
