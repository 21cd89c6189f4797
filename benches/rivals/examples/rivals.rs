//! The servers that the benchmark compares nimsum with. Both send responses recorded from nimsum,
//! and neither plays Nim.
//!
//! Usage: `nimsum-rivals bare|stock FOLDER`, where the folder holds `recorded.json`.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail};
use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode},
    routing::{get, post},
    serve::ListenerExt,
};
use serde_json::{Value, json};
use tower_sessions::{Session, SessionManagerLayer, session};
use tower_sessions_sqlx_store::{
    SqliteStore,
    sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePool, SqliteSynchronous},
};

type Headers = HashMap<String, String>;
type Page = (HeaderMap, Bytes);
type Redirect = (StatusCode, HeaderMap);

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let kind = std::env::args().nth(1).unwrap_or_default();
    let folder: PathBuf = std::env::args().nth(2).context("name a folder")?.into();
    let (body, page_headers, redirect_headers): (String, Headers, Headers) =
        serde_json::from_slice(&std::fs::read(folder.join("recorded.json"))?)?;
    let page = (HeaderMap::try_from(&page_headers)?, Bytes::from(body));
    let redirect = (StatusCode::SEE_OTHER, HeaderMap::try_from(&redirect_headers)?);

    let router = match kind.as_str() {
        "bare" => bare(page, redirect),
        "stock" => stock(page, redirect, &folder).await?,
        _ => bail!("choose bare or stock"),
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}\nData is in {}", listener.local_addr()?, folder.display());
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).expect("a TCP socket"));
    Ok(axum::serve(listener, router).await?)
}

/// axum with no session.
fn bare(page: Page, redirect: Redirect) -> Router {
    Router::new()
        .route("/", get(async move || page))
        .route("/{action}", post(async move |_: Bytes| redirect))
}

/// axum with the stock SQLite session store, as durable as nimsum and with a record of the same
/// size.
async fn stock(page: Page, mut redirect: Redirect, folder: &Path) -> anyhow::Result<Router> {
    redirect.1.remove("set-cookie");
    let options = SqliteConnectOptions::new()
        .filename(folder.join("stock.db"))
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(Duration::from_secs(60));
    let store = SqliteStore::new(SqlitePool::connect_with(options).await?);
    store.migrate().await?;

    let failed = |_| StatusCode::INTERNAL_SERVER_ERROR;
    let read = async move |session: Session| {
        session.get::<Value>("game").await.map(|_| page).map_err(failed)
    };
    let write = async move |session: Session, _: Bytes| {
        next_turn(&session).await.map(|()| redirect).map_err(failed)
    };
    Ok(Router::new()
        .route("/", get(read))
        .route("/{action}", post(write))
        .layer(SessionManagerLayer::new(store)))
}

async fn next_turn(session: &Session) -> Result<(), session::Error> {
    let game = session.get::<Value>("game").await?;
    let turn = game.and_then(|game| game["turn"].as_u64()).unwrap_or(0);
    session.insert("game", json!({ "turn": turn + 1, "rest": "x".repeat(400) })).await
}
