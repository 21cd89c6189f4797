//! The accept loop. `axum::serve` has no header timeout, and one stalled client blocks its shutdown.

use std::{net::IpAddr, pin::pin, time::Duration};

use axum::Router;
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    sync::watch,
    time::{sleep, timeout},
};
use tower::ServiceExt;

use super::{address, wording};

/// Also how long an idle connection is kept.
const HEADERS_WITHIN: Duration = Duration::from_secs(10);
const LARGEST_HEADERS: usize = 32 * 1024;
/// Longer than a request waits for the database.
const FINISH_WITHIN: Duration = Duration::from_secs(6);

/// The other end of the connection, which may be a proxy.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub async fn serve(
    listener: TcpListener,
    router: Router,
    prefix: &'static str,
    stop: impl Future<Output = ()>,
) {
    let (stopping, _) = watch::channel(());
    let mut stop = pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                tokio::spawn(converse(
                    stream,
                    Peer(peer.ip()),
                    router.clone(),
                    prefix,
                    stopping.subscribe(),
                ));
            }
            Err(error) => {
                // Most likely out of file descriptors. Timeouts will soon free some.
                tracing::warn!(%error, "could not accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    tracing::info!("finishing the requests in hand");
    stopping.send_replace(());
    if timeout(FINISH_WITHIN, stopping.closed()).await.is_err() {
        tracing::warn!(connections = stopping.receiver_count(), "gave up on stalled clients");
    }
}

async fn converse(
    stream: TcpStream,
    peer: Peer,
    router: Router,
    prefix: &'static str,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        address::mend(&mut request, prefix);
        router.clone().oneshot(request)
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADERS_WITHIN)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), service);
    let ended = tokio::select! {
        biased;
        ended = &mut connection => ended,
        _ = stopping.changed() => {
            std::pin::Pin::new(&mut connection).graceful_shutdown();
            (&mut connection).await
        }
    };
    // hyper hangs up in silence. A client that had begun a request is told why.
    if ended.is_err_and(|error| error.is_timeout()) {
        let parts = connection.into_parts();
        if !parts.read_buf.is_empty() {
            let text = wording::problems::SLOW_REQUEST;
            let head =
                "HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-type: text/plain";
            let response = format!("{head}\r\ncontent-length: {}\r\n\r\n{text}", text.len());
            let _ = timeout(
                Duration::from_secs(1),
                parts.io.into_inner().write_all(response.as_bytes()),
            )
            .await;
        }
    }
}
