//! What a connection is waiting for, and for how long it may. hyper has one timer for idleness and
//! for headers, which need different limits, and none for a client that has stopped reading.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    time::Instant,
};

use super::listener::Stream;

const HEADERS_WITHIN: Duration = Duration::from_secs(10);
pub const READ_WITHIN: Duration = Duration::from_secs(20);
/// Longer than Caddy's 120 s and Traefik's 90, so a proxy never posts just as the connection closes.
const IDLE_FOR: Duration = Duration::from_secs(150);
/// When connections have run out, this replaces all three.
const WHEN_CROWDED: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Nothing has been sent yet.
    New,
    Headers,
    /// A post is in hand, and its body has a limit of its own.
    Posting,
    Answering,
    Idle,
}

struct State {
    phase: Phase,
    since: Instant,
    unread_since: Option<Instant>,
    /// The last four bytes to arrive.
    tail: u32,
}

#[derive(Clone)]
pub struct Activity(Arc<Mutex<State>>);

impl Activity {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(State {
            phase: Phase::New,
            since: Instant::now(),
            unread_since: None,
            tail: 0,
        })))
    }

    pub fn enter(&self, phase: Phase) {
        let mut state = self.state();
        (state.phase, state.since) = (phase, Instant::now());
    }

    /// A request with no body ends in a blank line. Anything after that is the start of another.
    pub fn finish_request(&self) {
        let State { phase, tail, .. } = *self.state();
        let is_followed = phase == Phase::Answering
            && !matches!(tail.to_be_bytes(), [_, b'\n', b'\r', b'\n'] | [_, _, b'\n', b'\n']);
        self.enter(if is_followed { Phase::Headers } else { Phase::Idle });
    }

    pub fn phase(&self) -> Phase {
        self.state().phase
    }

    /// When to hang up, unless something happens first.
    pub fn deadline(&self) -> Option<Instant> {
        let state = self.state();
        state.unread_since.map(|since| since + READ_WITHIN).or(match state.phase {
            Phase::New | Phase::Headers => Some(state.since + HEADERS_WITHIN),
            Phase::Idle => Some(state.since + IDLE_FOR),
            Phase::Posting | Phase::Answering => None,
        })
    }

    /// Whether this connection should give its place to a new one.
    pub fn is_dawdling(&self) -> bool {
        let state = self.state();
        let since = state.unread_since.or((state.phase != Phase::Answering).then_some(state.since));
        since.is_some_and(|since| since.elapsed() > WHEN_CROWDED)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A stream that reports to an [`Activity`].
pub struct Watched(pub Box<dyn Stream>, pub Activity);

impl Watched {
    fn note_write<T>(&self, written: Poll<T>) -> Poll<T> {
        let unread_since = &mut self.1.state().unread_since;
        *unread_since = written.is_pending().then(|| unread_since.unwrap_or_else(Instant::now));
        written
    }
}

impl AsyncRead for Watched {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let read = Pin::new(&mut self.0).poll_read(cx, buffer);
        if let arrived @ [_, ..] = &buffer.filled()[before..] {
            let mut state = self.1.state();
            let last = &arrived[arrived.len().saturating_sub(4)..];
            state.tail = last.iter().fold(state.tail, |tail, &byte| tail << 8 | u32::from(byte));
            if matches!(state.phase, Phase::New | Phase::Idle) {
                (state.phase, state.since) = (Phase::Headers, Instant::now());
            }
        }
        read
    }
}

impl AsyncWrite for Watched {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.0).poll_write(cx, bytes);
        self.note_write(written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.0).poll_write_vectored(cx, slices);
        self.note_write(written)
    }

    fn is_write_vectored(&self) -> bool {
        self.0.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(cx)
    }
}
