//! Costly pages are made off the async threads, a few at a time, so that they cannot stall play.

use std::time::Duration;

use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

use super::refusal::Refusal;

const WAIT_AT_MOST: Duration = Duration::from_secs(2);

pub struct Lane(Semaphore);

/// Half the cores are left for play.
pub fn at_once() -> usize {
    (std::thread::available_parallelism().map_or(1, usize::from) / 2).clamp(1, 4)
}

impl Default for Lane {
    fn default() -> Self {
        Self(Semaphore::new(at_once()))
    }
}

impl Lane {
    pub async fn run<T: Send + 'static>(
        &'static self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let Ok(Ok(permit)) = timeout(WAIT_AT_MOST, self.0.acquire()).await else {
            return Err(Refusal::Busy);
        };
        // The permit goes with the work, which carries on even if the reader hangs up.
        let work = spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        work.await.map_err(|_| Refusal::Internal)
    }
}
