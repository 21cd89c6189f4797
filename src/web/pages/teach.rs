//! The teacher's page: it builds a class link and shows it as text and as a QR code.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    http::{
        HeaderMap,
        header::{CACHE_CONTROL, HOST, REFERER},
    },
    response::{IntoResponse, Response},
};
use qrcode::{QrCode, render::svg};
use url::{Host, Url};

use crate::web::{
    App,
    error::{Error, status_of},
    fields::{Field, Fields},
    layers::cache::Cache,
    parts::form::{Problem, SETUP, SetupControls, read_setup, split, typed_rows},
    urls::Urls,
    wording::problems,
};

#[derive(Template, WebTemplate)]
#[template(path = "teach.html")]
struct TeachPage {
    urls: &'static Urls,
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

pub async fn show(
    State(app): State<&'static App>,
    headers: HeaderMap,
    fields: Fields,
) -> Result<Response, Error> {
    SETUP.check(&fields)?;
    let asked = Field::SETUP.iter().any(|&field| fields.has(field));
    let asked = asked.then(|| class_link(&app.urls, &headers, &fields));
    let (class_link, problem) = asked.map_or((None, None), split);
    let page = TeachPage {
        urls: &app.urls,
        controls: SetupControls::new(&fields, &problem),
        problem,
        class_link,
    };
    // The link may come from the Host header, which one visitor must not choose for another.
    Ok((status_of(&page.problem), [(CACHE_CONTROL, Cache::Never.header())], page).into_response())
}

fn class_link(urls: &Urls, headers: &HeaderMap, fields: &Fields) -> Result<ClassLink, Problem> {
    let setup = read_setup(fields)?;
    let link = urls.setup_at("/new", typed_rows(fields, &setup), &setup);
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or("localhost");
    // The form that asks for the link is a GET, which names its page but not its origin.
    let referer = headers.get(REFERER).and_then(|page| page.to_str().ok()).unwrap_or_default();
    let is_secure = urls.is_secure(headers) || referer.starts_with(&format!("https://{host}/"));
    let scheme = if is_secure { "https" } else { "http" };
    let site = urls.public().map_or_else(|| format!("{scheme}://{host}"), ToString::to_string);
    let site = Url::parse(&site).map_err(|_| Problem::general(problems::UNKNOWN_ADDRESS))?;
    let address = format!("{}{link}", site.origin().ascii_serialization());

    let code = QrCode::new(&address).map_err(|_| Problem::general(problems::UNKNOWN_ADDRESS))?;
    let document = code.render::<svg::Color>().module_dimensions(4, 4).build();
    Ok(ClassLink {
        address,
        // An XML declaration is not allowed inside HTML.
        qr_svg: document.split_once("?>").map_or(document.as_str(), |(_, svg)| svg).into(),
        is_local: match site.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            name => name == Some(Host::Domain("localhost")),
        },
    })
}
