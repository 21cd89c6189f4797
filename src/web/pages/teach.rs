//! The teacher's page: it builds a class link and shows it as text and as a QR code.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    http::{
        HeaderMap,
        header::{HOST, REFERER},
    },
    response::{IntoResponse, Response},
};
use qrcode::{QrCode, render::svg};
use url::{Host, Url};

use crate::{
    server::Cache,
    web::{
        edition::Site,
        error::Error,
        fields::{
            Field, Fields,
            setup::{SETUP, read_setup, typed_rows},
        },
        parts::form::{Form, SetupControls},
        problem::{Problem, split, status_of},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "teach.html")]
struct TeachPage {
    site: Site,
    problem: Option<Problem>,
    controls: SetupControls,
    class_link: Option<ClassLink>,
}

struct ClassLink {
    address: String,
    qr_svg: String,
    /// Whether the address names this computer only, so that pupils could not open it.
    is_local: bool,
}

pub async fn show(site: Site, headers: HeaderMap, fields: Fields) -> Result<Response, Error> {
    SETUP.check(&fields)?;
    let asked = Field::SETUP.iter().any(|&field| fields.has(field));
    let asked = asked.then(|| class_link(site, &headers, &fields));
    let (class_link, problem) = asked.map_or((None, None), split);
    let form = Form { t: site.t, fields: &fields, problem: problem.as_ref() };
    let page = TeachPage { site, controls: form.setup(), problem, class_link };
    // The link may come from the Host header, which one visitor must not choose for another.
    Ok((status_of(&page.problem), Cache::Never, page).into_response())
}

fn class_link(site: Site, headers: &HeaderMap, fields: &Fields) -> Result<ClassLink, Problem> {
    let setup = read_setup(fields)?;
    let link = site.setup_at("/new", typed_rows(fields, &setup), &setup);
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or("localhost");
    // The form that asks for the link is a GET, which names its page but not its origin.
    let referer = headers.get(REFERER).and_then(|page| page.to_str().ok()).unwrap_or_default();
    let is_secure =
        site.base.is_secure(headers) || referer.starts_with(&format!("https://{host}/"));
    let scheme = if is_secure { "https" } else { "http" };
    let root = site.base.public().map_or_else(|| format!("{scheme}://{host}"), ToString::to_string);
    let root = Url::parse(&root).map_err(|_| Problem::UnknownAddress)?;
    let address = format!("{}{link}", root.origin().ascii_serialization());

    let code = QrCode::new(&address).map_err(|_| Problem::UnknownAddress)?;
    let document = code.render::<svg::Color>().module_dimensions(4, 4).build();
    Ok(ClassLink {
        address,
        // An XML declaration is not allowed inside HTML.
        qr_svg: document.split_once("?>").map_or(document.as_str(), |(_, svg)| svg).into(),
        is_local: match root.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            name => name == Some(Host::Domain("localhost")),
        },
    })
}
