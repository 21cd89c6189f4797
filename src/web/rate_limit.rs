//! The limit on posts from one client address.
//!
//! A school is one address, so one pupil could use up its limit. Each member of a class therefore
//! has a small share of their own, for when that has happened.

use std::{net::IpAddr, num::NonZeroU32};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use super::{client::Client, error::AppError};
use crate::app::classes::Member;

/// Enough for a school of 1,000 behind one address, with each pupil moving every two seconds.
pub const DEFAULT_POSTS_A_MINUTE: u32 = 30_000;

const MEMBERS_POSTS_A_MINUTE: u32 = 120;

pub struct RateLimit {
    /// `None` if there is no limit.
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
    members: Option<DefaultKeyedRateLimiter<Member>>,
}

impl RateLimit {
    /// A rate of zero means no limit.
    pub fn new(posts_a_minute: u32) -> Self {
        Self {
            limiter: quota(posts_a_minute).map(RateLimiter::keyed),
            members: quota(posts_a_minute.min(MEMBERS_POSTS_A_MINUTE)).map(RateLimiter::keyed),
        }
    }

    pub fn check(&self, client: Client) -> Result<(), AppError> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(&client.household()).map_err(|refusal| {
            let wait_seconds = refusal.wait_time_from(limiter.clock().now()).as_secs() + 1;
            AppError::RateLimited { wait_seconds }
        })
    }

    /// Counts a post against the member's own share. False if that is used up too.
    pub fn allows(&self, member: Member) -> bool {
        self.members.as_ref().is_none_or(|limiter| limiter.check_key(&member).is_ok())
    }

    /// Frees the memory of clients that have gone quiet.
    pub fn prune(&self) {
        if let Some(members) = &self.members {
            members.retain_recent();
            members.shrink_to_fit();
        }
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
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
