//! Runs costly work off the async threads, a few jobs at a time, so that it cannot stall play.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use tokio::{runtime::Handle, sync::Semaphore, task::spawn_blocking, time::timeout};

use super::error::AppError;

const QUEUE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct BlockingPool(Arc<Semaphore>);

/// How many jobs a pool runs at once. Half the cores are left for play.
pub fn pool_size() -> usize {
    (std::thread::available_parallelism().map_or(1, usize::from) / 2).clamp(1, 4)
}

impl Default for BlockingPool {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(pool_size())))
    }
}

impl BlockingPool {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, AppError> {
        let Ok(Ok(permit)) = timeout(QUEUE_TIMEOUT, self.0.clone().acquire_owned()).await else {
            return Err(AppError::Busy);
        };
        // The job holds the permit, because it carries on even if the client disconnects.
        let job = spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        job.await.map_err(AppError::internal)
    }
}

/// Middleware that runs a whole handler on the pool, including its extractors and its template.
pub async fn run_handler(
    State(pool): State<BlockingPool>,
    request: Request,
    next: Next,
) -> Result<Response, AppError> {
    pool.run(|| Handle::current().block_on(next.run(request))).await
}
