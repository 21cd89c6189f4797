//! Tells a browser that refuses cookies from one that was forgotten, or followed a friend's link.
//!
//! All three ask for a page about a game, with no cookie. Only the first does so straight after
//! being given one, so the addresses that newcomers have just been sent to are kept for a moment.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

const EXPECTED_FOR: Duration = Duration::from_secs(60);
const MOST_EXPECTED: usize = 1024;

/// Each address is known by its query, which no proxy rewrites.
#[derive(Default)]
pub struct Arrivals(Mutex<HashMap<String, Instant>>);

impl Arrivals {
    /// A new cookie is going out with a redirect to `location`.
    pub fn expect(&self, location: &str) {
        let Some(query) = location.split(['?', '#']).nth(1) else { return };
        let mut expected = self.expected();
        // Only scripts leave redirects unfollowed, and nobody is waiting on those.
        if expected.len() == MOST_EXPECTED {
            expected.clear();
        }
        expected.insert(query.into(), Instant::now());
    }

    /// Whether this request is one that was expected. Each is expected once.
    pub fn arrive(&self, query: &str) -> bool {
        self.expected().remove(query).is_some_and(|since| since.elapsed() < EXPECTED_FOR)
    }

    fn expected(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
