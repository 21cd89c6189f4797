//! Pages that are all prose.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    extract::State,
    http::{
        HeaderMap,
        header::{CACHE_CONTROL, COOKIE},
    },
    response::{AppendHeaders, IntoResponse},
};
use tower_sessions::cookie::Cookie;

use crate::web::{
    App,
    fields::{Field, Fields},
    layers::{cache::Cache, sessions::KEPT_FOR_DAYS},
    urls::Urls,
};

#[derive(Template, WebTemplate)]
#[template(path = "rules.html")]
pub struct RulesPage {
    urls: &'static Urls,
}

pub async fn rules(State(app): State<&'static App>) -> RulesPage {
    RulesPage { urls: &app.urls }
}

#[derive(Template, WebTemplate)]
#[template(path = "privacy.html")]
pub struct PrivacyPage {
    urls: &'static Urls,
    days: i64,
    forgotten: bool,
}

pub async fn privacy(
    State(app): State<&'static App>,
    headers: HeaderMap,
    fields: Fields,
) -> impl IntoResponse {
    let lines = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    // Back can return here after more play, which has made a new cookie and a new record.
    let has_cookie = cookies.any(|cookie| cookie.name() == app.urls.cookie_name());
    let is_personal = fields.has(Field::Forgotten);
    (
        AppendHeaders(is_personal.then(|| (CACHE_CONTROL, Cache::Never.header()))),
        PrivacyPage { urls: &app.urls, days: KEPT_FOR_DAYS, forgotten: is_personal && !has_cookie },
    )
}

/// With a query, these pages link to one another without end. Crawlers read this file only at a
/// host's root, so the pages say the same in their own markup. Chat programs obey it too, and
/// are let through, or a shared puzzle or set-up would have no preview.
pub async fn robots(State(app): State<&'static App>) -> String {
    let endless = [
        "/analyse?",
        "/analyse.json",
        "/puzzle?",
        "/sheet?",
        "/lost?",
        "/new?",
        "/theory?",
        "/teach?",
        "/?",
    ];
    let previewers = ["Twitterbot", "facebookexternalhit", "LinkedInBot", "Discordbot"];
    let refused = endless.map(|path| format!("Disallow: {}\n", app.urls.to(path))).concat();
    let welcome = previewers.map(|name| format!("User-agent: {name}\n")).concat();
    format!("User-agent: *\n{refused}\n{welcome}Allow: /\n")
}
