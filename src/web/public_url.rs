//! The address that players type, and everything that follows from it.

use std::{fmt, str::FromStr};

use anyhow::{Context, ensure};
use axum::http::Uri;
use url::Url;

use super::assets::fingerprint;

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
                format!("-{}", fingerprint(format!("{}{prefix}", port.unwrap_or(0)).as_bytes()))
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

/// Some proxies pass the prefix on and some remove it, so it is optional on the way in.
pub(super) fn strip_prefix(uri: &mut Uri, prefix: &str) {
    let rest = uri.path_and_query().and_then(|whole| whole.as_str().strip_prefix(prefix));
    let stripped = match rest {
        _ if prefix.is_empty() => return,
        Some(rest) if rest.starts_with('/') => rest.parse(),
        Some(rest) if rest.is_empty() || rest.starts_with('?') => format!("/{rest}").parse(),
        _ => return,
    };
    if let Ok(stripped) = stripped {
        *uri = stripped;
    }
}
