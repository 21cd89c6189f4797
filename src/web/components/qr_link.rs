//! A link to pass on, as text and as a QR code.

use askama::Template;
use qrcode::{QrCode, render::svg};
use url::{Host, Url};

use crate::{
    i18n::Messages,
    problem::Problem,
    web::{context::Context, urls::Link},
};

#[derive(Template)]
#[template(path = "components/qr-link.html")]
pub struct QrLink {
    t: &'static Messages,
    id: &'static str,
    address: String,
    qr_svg: Option<String>,
    /// Whether the address names this computer only, so that nobody else could open it.
    is_local: bool,
    /// Whether it was such an address, and has been changed for one that others can reach.
    is_moved: bool,
    /// Whether others may be unable to reach that one too.
    is_virtual: bool,
    /// The same link at this computer's other addresses.
    others: Vec<Url>,
}

impl QrLink {
    /// `id` is that of the link's element.
    pub fn new(ctx: &Context, link: &Link, id: &'static str) -> Result<Self, Problem> {
        let mut link = Self::without_code(ctx, link, id)?;
        let code = QrCode::new(&link.address).map_err(|_| Problem::BadHost)?;
        let document = code.render::<svg::Color>().module_dimensions(4, 4).build();
        // An XML declaration is not allowed inside HTML.
        link.qr_svg =
            Some(document.split_once("?>").map_or(document.as_str(), |(_, svg)| svg).into());
        Ok(link)
    }

    /// Only the link, at an address that others can open.
    pub fn without_code(ctx: &Context, link: &Link, id: &'static str) -> Result<Self, Problem> {
        let asked = ctx.absolute(link)?;
        let is_local = match asked.host() {
            Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
            name => name == Some(Host::Domain("localhost")),
        };
        // Behind a proxy, this computer's own addresses are not where players should go.
        let is_direct = is_local && !ctx.headers.contains_key("x-forwarded-for");
        let on_network =
            if is_direct { ctx.state.base_url.network_addresses() } else { Vec::new() };
        let mut others = on_network
            .iter()
            .filter_map(|it| Url::parse(&format!("http://{}{link}", it.address)).ok());
        let moved = others.next();
        let (is_moved, address) = (moved.is_some(), moved.unwrap_or(asked));
        Ok(Self {
            t: ctx.t,
            id,
            qr_svg: None,
            is_local: is_local && !is_moved,
            is_moved,
            is_virtual: on_network.first().is_some_and(|it| it.is_virtual),
            others: others.collect(),
            address: address.into(),
        })
    }
}
