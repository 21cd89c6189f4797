//! The limit on wrong class codes from one network.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use super::error::Error;

/// Enough for a whole school to mistype a class code at once, and too few to find one by guessing.
const WRONG_CODES: Quota =
    Quota::per_minute(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(400).unwrap());

pub struct Guesses {
    wrong_codes: DefaultKeyedRateLimiter<IpAddr>,
    /// The networks that have used up their wrong codes, and when each may try again.
    blocked: Mutex<HashMap<IpAddr, Instant>>,
}

impl Default for Guesses {
    fn default() -> Self {
        Self { wrong_codes: RateLimiter::keyed(WRONG_CODES), blocked: Mutex::default() }
    }
}

impl Guesses {
    /// Refuses a network that has used up its wrong codes. A right code must be refused too, or the
    /// refusal would tell it from a wrong one.
    pub fn check(&self, network: IpAddr) -> Result<(), Error> {
        let until = self.blocked().get(&network).copied();
        match until.and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(wait) => Err(Error::TooManyGuesses { wait_seconds: wait.as_secs() + 1 }),
            None => Ok(()),
        }
    }

    pub fn count_wrong_code(&self, network: IpAddr) {
        if let Err(refusal) = self.wrong_codes.check_key(&network) {
            tracing::warn!("a client has tried too many wrong class codes");
            let wait = refusal.wait_time_from(self.wrong_codes.clock().now());
            self.blocked().insert(network, Instant::now() + wait);
        }
    }

    /// Frees the memory of networks that have gone quiet.
    pub fn prune(&self) {
        self.wrong_codes.retain_recent();
        self.wrong_codes.shrink_to_fit();
        self.blocked().retain(|_, until| *until > Instant::now());
    }

    fn blocked(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        self.blocked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
