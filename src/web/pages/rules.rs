//! `/rules`.

use askama::Template;
use askama_web::WebTemplate;

use crate::web::context::Context;

#[derive(Template, WebTemplate)]
#[template(path = "rules.html")]
pub struct RulesTemplate {
    ctx: Context,
}

pub async fn show(ctx: Context) -> RulesTemplate {
    RulesTemplate { ctx }
}
