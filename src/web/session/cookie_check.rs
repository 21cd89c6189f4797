//! Detects a browser that refuses cookies.
//!
//! A request for a game with no cookie may also come from someone whose data was deleted, or who
//! followed a friend's link. Only a browser that refuses cookies sends one straight after being
//! given a cookie, so the redirects that carried new cookies are remembered for a minute.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

const REMEMBERED_FOR: Duration = Duration::from_secs(60);
const MAX_PENDING: usize = 1024;

/// The redirects that have not yet been followed, keyed by their query, which no proxy rewrites.
#[derive(Default)]
pub struct CookieCheck(Mutex<HashMap<String, Instant>>);

impl CookieCheck {
    /// Notes that a new cookie is going out with a redirect to `location`.
    pub fn cookie_sent(&self, location: &str) {
        let Some(query) = location.split(['?', '#']).nth(1) else { return };
        let mut pending = self.pending();
        // Browsers follow a redirect at once, so a full map holds little but scripts' entries.
        if pending.len() == MAX_PENDING {
            pending.clear();
        }
        pending.insert(query.into(), Instant::now());
    }

    /// Whether a request with this query should have a cookie. It is true once for each redirect.
    pub fn expects_cookie(&self, query: &str) -> bool {
        self.pending().remove(query).is_some_and(|since| since.elapsed() < REMEMBERED_FOR)
    }

    fn pending(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
