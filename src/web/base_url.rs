//! The address that players type, and everything that follows from it.

use std::{fmt, net::SocketAddr, str::FromStr};

use anyhow::{Context, ensure};
use axum::http::{
    HeaderMap,
    header::{HOST, REFERER},
};
use sha2::{Digest, Sha256};
use url::Url;

use crate::server::network::{self, NetworkAddress};

#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser sends it: lower case, punycode, no default port.
    origin: String,
    /// Empty, or a path with no slash at its end.
    prefix: String,
    secure: bool,
    port: Option<u16>,
}

impl PublicUrl {
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Browsers send a cookie to every port of a host and to every path below its own,
    /// so instances that share a host need different names.
    fn cookie_suffix(&self) -> String {
        match (self.port, self.prefix.as_str()) {
            (None, "") => String::new(),
            (port, prefix) => {
                let hash = Sha256::digest(format!("{}{prefix}", port.unwrap_or(0)));
                hash[..5].iter().fold("-".into(), |suffix, byte| format!("{suffix}{byte:02x}"))
            }
        }
    }
}

impl FromStr for PublicUrl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.context(
            "write a whole http:// or https:// address, such as https://example.org/games/nim",
        )?;
        ensure!(
            url.username().is_empty() && url.password().is_none(),
            "it must not hold a user name or password"
        );
        ensure!(
            url.query().is_none() && url.fragment().is_none(),
            "it must not have a ?query or #fragment"
        );
        let prefix = url.path().trim_end_matches('/');
        let plain =
            prefix.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-._~%".contains(&byte));
        ensure!(
            plain && !prefix.contains("//"),
            "its path may hold only letters, digits, single slashes and - . _ ~ %"
        );
        Ok(Self {
            origin: url.origin().ascii_serialization(),
            prefix: prefix.into(),
            secure: url.scheme() == "https",
            port: url.port(),
        })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.prefix)
    }
}

/// Where the site is served: at a public URL, or else at the root of whatever host is asked for.
pub struct BaseUrl {
    public: Option<PublicUrl>,
    cookie_name: String,
    listening_on: Option<SocketAddr>,
}

impl BaseUrl {
    pub fn new(public: Option<PublicUrl>, listening_on: Option<SocketAddr>) -> Self {
        let suffix = public.as_ref().map(PublicUrl::cookie_suffix).unwrap_or_default();
        Self { public, listening_on, cookie_name: format!("nimsum{suffix}") }
    }

    pub fn public(&self) -> Option<&PublicUrl> {
        self.public.as_ref()
    }

    pub fn prefix(&self) -> &str {
        self.public().map_or("", |url| &url.prefix)
    }

    /// Whether the visitor is using HTTPS. Without a public URL the request's headers are trusted,
    /// since forging them affects only the sender.
    pub fn is_secure(&self, headers: &HeaderMap) -> bool {
        let says_https =
            |name| headers.get(name).is_some_and(|value| value.as_bytes().starts_with(b"https"));
        self.public().map_or_else(
            || says_https("x-forwarded-proto") || says_https("origin"),
            |url| url.secure,
        )
    }

    /// The scheme and host that the visitor is using. `None` if the `Host` header is not a host.
    pub fn origin(&self, headers: &HeaderMap) -> Option<String> {
        if let Some(url) = self.public() {
            return Some(url.origin.clone());
        }
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let host = header(HOST).unwrap_or("localhost");
        // A GET has no Origin header, but its Referer shows the scheme.
        let referring_host =
            header(REFERER).and_then(|page| page.strip_prefix("https://")?.split('/').next());
        let scheme = if self.is_secure(headers) || referring_host == Some(host) {
            "https://"
        } else {
            "http://"
        };
        let is_host =
            host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte));
        is_host.then(|| [scheme, host].concat())
    }

    /// `path` with its scheme and host.
    pub fn absolute(&self, headers: &HeaderMap, path: impl fmt::Display) -> Option<Url> {
        Url::parse(&format!("{}{path}", self.origin(headers)?)).ok()
    }

    /// Whether [`Self::origin`] is the host's own choice: the public URL, or the address that the
    /// server listens on. Any other `Host` header could be forged.
    pub fn trusts_origin(&self, headers: &HeaderMap) -> bool {
        let host = || headers.get(HOST)?.to_str().ok()?.parse::<SocketAddr>().ok();
        self.public.is_some() || self.listening_on.is_some_and(|own| host() == Some(own))
    }

    /// Where others on this computer's networks can reach the site, if it has no public URL and
    /// listens there. The likeliest for a classroom comes first.
    pub fn network_addresses(&self) -> Vec<NetworkAddress> {
        let listening = self.listening_on.filter(|_| self.public.is_none());
        listening.map(network::addresses).unwrap_or_default()
    }

    pub fn cookie_path(&self) -> &str {
        if self.prefix().is_empty() { "/" } else { self.prefix() }
    }

    pub fn cookie_name(&self) -> &str {
        &self.cookie_name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Another name would cost every player their game and score.
    #[test]
    fn the_cookie_keeps_its_released_name() {
        let suffix = |url: &str| url.parse::<PublicUrl>().unwrap().cookie_suffix();
        assert_eq!(suffix("https://example.org/games/nim"), "-5cf55c5094");
        assert_eq!(suffix("https://example.org"), "");
    }
}
