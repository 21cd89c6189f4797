//! Transactions, and the one loop that runs them again after a lost race.
//!
//! A transaction reads records, decides, and changes them in memory. All its changes are then
//! committed together, and only if none of the records that it read has changed meanwhile.

use std::{any::Any, collections::BTreeMap, net::IpAddr, sync::Arc, time::Duration};

use super::{
    browser::{Browser, OwnRow, PlayerTag, SessionState},
    error::Error,
    fair_share::{self, Resource},
    records::{BrowserId, Record, decode, encode},
    state::App,
};
use crate::{
    store::{Change, Committed, Key, Kind, Operation, Row},
    timestamp::Timestamp,
};

/// Each lost race is another request's success, so this is enough for a whole class that presses at
/// once.
const MOST_ATTEMPTS: u64 = 200;
const LONGEST_PAUSE_MILLISECONDS: u64 = 40;
/// A record that is in use has its expiry put back, but no more often than this.
pub const RENEW_AFTER_SECONDS: u64 = 86_400;

/// Longer than any double click.
const MOMENT_SECONDS: i64 = 30;

pub struct Transaction {
    pub app: Arc<App>,
    /// The time of everything that the transaction does.
    pub now: Timestamp,
    /// Where the request came from, for the limits that apply to each network.
    pub network: IpAddr,
    /// The player that the request's form was drawn for, if it names one.
    pub drawn_for: Option<PlayerTag>,
    pub is_automatic: bool,
    /// A copy, which takes the place of the browser's once the transaction has succeeded.
    pub session: SessionState,
    pub browser: BrowserId,
    rows: BTreeMap<(Kind, Key), Entry>,
}

/// A row that has been read, and what is to become of it.
struct Entry {
    /// `None` if there was no such row.
    stored: Option<Row>,
    /// The record in that row, if it has been decoded already.
    decoded: Option<Box<dyn Any + Send + Sync>>,
    operation: Operation,
    /// Set if the row is new, and so counts against the network's daily share.
    resource: Option<Resource>,
    /// Whether the write only notes that the record is in use, so that the page can do without it.
    is_optional: bool,
}

impl Browser {
    /// Runs `work`, and commits what it changed. If another request got there first, `work` is run
    /// again on the new state. If `work` fails, nothing is stored.
    pub(super) async fn transact<T>(
        &self,
        work: impl AsyncFnOnce(&mut Transaction) -> Result<T, Error> + Clone,
    ) -> Result<T, Error> {
        for attempt in 0..MOST_ATTEMPTS {
            let mut tx = Transaction::new(self);
            let result = work.clone()(&mut tx).await;
            // An error's page shows the number too.
            self.session().visitor = tx.session.visitor;
            let value = result?;
            if tx.commit().await? {
                *self.session() = tx.session;
                return Ok(value);
            }
            // Random, so that those who lost one race do not all meet in the next.
            let pause = rand::random_range(0..=attempt.min(LONGEST_PAUSE_MILLISECONDS));
            tokio::time::sleep(Duration::from_millis(pause)).await;
        }
        Err(Error::Busy)
    }
}

impl Transaction {
    fn new(browser: &Browser) -> Self {
        let session = browser.session().clone();
        let id = Key::of(session.id);
        let first = browser.take_own_row().map(|OwnRow { row, player }| {
            let decoded = player.map(|player| Box::new(player) as _);
            ((Kind::Player, id), Entry { decoded, ..Entry::new(row) })
        });
        Self {
            app: browser.app().clone(),
            now: browser.app().clock.now(),
            network: browser.network(),
            drawn_for: browser.drawn_for(),
            is_automatic: browser.is_automatic,
            browser: id,
            session,
            rows: first.into_iter().collect(),
        }
    }

    /// Reads several rows in one query, so that [`Self::get`] need not ask for each.
    pub async fn preload(&mut self, kind: Kind, mut keys: Vec<Key>) -> Result<(), Error> {
        keys.retain(|&key| !self.rows.contains_key(&(kind, key)));
        if keys.is_empty() {
            return Ok(());
        }
        for &key in &keys {
            self.rows.insert((kind, key), Entry::new(None));
        }
        for row in self.app.store.rows(kind, keys).await? {
            self.rows.insert((kind, row.key), Entry::new(Some(row)));
        }
        Ok(())
    }

    /// Reads two rows of different kinds at the same time.
    pub async fn preload_both(
        &mut self,
        one: (Kind, Key),
        other: (Kind, Key),
    ) -> Result<(), Error> {
        let read = |(kind, key)| self.app.store.rows(kind, vec![key]);
        let rows = tokio::try_join!(read(one), read(other))?;
        for (place, mut rows) in [(one, rows.0), (other, rows.1)] {
            self.rows.entry(place).or_insert_with(|| Entry::new(rows.pop()));
        }
        Ok(())
    }

    /// The record, with any changes that this transaction has made.
    pub async fn get<T: Record>(&mut self, key: Key) -> Result<Option<T>, Error> {
        self.preload(T::KIND, vec![key]).await?;
        let entry = self.entry(T::KIND, key);
        let decoded = entry.decoded.take().filter(|_| matches!(entry.operation, Operation::Check));
        if let Some(Ok(record)) = decoded.map(|it| it.downcast::<T>()) {
            return Ok(Some(*record));
        }
        let Some(text) = entry.text() else { return Ok(None) };
        let decoded = decode(text)?;
        self.session.visitor.is_damaged |=
            decoded.is_damaged && matches!(T::KIND, Kind::Player | Kind::Class | Kind::ClassPart);
        Ok(decoded.record)
    }

    /// Stores the record, unless it is as it was. A record that was never read must be a new one.
    pub fn put<T: Record>(&mut self, key: Key, record: &T) {
        let entry = self.entry(T::KIND, key);
        let data = encode(record);
        // Every change renews a match, because `store/watch.rs` finds changed matches by their
        // expiry.
        let renews = T::KIND == Kind::Match || entry.is_due_for_renewal(T::KIND);
        let is_same = entry.stored.as_ref().is_some_and(|row| row.data == data.as_bytes());
        entry.is_optional = false;
        entry.resource = record.resource().filter(|_| entry.stored.is_none());
        entry.operation = if is_same && (T::KIND == Kind::Match || !renews) {
            Operation::Check
        } else {
            let (is_disposable, class) = (record.is_disposable(), record.class());
            Operation::Put { data, renews, is_disposable, class }
        };
    }

    /// As [`Self::put`], for a change that only notes the record's use. If a transaction has no
    /// other changes, it succeeds whether or not these can be stored.
    pub fn put_if_possible<T: Record>(&mut self, key: Key, record: &T) {
        let entry = self.entry(T::KIND, key);
        let is_optional = entry.is_optional;
        self.put(key, record);
        self.entry(T::KIND, key).is_optional = is_optional;
    }

    /// Puts back the expiry of a record that has been read, if that is due.
    pub fn renew<T: Record>(&mut self, key: Key, record: &T) {
        if self.entry(T::KIND, key).is_due_for_renewal(T::KIND) {
            self.put_if_possible(key, record);
        }
    }

    pub async fn delete(&mut self, kind: Kind, key: Key) -> Result<(), Error> {
        self.preload(kind, vec![key]).await?;
        let entry = self.entry(kind, key);
        (entry.operation, entry.resource, entry.is_optional) = (Operation::Delete, None, false);
        Ok(())
    }

    /// As [`Self::delete`], if there is a `key`.
    pub async fn delete_if_some(&mut self, kind: Kind, key: Option<Key>) -> Result<(), Error> {
        match key {
            Some(key) => self.delete(kind, key).await,
            None => Ok(()),
        }
    }

    /// The revision that a row will have once this transaction is committed.
    pub fn revision(&self, kind: Kind, key: Key) -> u64 {
        self.rows.get(&(kind, key)).map_or(0, |entry| {
            entry.revision().unsigned_abs()
                + u64::from(matches!(entry.operation, Operation::Put { .. }))
        })
    }

    /// Whether a row that has been read exists, even if nothing in it can be read.
    pub fn has_row(&self, kind: Kind, key: Key) -> bool {
        self.rows.get(&(kind, key)).is_some_and(|entry| entry.stored.is_some())
    }

    /// Whether a row that has been read was made a moment ago, and has not changed since.
    pub fn is_just_made(&self, kind: Kind, key: Key) -> bool {
        let row = self.rows.get(&(kind, key)).and_then(|entry| entry.stored.as_ref());
        row.is_some_and(|row| {
            row.revision == 1 && kind.lifetime() - row.seconds_left < MOMENT_SECONDS
        })
    }

    fn entry(&mut self, kind: Kind, key: Key) -> &mut Entry {
        self.rows.entry((kind, key)).or_insert_with(|| Entry::new(None))
    }

    /// False if it lost a race.
    async fn commit(&mut self) -> Result<bool, Error> {
        let rows = std::mem::take(&mut self.rows);
        if !rows.values().any(Entry::is_changed) {
            return Ok(true);
        }
        let is_optional = rows.values().all(|entry| entry.is_optional || !entry.is_changed());
        let App { store, fair_share, metrics, .. } = &*self.app;
        let (network, mut rationed) = (self.network, Vec::new());
        for resource in Vec::from_iter(rows.values().filter_map(|entry| entry.resource)) {
            if !fair_share::is_rationed(store, resource).await? {
                continue;
            }
            if !fair_share.has_room(resource, network, store.capacity(), self.now) {
                metrics.count_share_refusal(resource.into());
                return Err(Error::ShareUsedUp {
                    wait_seconds: fair_share::seconds_until_renewed(self.now),
                });
            }
            rationed.push(resource);
        }

        let changes = rows.into_iter().map(|((kind, key), entry)| Change {
            kind,
            key,
            revision: entry.revision(),
            operation: entry.operation,
        });
        let committed = store.commit(changes.collect()).await;
        match committed.inspect(|&committed| metrics.count_commit(committed)) {
            Ok(Committed::Written) => {
                rationed.into_iter().for_each(|it| fair_share.count(it, network, self.now))
            }
            _ if is_optional => {}
            Ok(Committed::Conflict) => return Ok(false),
            Ok(Committed::Full(kind)) => return Err(Error::Full(kind)),
            Err(unavailable) => return Err(unavailable.into()),
        }
        Ok(true)
    }
}

impl Entry {
    fn new(stored: Option<Row>) -> Self {
        Self {
            stored,
            decoded: None,
            operation: Operation::Check,
            resource: None,
            is_optional: true,
        }
    }

    fn revision(&self) -> i64 {
        self.stored.as_ref().map_or(0, |row| row.revision)
    }

    fn text(&self) -> Option<&[u8]> {
        match &self.operation {
            Operation::Check => self.stored.as_ref().map(|row| &row.data[..]),
            Operation::Put { data, .. } => Some(data.as_bytes()),
            Operation::Delete => None,
        }
    }

    fn is_changed(&self) -> bool {
        match self.operation {
            Operation::Check => false,
            Operation::Put { .. } => true,
            Operation::Delete => self.stored.is_some(),
        }
    }

    fn is_due_for_renewal(&self, kind: Kind) -> bool {
        let age = self.stored.as_ref().map_or(0, |row| kind.lifetime() - row.seconds_left);
        age >= RENEW_AFTER_SECONDS.cast_signed()
    }
}
