//! Pages that are all prose.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;

use crate::web::{
    App,
    fields::{Field, Fields},
    layers::sessions::KEPT_FOR_DAYS,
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

pub async fn privacy(State(app): State<&'static App>, fields: Fields) -> PrivacyPage {
    PrivacyPage {
        urls: &app.urls,
        days: KEPT_FOR_DAYS,
        forgotten: fields.get(Field::Forgotten).is_some(),
    }
}

/// These pages link to one another without end. Crawlers read this file only at a host's root,
/// so the pages say the same in their own markup.
pub async fn robots(State(app): State<&'static App>) -> String {
    let endless =
        ["/analyse?", "/analyse.json", "/puzzle?", "/sheet?", "/lost?", "/new?", "/theory?", "/?"];
    endless.iter().fold("User-agent: *\n".into(), |text, path| {
        format!("{text}Disallow: {}\n", app.urls.to(path))
    })
}
