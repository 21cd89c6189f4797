//! The timeouts, on a clock that the tests move.

use std::time::Duration;

use axum::{Router, routing::get};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex},
    sync::watch,
    task::JoinHandle,
    time::{Instant, sleep},
};

use super::{ListenAddress, Peer, Server, accept::Signal};

const REQUEST: &str = "GET / HTTP/1.1\r\nhost: x\r\n\r\n";
const HALF_A_REQUEST: &str = "GET / HTTP/1.1\r\nhost: x\r\n";
const BUFFER_BYTES: usize = 4096;

/// The client's end of a connection that has sent `bytes`, and the task that serves it.
async fn connect(bytes: &str) -> (DuplexStream, JoinHandle<()>) {
    let service =
        Router::new().route("/", get("ok")).route("/large", get("x".repeat(10 * BUFFER_BYTES)));
    let server = Server { service, max_connections: 1, timeout_body: "too slowly" };
    let (mut client, stream) = duplex(BUFFER_BYTES);
    client.write_all(bytes.as_bytes()).await.unwrap();
    let task = tokio::spawn(async move {
        let (_sender, signals) = watch::channel(Signal::CloseIfStalled);
        server.serve_connection(Box::new(stream), Peer::Local, signals).await;
    });
    (client, task)
}

async fn next_response(client: &mut DuplexStream) -> String {
    let mut bytes = Vec::with_capacity(BUFFER_BYTES);
    client.read_buf(&mut bytes).await.unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The seconds until the server closes the connection, and what it sends meanwhile.
async fn until_closed(mut client: DuplexStream) -> (u64, String) {
    let (started, mut text) = (Instant::now(), String::new());
    client.read_to_string(&mut text).await.unwrap();
    (started.elapsed().as_secs(), text)
}

#[tokio::test(start_paused = true)]
async fn slow_headers_are_told_and_cut_off() {
    let (seconds, text) = until_closed(connect(HALF_A_REQUEST).await.0).await;
    assert!(text.starts_with("HTTP/1.1 408") && text.ends_with("too slowly"), "{text}");
    assert_eq!(seconds, 10);
    assert_eq!(until_closed(connect("").await.0).await, (10, String::new()));
}

#[tokio::test(start_paused = true)]
async fn an_idle_connection_outlasts_caddys_two_minutes() {
    let (mut client, _) = connect(REQUEST).await;
    assert!(next_response(&mut client).await.ends_with("ok"));
    sleep(Duration::from_secs(125)).await;
    client.write_all(REQUEST.as_bytes()).await.unwrap();
    assert!(next_response(&mut client).await.ends_with("ok"));
    assert_eq!(until_closed(client).await, (150, String::new()));
}

#[tokio::test(start_paused = true)]
async fn a_second_requests_headers_are_timed_from_their_first_byte() {
    let (mut client, _) = connect(REQUEST).await;
    next_response(&mut client).await;
    sleep(Duration::from_secs(60)).await;
    client.write_all(HALF_A_REQUEST.as_bytes()).await.unwrap();
    let (seconds, text) = until_closed(client).await;
    assert!(seconds == 10 && text.starts_with("HTTP/1.1 408"), "{seconds} {text}");
}

#[tokio::test(start_paused = true)]
async fn an_unfinished_pipelined_request_is_told_and_cut_off() {
    let (_, text) = until_closed(connect(&[REQUEST, HALF_A_REQUEST].concat()).await.0).await;
    assert!(text.starts_with("HTTP/1.1 200") && text.contains("HTTP/1.1 408"), "{text}");
}

#[tokio::test(start_paused = true)]
async fn a_client_that_stops_reading_is_dropped() {
    let started = Instant::now();
    let (_client, task) = connect("GET /large HTTP/1.1\r\nhost: x\r\n\r\n").await;
    task.await.unwrap();
    assert_eq!(started.elapsed().as_secs(), 20);
}

#[tokio::test]
#[cfg(unix)]
async fn shutdown_gives_up_on_a_request_that_never_finishes() {
    let listener = ListenAddress::parse("127.0.0.1:0").listen().await.unwrap();
    let mut client = tokio::net::TcpStream::connect(listener.address().unwrap()).await.unwrap();
    client.write_all(REQUEST.as_bytes()).await.unwrap();
    let (in_hand, mut is_in_hand) = watch::channel(false);
    let stall = async move || {
        in_hand.send_replace(true);
        std::future::pending::<()>().await
    };
    let service = Router::new().route("/", get(stall));
    let mut asked_at = None;
    let shutdown = async {
        is_in_hand.changed().await.unwrap();
        tokio::time::pause();
        asked_at = Some(Instant::now());
    };
    Server { service, max_connections: 2, timeout_body: "" }.serve(listener, shutdown).await;
    assert_eq!(asked_at.unwrap().elapsed().as_secs(), 6);
}

/// Such a response never blocks a write, so only the kernel can see that it is not being read.
#[tokio::test]
#[cfg(target_os = "linux")]
async fn an_unread_response_that_fits_the_kernels_buffers_ends_the_connection() {
    let listener = ListenAddress::parse("127.0.0.1:0").listen().await.unwrap();
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(BUFFER_BYTES as u32).unwrap();
    let _client = socket.connect(listener.address().unwrap()).await.unwrap();
    let (mut stream, _) = listener.accept(Duration::from_millis(200)).await.unwrap();
    stream.write_all(&[0; 10 * BUFFER_BYTES]).await.unwrap();
    let read = tokio::time::timeout(Duration::from_secs(30), stream.read_u8()).await.unwrap();
    assert_eq!(read.unwrap_err().kind(), std::io::ErrorKind::TimedOut);
}
