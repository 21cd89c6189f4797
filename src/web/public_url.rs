//! The address that players type, and everything that follows from it.

use std::{fmt, str::FromStr};

use anyhow::{Context, ensure};
use sha2::{Digest, Sha256};
use url::Url;

#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser sends it: lower case, punycode, no default port.
    pub(super) origin: String,
    /// Empty, or a path with no slash at its end.
    pub(super) prefix: String,
    pub(super) secure: bool,
    port: Option<u16>,
}

impl PublicUrl {
    /// Browsers send a cookie to every port of a host and to every path below its own,
    /// so instances that share a host need different names.
    pub(super) fn cookie_suffix(&self) -> String {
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
