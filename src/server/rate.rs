//! The limit on posts from one client address.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    time::Duration,
};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use ipnet::IpNet;

use super::{listener::Peer, refusal::Refusal};

pub const DEFAULT_POSTS_A_MINUTE: u32 = 6000;

pub struct RateLimit {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    trusted_proxies: Vec<IpNet>,
}

impl RateLimit {
    /// `None` for a rate of zero, which means no limit.
    pub fn new(posts_a_minute: u32, trusted_proxies: Vec<IpNet>) -> Option<Self> {
        Some(Self { limiter: RateLimiter::keyed(quota(posts_a_minute)?), trusted_proxies })
    }

    pub fn check(&self, peer: Peer, headers: &HeaderMap) -> Result<(), Refusal> {
        self.limiter.check_key(&subscriber(self.client(peer, headers))).map_err(|refusal| {
            Refusal::TooManyPosts {
                wait_seconds: refusal.wait_time_from(self.limiter.clock().now()).as_secs() + 1,
            }
        })
    }

    pub async fn forget_idle_clients(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.limiter.retain_recent();
            self.limiter.shrink_to_fit();
        }
    }

    /// Each proxy appends the address that it saw, and anything further left may be invented.
    /// So the list is read from the right, for as long as a trusted proxy vouches for it.
    fn client(&self, peer: Peer, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = match peer {
            Peer::Network(address) => address,
            Peer::Local => hops.next().and_then(address).unwrap_or(Ipv6Addr::UNSPECIFIED.into()),
        }
        .to_canonical();
        while self.trusted_proxies.iter().any(|network| network.contains(&client))
            && let Some(hop) = hops.next().and_then(address)
        {
            client = hop.to_canonical();
        }
        client
    }
}

fn quota(posts_a_minute: u32) -> Option<Quota> {
    NonZeroU32::new(posts_a_minute).map(Quota::per_minute)
}

fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// One IPv6 household has a whole /64 to choose addresses from.
fn subscriber(client: IpAddr) -> IpAddr {
    match client {
        IpAddr::V4(_) => client,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;

    use super::*;

    /// Each pupil posts twice a second, all at the same moments.
    fn is_limited_within_an_hour(pupils: usize) -> bool {
        let clock = FakeRelativeClock::default();
        let limiter =
            RateLimiter::direct_with_clock(quota(DEFAULT_POSTS_A_MINUTE).unwrap(), clock.clone());
        (0..2 * 3600).any(|_| {
            clock.advance(Duration::from_millis(500));
            (0..pupils).any(|_| limiter.check().is_err())
        })
    }

    #[test]
    fn the_default_lets_a_class_of_forty_play_long_after_the_first_burst() {
        assert!(!is_limited_within_an_hour(40));
        assert!(is_limited_within_an_hour(55));
    }
}
