//! The limit on wrong class codes from one network.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use parking_lot::Mutex;

use super::error::Error;
use crate::play::ClassCode;

/// Enough for a whole school to mistype a class code at once, and too few to find one by guessing.
const WRONG_CODES: Quota =
    Quota::per_minute(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(400).unwrap());

const KNOWN_FOR: Duration = Duration::from_secs(86_400);
const MOST_KNOWN: usize = 100_000;

pub struct Guesses {
    wrong_codes: DefaultKeyedRateLimiter<IpAddr>,
    /// The networks that have used up their wrong codes, and when each may try again.
    blocked: Mutex<HashMap<IpAddr, Instant>>,
    /// The classes that each network has opened lately, and when it last did.
    known: Mutex<HashMap<(IpAddr, ClassCode), Instant>>,
}

impl Default for Guesses {
    fn default() -> Self {
        Self {
            wrong_codes: RateLimiter::keyed(WRONG_CODES),
            blocked: Mutex::default(),
            known: Mutex::default(),
        }
    }
}

impl Guesses {
    /// Refuses a network that has used up its wrong codes. A right code must be refused too, or the
    /// refusal would tell it from a wrong one. But a class that is in use on that network stays
    /// open to it, so that one pupil cannot shut their classmates out.
    pub fn check(&self, network: IpAddr, code: ClassCode) -> Result<(), Error> {
        if self.is_known(network, code) {
            return Ok(());
        }
        let until = self.blocked.lock().get(&network).copied();
        match until.and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(wait) => Err(Error::TooManyGuesses { wait_seconds: wait.as_secs() + 1 }),
            None => Ok(()),
        }
    }

    /// Whether this network has opened the class lately.
    pub fn is_known(&self, network: IpAddr, code: ClassCode) -> bool {
        self.known.lock().contains_key(&(network, code))
    }

    pub fn note_right_code(&self, network: IpAddr, code: ClassCode) {
        let mut known = self.known.lock();
        if known.len() < MOST_KNOWN {
            known.insert((network, code), Instant::now());
        }
    }

    pub fn count_wrong_code(&self, network: IpAddr) {
        if let Err(refusal) = self.wrong_codes.check_key(&network) {
            tracing::warn!("a client has tried too many wrong class codes");
            let wait = refusal.wait_time_from(self.wrong_codes.clock().now());
            self.blocked.lock().insert(network, Instant::now() + wait);
        }
    }

    /// Frees the memory of networks that have gone quiet.
    pub fn prune(&self) {
        self.wrong_codes.retain_recent();
        self.wrong_codes.shrink_to_fit();
        self.known.lock().retain(|_, opened| opened.elapsed() < KNOWN_FOR);
        self.blocked.lock().retain(|_, until| *until > Instant::now());
    }
}
