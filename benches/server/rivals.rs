//! What nimsum is compared with. Both send bytes recorded from it, and neither plays Nim.

use std::path::Path;

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, HeaderName, StatusCode},
    routing::{get, post},
    serve::ListenerExt,
};
use serde_json::{Value, json};
use tower_sessions::{Session, SessionManagerLayer};
use tower_sessions_sqlx_store::{
    SqliteStore,
    sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePool, SqliteSynchronous},
};

use crate::support::{Page, Server};

pub const BARE: &str = "Bare axum";
pub const STOCK: &str = "Stock SQLite store, 2,000 sessions";

const HEADERS: [&str; 7] = [
    "content-type",
    "location",
    "set-cookie",
    "cache-control",
    "content-security-policy",
    "x-content-type-options",
    "referrer-policy",
];

/// Saves a real board page and a real redirect for the rivals to send.
pub fn record(server: &Server, folder: &Path) {
    let mut browser = server.browser();
    let form = browser.get("/").form("Take 1 from row 4");
    let redirect = browser.submit_only(&form).unwrap();
    let page = browser.get("/");
    let headers = |page: &Page| HEADERS.map(|name| page.header(name).to_owned());
    std::fs::write(
        folder.join("recorded"),
        json!([page.body, headers(&page), headers(&redirect)]).to_string(),
    )
    .unwrap();
}

fn header_map(values: [String; 7]) -> HeaderMap {
    let present = HEADERS.into_iter().zip(values).filter(|(_, value)| !value.is_empty());
    present.map(|(name, value)| (HeaderName::from_static(name), value.parse().unwrap())).collect()
}

#[tokio::main]
pub async fn serve(name: &str, folder: &Path) {
    let (body, page, redirect): (String, _, _) =
        serde_json::from_slice(&std::fs::read(folder.join("recorded")).unwrap()).unwrap();
    let page = (header_map(page), Bytes::from(body));
    let mut redirect = (StatusCode::SEE_OTHER, header_map(redirect));

    let router = if name == BARE {
        Router::new()
            .route("/", get(async move || page))
            .route("/{action}", post(async move |_: Bytes| redirect))
    } else {
        redirect.1.remove("set-cookie");
        let options =
            SqliteConnectOptions::new().filename(folder.join("stock.db")).create_if_missing(true);
        let durable =
            options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
        let store = SqliteStore::new(
            SqlitePool::connect_with(durable.busy_timeout(std::time::Duration::from_secs(60)))
                .await
                .unwrap(),
        );
        store.migrate().await.unwrap();
        let read =
            async move |session: Session| session.get::<Value>("game").await.map(|_| page).unwrap();
        let write = async move |session: Session, _: Bytes| {
            let turn = session
                .get::<Value>("game")
                .await
                .unwrap()
                .map_or(0, |game| game["turn"].as_u64().unwrap());
            session
                .insert("game", json!({ "turn": turn + 1, "rest": "x".repeat(400) }))
                .await
                .unwrap();
            redirect
        };
        Router::new()
            .route("/", get(read))
            .route("/{action}", post(write))
            .layer(SessionManagerLayer::new(store))
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("http://{}\nData is in {}", listener.local_addr().unwrap(), folder.display());
    axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router).await.unwrap();
}
