//! What a tablet needs to put the site on its home screen.

use axum::{http::header::CONTENT_TYPE, response::IntoResponse};
use serde_json::json;

use crate::web::context::Context;

pub async fn show(ctx: Context) -> impl IntoResponse {
    let icon = |size: u32| {
        json!({
            "src": ctx.urls.asset(&format!("icon-{size}.png")).to_string(),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": "any maskable",
        })
    };
    let manifest = json!({
        "name": ctx.t.site_title(),
        "short_name": ctx.t.site_name(),
        "description": ctx.t.site_description(),
        "lang": ctx.t.code(),
        "dir": ctx.t.language_direction(),
        "start_url": ctx.urls.to("/").to_string(),
        "scope": format!("{}/", ctx.state.base_url.prefix()),
        "display": "standalone",
        "background_color": "#123b2c",
        "theme_color": "#123b2c",
        "icons": ([192, 512].map(icon)),
    });
    ([(CONTENT_TYPE, "application/manifest+json")], manifest.to_string())
}
