//! Pages that are all prose.

use askama::Template;
use askama_web::WebTemplate;
use axum::{http::header::COOKIE, response::IntoResponse};
use tower_sessions::cookie::Cookie;

use crate::{
    store::MATCH_DAYS,
    web::{
        context::Context, fields::Field, middleware::cache::Cache,
        session::middleware::SESSION_DAYS,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "rules.html")]
pub struct RulesPage {
    ctx: Context,
}

pub async fn rules(ctx: Context) -> RulesPage {
    RulesPage { ctx }
}

#[derive(Template, WebTemplate)]
#[template(path = "plans.html")]
pub struct PlansPage {
    ctx: Context,
}

pub async fn plans(ctx: Context) -> PlansPage {
    PlansPage { ctx }
}

#[derive(Template, WebTemplate)]
#[template(path = "privacy.html")]
pub struct PrivacyPage {
    ctx: Context,
    days: u64,
    match_days: u64,
    forgotten: bool,
}

pub async fn privacy(ctx: Context) -> impl IntoResponse {
    let fields = ctx.params().clone();
    let lines = ctx.headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    // Back can return here after more play, which has made a new cookie and a new record.
    let has_cookie = cookies.any(|cookie| cookie.name() == ctx.app.base_url.cookie_name());
    let is_personal = fields.has(Field::Forgotten);
    (
        is_personal.then_some(Cache::Never),
        PrivacyPage {
            ctx,
            days: SESSION_DAYS.unsigned_abs(),
            match_days: MATCH_DAYS,
            forgotten: is_personal && !has_cookie,
        },
    )
}

/// With a query, these pages link to one another without end. Crawlers read this file only at a
/// host's root, so the pages say the same in their own markup. Chat programs obey it too, and
/// are let through, or a shared puzzle or set-up would have no preview.
pub async fn robots(ctx: Context) -> String {
    let endless = [
        "/analyse?",
        "/analyse.json",
        "/puzzle?",
        "/challenge?",
        "/sheet?",
        "/lost?",
        "/new?",
        "/theory?",
        "/teach?",
        "/start?",
        "/grundy?",
        "/table?",
        "/embed",
        "/review?",
        "/match/",
        "/?",
    ];
    let previewers = ["Twitterbot", "facebookexternalhit", "LinkedInBot", "Discordbot"];
    let locales = [ctx.app.locale(None)].into_iter().chain(&ctx.app.locales);
    let links = locales.flat_map(|locale| endless.map(|path| locale.urls.to(path)));
    let refused: String = links.map(|link| format!("Disallow: {link}\n")).collect();
    let welcome = previewers.map(|name| format!("User-agent: {name}\n")).concat();
    format!("User-agent: *\n{refused}\n{welcome}Allow: /\n")
}
