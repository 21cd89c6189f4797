//! The accept loop. `axum::serve` has no timeouts or connection limit, and one stalled client
//! blocks its shutdown.

use std::{convert::Infallible, pin::pin, sync::Arc, time::Duration};

use axum::{body::Body, extract::Request, response::Response};
use hyper::{Method, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use tokio::{
    io::AsyncWriteExt,
    sync::{OwnedSemaphorePermit, Semaphore, watch},
    time::{sleep, timeout},
};
use tower::{Service, ServiceExt};

use super::{
    connection::{Phase, TrackedStream, Tracker, WRITE_TIMEOUT},
    listener::{Listener, Peer, Stream},
};

pub const MAX_HEADER_BYTES: usize = 32 * 1024;
/// How long requests may take to finish at shutdown. Longer than one waits for the database,
/// except on Windows, which ends the process five seconds after its console is closed.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(if cfg!(windows) { 2 } else { 6 });
const WANTED_FILES: u64 = 16_384;
/// File descriptors kept back for the database, the metrics and the runtime.
const SPARE_FILES: u64 = 64;

/// A router, with or without middleware round it.
pub trait HttpService:
    Service<Request, Response = Response, Error = Infallible, Future: Send>
    + Clone
    + Send
    + Sync
    + 'static
{
}

impl<S> HttpService for S where
    S: Service<Request, Response = Response, Error = Infallible, Future: Send>
        + Clone
        + Send
        + Sync
        + 'static
{
}

/// What the accept loop tells all open connections.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Signal {
    CloseIfStalled,
    Shutdown,
}

#[derive(Clone)]
pub struct Server<S> {
    /// Each request that it gets has a [`Peer`] extension.
    pub service: S,
    pub max_connections: usize,
    /// Sent with the 408 when a client does not finish its headers.
    pub timeout_body: &'static str,
}

/// How many connections fit under the file limit, after raising that limit if it is low.
pub fn max_connections() -> usize {
    let files = rlimit::increase_nofile_limit(WANTED_FILES).unwrap_or(WANTED_FILES);
    files.saturating_sub(SPARE_FILES).max(files / 4).min(1 << 20) as usize
}

impl<S: HttpService> Server<S> {
    /// Serves until `shutdown` resolves and the requests in progress have finished.
    pub async fn serve(self, listener: Listener, shutdown: impl Future<Output = ()>) {
        let (signals, _) = watch::channel(Signal::CloseIfStalled);
        tokio::select! {
            () = self.accept_forever(&listener, &signals) => {}
            () = shutdown => {}
        }
        drop(listener);
        tracing::info!("finishing the requests in hand");
        signals.send_replace(Signal::Shutdown);
        if timeout(SHUTDOWN_TIMEOUT, signals.closed()).await.is_err() {
            tracing::warn!(connections = signals.receiver_count(), "gave up on stalled clients");
        }
    }

    async fn accept_forever(&self, listener: &Listener, signals: &watch::Sender<Signal>) {
        let permits = Arc::new(Semaphore::new(self.max_connections));
        loop {
            match listener.accept(WRITE_TIMEOUT).await {
                Ok((stream, peer)) => {
                    let permit = acquire(&permits, signals).await;
                    let (server, signals) = (self.clone(), signals.subscribe());
                    tokio::spawn(async move {
                        server.serve_connection(stream, peer, signals).await;
                        drop(permit);
                    });
                }
                Err(error) => {
                    tracing::warn!(%error, "could not accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    pub(super) async fn serve_connection(
        &self,
        stream: Box<dyn Stream>,
        peer: Peer,
        mut signals: watch::Receiver<Signal>,
    ) {
        let tracker = &Tracker::new();
        let service = service_fn(|mut request: Request<Incoming>| {
            tracker.enter(if request.method() == Method::POST {
                Phase::Posting
            } else {
                Phase::Answering
            });
            request.extensions_mut().insert(peer);
            let response = self.service.clone().oneshot(request.map(Body::new));
            async move {
                let response = response.await;
                tracker.enter(Phase::Idle);
                response
            }
        });
        let mut connection = http1::Builder::new()
            .header_read_timeout(None)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(TrackedStream { stream, tracker }), service);
        let mut timed_out = pin!(tracker.timed_out());
        loop {
            tokio::select! {
                biased;
                _ = &mut connection => return,
                () = &mut timed_out => break,
                Ok(()) = signals.changed() => match *signals.borrow() {
                    Signal::Shutdown => Pin::new(&mut connection).graceful_shutdown(),
                    Signal::CloseIfStalled if tracker.is_stalled() => return,
                    Signal::CloseIfStalled => {}
                },
            }
        }
        // A client that has sent part of a request is told why it is cut off.
        let parts = connection.into_parts();
        if !parts.read_buf.is_empty() && !tracker.is_write_blocked() {
            let head = "HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-type: text/plain; charset=utf-8";
            let body = self.timeout_body;
            let response = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
            let mut stream = parts.io.into_inner();
            let _ = timeout(Duration::from_secs(1), stream.write_all(response.as_bytes())).await;
        }
    }
}

/// Waits for room for one more connection. While there is none, stalled connections are closed.
async fn acquire(
    permits: &Arc<Semaphore>,
    signals: &watch::Sender<Signal>,
) -> OwnedSemaphorePermit {
    loop {
        if let Ok(Ok(permit)) =
            timeout(Duration::from_millis(100), permits.clone().acquire_owned()).await
        {
            return permit;
        }
        tracing::warn!(
            "out of connections, so closing idle ones; if they are real, raise the file limit"
        );
        signals.send_replace(Signal::CloseIfStalled);
    }
}
