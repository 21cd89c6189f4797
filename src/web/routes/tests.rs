//! The pages that no request from outside can be sure to bring about.

use std::sync::{Arc, Barrier};

use axum::{body::Body, http::Request};
use http_body_util::BodyExt;
use tower::ServiceExt;

use super::*;
use crate::{
    i18n,
    server::{Settings, lane},
    store::{Capacity, Database, Store},
};

async fn app(folder: &tempfile::TempDir) -> &'static App {
    let store = Store::open(
        &Database::Sqlite(folder.path().join("nim.db")),
        Capacity { sessions: 1, matches: 1 },
    )
    .await
    .unwrap();
    App::leak(Settings::default(), i18n::load(None).unwrap(), store)
}

async fn fetch(router: Router, path: &str) -> (u16, String) {
    let response = router.oneshot(Request::get(path).body(Body::empty()).unwrap()).await.unwrap();
    let status = response.status().as_u16();
    let body = response.into_body().collect().await.unwrap().to_bytes();
    (status, String::from_utf8_lossy(&body).into())
}

#[tokio::test]
async fn a_panic_gets_a_page_that_does_not_repeat_it() {
    let folder = tempfile::tempdir().unwrap();
    let broken = Router::new().route("/", get(async || -> &str { panic!("a secret") }));
    let (status, page) = fetch(finished(app(&folder).await, broken), "/").await;
    assert!(status == 500 && page.contains("Back to the board") && !page.contains("secret"));
}

#[tokio::test]
async fn a_search_that_cannot_get_a_turn_is_told_to_try_again() {
    let folder = tempfile::tempdir().unwrap();
    let app = app(&folder).await;
    let release = Arc::new(Barrier::new(lane::at_once() + 1));
    for _ in 0..lane::at_once() {
        let release = release.clone();
        tokio::spawn(app.studies.run(move || release.wait()));
    }
    tokio::task::yield_now().await;
    let (status, page) = fetch(site(app).unwrap(), "/lost?rows=2").await;
    release.wait();
    assert!(status == 503 && page.contains("busy") && page.contains(r#"href="/lost?rows=2""#));
}
