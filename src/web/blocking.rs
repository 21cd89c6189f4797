//! Runs costly work off the async threads, a few jobs at a time, so that it cannot stall play.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::Duration,
};

use tokio::{
    sync::Semaphore,
    task::spawn_blocking,
    time::{Instant, timeout_at},
};

use super::{client::Client, error::AppError};
use crate::app::Error;

const QUEUE_TIMEOUT: Duration = Duration::from_secs(2);

/// Clients are spread over so many queues.
const QUEUES: usize = 256;

/// A job waits first behind its own browser's jobs, then behind its own network's, and only then
/// for a thread. So a client with hundreds of requests delays anyone else by one job.
#[derive(Clone)]
pub struct BlockingPool {
    threads: Arc<Semaphore>,
    browsers: Arc<[Semaphore; QUEUES]>,
    networks: Arc<[Semaphore; QUEUES]>,
    hasher: RandomState,
}

/// How many jobs a pool runs at once. Half the cores are left for play.
pub fn pool_size() -> usize {
    (std::thread::available_parallelism().map_or(1, usize::from) / 2).clamp(1, 4)
}

impl Default for BlockingPool {
    fn default() -> Self {
        let queues = |places| Arc::new(std::array::from_fn(|_| Semaphore::new(places)));
        Self {
            threads: Arc::new(Semaphore::new(pool_size())),
            browsers: queues(pool_size()),
            networks: queues(pool_size()),
            hasher: RandomState::new(),
        }
    }
}

impl BlockingPool {
    pub async fn run<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, AppError> {
        self.read_and_run(client, async { Ok(()) }, |()| work()).await
    }

    /// As [`Self::run`], for work on many rows. They are read once the client's turn has come, so
    /// that a flood of requests does not fill memory with them, but no thread is held meanwhile.
    pub async fn read_and_run<R: Send + 'static, T: Send + 'static>(
        &self,
        client: Client,
        read: impl Future<Output = Result<R, Error>>,
        work: impl FnOnce(R) -> T + Send + 'static,
    ) -> Result<T, AppError> {
        let network = self.hasher.hash_one(client.network()) as usize % QUEUES;
        let browser = self.hasher.hash_one((client.network(), client.session)) as usize % QUEUES;
        let deadline = Instant::now() + QUEUE_TIMEOUT;
        let queue = async {
            (self.browsers[browser].acquire().await, self.networks[network].acquire().await)
        };
        let _turn = timeout_at(deadline, queue).await.map_err(|_| AppError::App(Error::Busy))?;
        let rows = read.await?;
        let Ok(Ok(thread)) = timeout_at(deadline, self.threads.clone().acquire_owned()).await
        else {
            return Err(AppError::App(Error::Busy));
        };
        // The job holds the permit, because it carries on even if the client disconnects.
        let job = spawn_blocking(move || {
            let _thread = thread;
            work(rows)
        });
        job.await.map_err(AppError::internal)
    }
}
