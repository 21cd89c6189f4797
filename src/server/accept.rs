//! The accept loop. `axum::serve` has no timeouts or cap, and one stalled client blocks its shutdown.

use std::{
    convert::Infallible,
    future::poll_fn,
    pin::pin,
    sync::Arc,
    task::{Poll, ready},
    time::Duration,
};

use axum::{body::Body, response::Response};
use hyper::{Method, Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use tokio::{
    io::AsyncWriteExt,
    sync::{OwnedSemaphorePermit, Semaphore, watch},
    time::{Instant, sleep, timeout},
};

use super::{
    activity::{Activity, Phase, Watched},
    listener::{Listener, Peer},
};

pub const LARGEST_HEADERS: usize = 32 * 1024;
/// Longer than a request waits for the database.
const FINISH_WITHIN: Duration = Duration::from_secs(6);
const WANTED_FILES: u64 = 16_384;
/// Kept back for the database, the metrics and the runtime.
const SPARE_FILES: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Call {
    MakeRoom,
    Stop,
}

/// How many connections fit under the file limit, which is first raised if it is low and may be.
pub fn most_connections() -> usize {
    let files = rlimit::increase_nofile_limit(WANTED_FILES).unwrap_or(WANTED_FILES);
    files.saturating_sub(SPARE_FILES).max(files / 4).min(1 << 20) as usize
}

pub async fn serve<Answer: Future<Output = Response> + Send + 'static>(
    listener: Listener,
    answer: impl Fn(Request<Body>, Peer) -> Answer + Clone + Send + Sync + 'static,
    too_slow: &'static str,
    most_connections: usize,
    stop: impl Future<Output = ()>,
) {
    let (calls, _) = watch::channel(Call::MakeRoom);
    let places = Arc::new(Semaphore::new(most_connections));
    let accept = async {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    let place = place(&places, &calls).await;
                    let stream = Watched(stream, Activity::new());
                    let talk =
                        converse(stream, peer, answer.clone(), too_slow, calls.subscribe(), place);
                    tokio::spawn(talk);
                }
                Err(error) => {
                    tracing::warn!(%error, "could not accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    tokio::select! {
        _ = accept => {}
        () = stop => {}
    }
    drop(listener);
    tracing::info!("finishing the requests in hand");
    calls.send_replace(Call::Stop);
    if timeout(FINISH_WITHIN, calls.closed()).await.is_err() {
        tracing::warn!(connections = calls.receiver_count(), "gave up on stalled clients");
    }
}

/// When every place is taken, the connections that are only waiting on their clients are closed.
async fn place(places: &Arc<Semaphore>, calls: &watch::Sender<Call>) -> OwnedSemaphorePermit {
    loop {
        if let Ok(Ok(place)) =
            timeout(Duration::from_millis(100), places.clone().acquire_owned()).await
        {
            return place;
        }
        tracing::warn!(
            "out of connections, so closing idle ones; if they are real, raise the file limit"
        );
        calls.send_replace(Call::MakeRoom);
    }
}

async fn converse<Answer: Future<Output = Response>>(
    stream: Watched,
    peer: Peer,
    answer: impl Fn(Request<Body>, Peer) -> Answer,
    too_slow: &'static str,
    mut calls: watch::Receiver<Call>,
    _place: OwnedSemaphorePermit,
) {
    let activity = stream.1.clone();
    let service = service_fn(|request: Request<Incoming>| {
        activity.enter(if request.method() == Method::POST {
            Phase::Posting
        } else {
            Phase::Answering
        });
        let (answer, activity) = (answer(request.map(Body::new), peer), &activity);
        async move {
            let response = answer.await;
            activity.finish_request();
            Ok::<_, Infallible>(response)
        }
    });
    let mut connection = http1::Builder::new()
        .header_read_timeout(None)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), service);
    let mut overdue = pin!(overdue(&activity));
    loop {
        tokio::select! {
            biased;
            _ = &mut connection => return,
            () = &mut overdue => break,
            Ok(()) = calls.changed() => match *calls.borrow() {
                Call::Stop => std::pin::Pin::new(&mut connection).graceful_shutdown(),
                Call::MakeRoom if activity.is_dawdling() => return,
                Call::MakeRoom => {}
            },
        }
    }
    // A client that had begun a request is told why it is cut off.
    if activity.phase() == Phase::Headers {
        let head = "HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-type: text/plain; charset=utf-8";
        let response = format!("{head}\r\ncontent-length: {}\r\n\r\n{too_slow}", too_slow.len());
        let mut stream = connection.into_parts().io.into_inner();
        let _ = timeout(Duration::from_secs(1), stream.write_all(response.as_bytes())).await;
    }
}

/// Resolves at the activity's deadline. That changes only while the connection is polled, which
/// happens on this task just before this is, so nothing else needs to wake it.
async fn overdue(activity: &Activity) {
    let mut timer = pin!(sleep(Duration::ZERO));
    poll_fn(|cx| {
        let Some(deadline) = activity.deadline() else { return Poll::Pending };
        while deadline > Instant::now() {
            // A timer that is early is left to ring, which is cheaper than moving it for each request.
            if timer.is_elapsed() || timer.deadline() > deadline {
                timer.as_mut().reset(deadline);
            }
            ready!(timer.as_mut().poll(cx));
        }
        Poll::Ready(())
    })
    .await;
}
