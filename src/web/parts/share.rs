//! A link to pass on, as text and as a QR code.

use askama::Template;
use axum::http::{
    HeaderMap,
    header::{HOST, REFERER},
};
use qrcode::{QrCode, render::svg};
use url::{Host, Url};

use crate::{
    i18n::Messages,
    web::{
        edition::{Edition, Link, Site},
        problem::Problem,
    },
};

#[derive(Template)]
#[template(path = "parts/share.html")]
pub struct Share {
    t: &'static Messages,
    id: &'static str,
    address: String,
    qr_svg: String,
    /// Whether the address names this computer only, so that nobody else could open it.
    is_local: bool,
    /// Whether it was such an address, and has been changed for one that others can reach.
    is_moved: bool,
    /// The same link at this computer's other addresses.
    others: Vec<Url>,
}

/// Without a public URL this comes from the request, so a page that shows it must not be cached.
pub fn whole_address(site: &Edition, headers: &HeaderMap, link: &Link) -> Result<Url, Problem> {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or("localhost");
    // A GET names the page that it came from, but not its origin.
    let referer = headers.get(REFERER).and_then(|page| page.to_str().ok()).unwrap_or_default();
    let is_secure =
        site.base.is_secure(headers) || referer.starts_with(&format!("https://{host}/"));
    let scheme = if is_secure { "https" } else { "http" };
    let root = site.base.public().map_or_else(|| format!("{scheme}://{host}"), ToString::to_string);
    let origin = Url::parse(&root).map(|root| root.origin().ascii_serialization());
    origin
        .and_then(|origin| Url::parse(&format!("{origin}{link}")))
        .map_err(|_| Problem::UnknownAddress)
}

impl Share {
    /// `id` is that of the link's element.
    pub fn new(
        site: &Site,
        headers: &HeaderMap,
        link: &Link,
        id: &'static str,
    ) -> Result<Self, Problem> {
        let asked = whole_address(site, headers, link)?;
        let is_local = match asked.host() {
            Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
            name => name == Some(Host::Domain("localhost")),
        };
        // Behind a proxy, this computer's own addresses are not where players should go.
        let is_direct = is_local && !headers.contains_key("x-forwarded-for");
        let on_network = if is_direct { site.base.network_addresses() } else { Vec::new() };
        let mut others =
            on_network.iter().filter_map(|at| Url::parse(&format!("http://{at}{link}")).ok());
        let moved = others.next();
        let (is_moved, address) = (moved.is_some(), moved.unwrap_or(asked));
        let code = QrCode::new(address.as_str()).map_err(|_| Problem::UnknownAddress)?;
        let document = code.render::<svg::Color>().module_dimensions(4, 4).build();
        Ok(Self {
            t: site.t,
            id,
            // An XML declaration is not allowed inside HTML.
            qr_svg: document.split_once("?>").map_or(document.as_str(), |(_, svg)| svg).into(),
            is_local: is_local && !is_moved,
            is_moved,
            others: others.collect(),
            address: address.into(),
        })
    }
}
