//! Hands a job to a task or a thread, and waits for its answer.

use tokio::sync::{mpsc, oneshot};

use super::row::Unavailable;

pub type Answer<T> = Result<T, Unavailable>;

/// A job, and where to send its answer.
pub type Request<Job, T> = (Job, oneshot::Sender<Answer<T>>);

/// The queue may hold requests, or options of them.
pub async fn ask<Job, T>(queue: &mpsc::Sender<impl From<Request<Job, T>>>, job: Job) -> Answer<T> {
    let (reply, answer) = oneshot::channel();
    // A closed queue drops the job and its reply with it, which the next line reports.
    let _ = queue.send((job, reply).into()).await;
    answer.await.unwrap_or_else(|_| Err(Unavailable::because("the database is closed")))
}
