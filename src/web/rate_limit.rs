//! The limits on posts, and on wrong class codes, from one client address.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use super::{client::Client, error::AppError};

/// Enough for a school of 1,000 behind one address, with each pupil moving every two seconds.
pub const DEFAULT_POSTS_A_MINUTE: u32 = 30_000;

/// Enough for a whole school to mistype a class code at once, and too few to find one by guessing.
const WRONG_CODES: Quota =
    Quota::per_minute(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(400).unwrap());

pub struct RateLimit {
    /// `None` if there is no limit.
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
    wrong_codes: DefaultKeyedRateLimiter<IpAddr>,
    /// The clients that have used up their wrong codes, and when each may try again.
    guessers: Mutex<HashMap<IpAddr, Instant>>,
}

impl RateLimit {
    /// A rate of zero means no limit.
    pub fn new(posts_a_minute: u32) -> Self {
        Self {
            limiter: quota(posts_a_minute).map(RateLimiter::keyed),
            wrong_codes: RateLimiter::keyed(WRONG_CODES),
            guessers: Mutex::default(),
        }
    }

    pub fn check(&self, client: Client) -> Result<(), AppError> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(&client.household()).map_err(|refusal| {
            let wait_seconds = refusal.wait_time_from(limiter.clock().now()).as_secs() + 1;
            AppError::RateLimited { wait_seconds }
        })
    }

    /// Refuses a client that has used up its wrong codes. A right code must be refused too, or the
    /// refusal would tell it from a wrong one.
    pub fn check_may_guess(&self, client: Client) -> Result<(), AppError> {
        let until = self.guessers().get(&client.network()).copied();
        match until.and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(wait) => Err(AppError::TooManyGuesses { wait_seconds: wait.as_secs() + 1 }),
            None => Ok(()),
        }
    }

    pub fn count_wrong_code(&self, client: Client) {
        let client = client.network();
        if let Err(refusal) = self.wrong_codes.check_key(&client) {
            tracing::warn!("a client has tried too many wrong class codes");
            let wait = refusal.wait_time_from(self.wrong_codes.clock().now());
            self.guessers().insert(client, Instant::now() + wait);
        }
    }

    fn guessers(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        self.guessers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Frees the memory of clients that have gone quiet.
    pub fn prune(&self) {
        for limiter in self.limiter.iter().chain([&self.wrong_codes]) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        self.guessers().retain(|_, until| *until > Instant::now());
    }
}

fn quota(posts_a_minute: u32) -> Option<Quota> {
    NonZeroU32::new(posts_a_minute).map(Quota::per_minute)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use governor::clock::FakeRelativeClock;

    use super::*;

    /// Each pupil posts every `gap_ms`, all at the same moments.
    fn is_limited_within_an_hour(pupils: usize, gap_ms: u64) -> bool {
        let clock = FakeRelativeClock::default();
        let limiter =
            RateLimiter::direct_with_clock(quota(DEFAULT_POSTS_A_MINUTE).unwrap(), clock.clone());
        (0..3_600_000 / gap_ms).any(|_| {
            clock.advance(Duration::from_millis(gap_ms));
            (0..pupils).any(|_| limiter.check().is_err())
        })
    }

    #[test]
    fn the_default_lets_a_class_or_a_school_play_long_after_the_first_burst() {
        assert!(!is_limited_within_an_hour(40, 500));
        assert!(!is_limited_within_an_hour(1000, 2000));
        assert!(is_limited_within_an_hour(1100, 2000));
    }
}
