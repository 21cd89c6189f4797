//! The address that a request came from, as seen through trusted proxies.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

use crate::server::Peer;

#[derive(Clone, Copy)]
pub struct Client {
    address: IpAddr,
    /// The id in its cookie, by which browsers at one address are told apart. It has not been
    /// checked.
    pub session: Option<i128>,
}

impl Client {
    /// Each proxy appends the address that it saw to `X-Forwarded-For`, and anything further left
    /// may be forged. So the list is read from the right, up to the first address that is not a
    /// trusted proxy.
    pub fn new(
        peer: Peer,
        headers: &HeaderMap,
        trusted_proxies: &[IpNet],
        session: Option<i128>,
    ) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = match peer {
            Peer::Network(address) => address,
            Peer::Local => hops.next().and_then(address).unwrap_or(Ipv6Addr::UNSPECIFIED.into()),
        }
        .to_canonical();
        while trusted_proxies.iter().any(|network| network.contains(&client))
            && let Some(hop) = hops.next().and_then(address)
        {
            client = hop.to_canonical();
        }
        Self { address: client, session }
    }

    /// An IPv4 address, or in IPv6 the whole /64 that one household is given.
    pub fn household(self) -> IpAddr {
        self.ipv6_prefix(64)
    }

    /// An IPv4 address, or in IPv6 the whole /48, which is the most that one customer is usually
    /// given.
    pub fn network(self) -> IpAddr {
        self.ipv6_prefix(48)
    }

    fn ipv6_prefix(self, bits: u32) -> IpAddr {
        match self.address {
            IpAddr::V4(_) => self.address,
            IpAddr::V6(address) => {
                Ipv6Addr::from_bits(address.to_bits() & !(u128::MAX >> bits)).into()
            }
        }
    }
}

fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}
