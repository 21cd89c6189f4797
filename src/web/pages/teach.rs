//! The teacher's page: it builds a class link and shows it as text and as a QR code.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    http::HeaderMap,
    response::{IntoResponse, Response},
};

use crate::{
    play::Opponent,
    server::Cache,
    web::{
        edition::Site,
        error::Error,
        fields::{
            Field, Fields,
            setup::{SETUP, read_setup, typed_rows},
        },
        parts::{
            form::{Form, SetupControls},
            share::{Share, whole_address},
        },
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
    share: Share,
    /// The same game, to put in a frame. A match cannot be.
    embedded: Option<String>,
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
    let link = |path| site.setup_at(path, typed_rows(fields, &setup), &setup);
    let embedded = whole_address(site, headers, &link("/embed"))?;
    Ok(ClassLink {
        share: Share::new(site, headers, &link("/new"), "class-link")?,
        embedded: (setup.opponent != Opponent::Remote)
            .then(|| embedded.as_str().replace('&', "&amp;")),
    })
}
