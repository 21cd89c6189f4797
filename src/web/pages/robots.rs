//! `/robots.txt`.

use crate::web::context::Context;

/// With a query, these pages link to one another without end. Crawlers read this file only at a
/// host's root, so the pages say the same in their own markup. Chat programs obey it too, and
/// are let through, or a shared puzzle or set-up would have no preview.
pub async fn show(ctx: Context) -> String {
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
        "/c/",
        "/continue/",
        "/?",
    ];
    let previewers = ["Twitterbot", "facebookexternalhit", "LinkedInBot", "Discordbot"];
    let locales = [ctx.state.locale(None)].into_iter().chain(&ctx.state.locales);
    let links = locales.flat_map(|locale| endless.map(|path| locale.urls.to(path)));
    let refused: String = links.map(|link| format!("Disallow: {link}\n")).collect();
    let welcome = previewers.map(|name| format!("User-agent: {name}\n")).concat();
    format!("User-agent: *\n{refused}\n{welcome}Allow: /\n")
}
