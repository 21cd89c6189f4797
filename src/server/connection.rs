//! A connection's timeouts. hyper has one timer for both idleness and headers, which need different
//! limits, and none for a client that has stopped reading.

use std::{
    future::poll_fn,
    io::{self, IoSlice},
    pin::{Pin, pin},
    task::{Context, Poll, ready},
    time::Duration,
};

use parking_lot::Mutex;
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    time::{Instant, sleep},
};

use super::listener::Stream;

const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a client may leave a response unread.
pub const WRITE_TIMEOUT: Duration = Duration::from_secs(20);
/// Longer than Caddy's 120 s and Traefik's 90, so a proxy never posts just as the connection
/// closes.
const IDLE_TIMEOUT: Duration = Duration::from_secs(150);
/// Replaces the three timeouts above while the server is out of connections.
const STALL_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for a request's headers. A new connection starts here.
    Headers,
    /// Handling a POST. Its body may still be arriving, under the timeout in the `limits`
    /// middleware.
    Posting,
    /// Handling any other request.
    Answering,
    /// Between requests.
    Idle,
}

struct State {
    phase: Phase,
    since: Instant,
    write_blocked_since: Option<Instant>,
}

/// Records what one connection is waiting for, and since when.
pub struct Tracker(Mutex<State>);

impl Tracker {
    pub fn new() -> Self {
        Self(Mutex::new(State {
            phase: Phase::Headers,
            since: Instant::now(),
            write_blocked_since: None,
        }))
    }

    pub fn enter(&self, phase: Phase) {
        let mut state = self.0.lock();
        (state.phase, state.since) = (phase, Instant::now());
    }

    /// Resolves when the connection should be closed. Poll it on the connection's own task, just
    /// after the connection: only that can change the deadline, so no other wake-up is needed.
    pub async fn timed_out(&self) {
        let mut timer = pin!(sleep(Duration::ZERO));
        poll_fn(|cx| {
            let Some(deadline) = self.deadline() else { return Poll::Pending };
            while deadline > Instant::now() {
                // Letting the timer fire early is cheaper than resetting it for every request.
                if timer.is_elapsed() || timer.deadline() > deadline {
                    timer.as_mut().reset(deadline);
                }
                ready!(timer.as_mut().poll(cx));
            }
            Poll::Ready(())
        })
        .await;
    }

    fn deadline(&self) -> Option<Instant> {
        let state = self.0.lock();
        state.write_blocked_since.map(|since| since + WRITE_TIMEOUT).or(match state.phase {
            Phase::Headers => Some(state.since + HEADER_TIMEOUT),
            Phase::Idle => Some(state.since + IDLE_TIMEOUT),
            Phase::Posting | Phase::Answering => None,
        })
    }

    pub fn is_write_blocked(&self) -> bool {
        self.0.lock().write_blocked_since.is_some()
    }

    /// Whether the server has been waiting on this client for more than a moment.
    pub fn is_stalled(&self) -> bool {
        let state = self.0.lock();
        let awaits_client = (state.phase != Phase::Answering).then_some(state.since);
        let since = state.write_blocked_since.or(awaits_client);
        since.is_some_and(|since| since.elapsed() > STALL_TIMEOUT)
    }
}

/// A stream that reports its reads and blocked writes to a [`Tracker`].
pub struct TrackedStream<'a> {
    pub stream: Box<dyn Stream>,
    pub tracker: &'a Tracker,
}

impl TrackedStream<'_> {
    fn note_write<T>(&self, written: Poll<T>) -> Poll<T> {
        let since = &mut self.tracker.0.lock().write_blocked_since;
        *since = written.is_pending().then(|| since.unwrap_or_else(Instant::now));
        written
    }
}

impl AsyncRead for TrackedStream<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let read = Pin::new(&mut self.stream).poll_read(cx, buffer);
        if buffer.filled().len() > before && self.tracker.0.lock().phase == Phase::Idle {
            self.tracker.enter(Phase::Headers);
        }
        read
    }
}

impl AsyncWrite for TrackedStream<'_> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(cx, bytes);
        self.note_write(written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(cx, slices);
        self.note_write(written)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
