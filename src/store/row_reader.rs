//! Reads rows by their keys. Requests that ask at about the same time share one query, because a
//! query costs far more than a row in it.

use std::sync::Arc;

use strum::VariantArray;
use tokio::{sync::mpsc, task::yield_now};

use super::{
    backend::{Backend, with_timeout},
    queue::{Request, ask},
    row::{Key, Kind, Row, Unavailable},
    sql::Read,
};

const LARGEST_BATCH: usize = 256;

/// The keys that one request wants, and where to send their rows.
type Job = Request<Vec<Key>, Vec<Row>>;

/// A queue for each [`Kind`], in the order of its variants.
pub struct RowReader(Vec<mpsc::Sender<Job>>);

impl RowReader {
    pub fn start(backend: &Arc<Backend>) -> Self {
        let start = |&kind: &Kind| {
            let (queue, jobs) = mpsc::channel(LARGEST_BATCH);
            tokio::spawn(read_batches(backend.clone(), kind, jobs));
            queue
        };
        Self(Kind::VARIANTS.iter().map(start).collect())
    }

    /// The rows that exist and have not expired.
    pub async fn read(&self, kind: Kind, keys: Vec<Key>) -> Result<Vec<Row>, Unavailable> {
        if keys.is_empty() {
            return Ok(Vec::new());
        }
        with_timeout(ask(&self.0[kind as usize], keys)).await
    }
}

async fn read_batches(backend: Arc<Backend>, kind: Kind, mut jobs: mpsc::Receiver<Job>) {
    let mut batch = Vec::new();
    while let Some(first) = jobs.recv().await {
        // The other requests that are ready to run go first, so that they can join this query.
        yield_now().await;
        batch.push(first);
        batch.extend(std::iter::from_fn(|| jobs.try_recv().ok()).take(LARGEST_BATCH));
        let mut keys: Vec<Key> = batch.iter().flat_map(|(keys, _)| keys).copied().collect();
        keys.sort_unstable();
        keys.dedup();
        let mut rows = backend.read(Read::Rows { kind, keys }).await;
        if let Ok(rows) = &mut rows {
            rows.retain(|row| row.seconds_left > 0);
            rows.sort_unstable_by_key(|row| row.key);
        }
        for (keys, reply) in batch.drain(..) {
            let _ = reply.send(rows.as_ref().map(|rows| pick(rows, &keys)).map_err(Clone::clone));
        }
    }
}

/// `rows` must be in order of key.
fn pick(rows: &[Row], keys: &[Key]) -> Vec<Row> {
    let find = |key| rows.binary_search_by_key(key, |row| row.key).ok();
    keys.iter().filter_map(find).map(|index| rows[index].clone()).collect()
}
