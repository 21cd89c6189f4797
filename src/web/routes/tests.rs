//! Responses that need a panic, a full pool or the passing of time, which no outside test can
//! arrange.

use std::sync::Barrier;

use axum::{
    body::{Body, Bytes},
    extract::Request,
    http::header::{CONTENT_TYPE, LOCATION},
};
use http_body_util::{BodyExt, Channel};
use tempfile::TempDir;
use tokio::time::Instant;
use tower::ServiceExt;

use super::*;
use crate::{
    app::{App, matches, open_store},
    i18n,
    server::Peer,
    store::{Capacity, Database},
    timestamp::Clock,
    web::{Settings, blocking, client::Client},
};

pub(super) async fn state() -> (Arc<AppState>, TempDir) {
    let folder = TempDir::new().unwrap();
    let database = Database::Sqlite(folder.path().join("nim.db"));
    let capacity = Capacity { players: 1, matches: 1, classes: 0 };
    let app = App::new(open_store(&database, capacity).await.unwrap(), Clock::system());
    let languages = i18n::load(None).unwrap().leak();
    (Arc::new(AppState::new(Settings::default(), languages, app, 100)), folder)
}

pub(super) fn get_request(path: &str) -> Request {
    Request::get(path).body(Body::empty()).unwrap()
}

fn post_request(path: &str, body: Body) -> Request {
    let request = Request::post(path).header(CONTENT_TYPE, "application/x-www-form-urlencoded");
    request.extension(Peer::Local).body(body).unwrap()
}

/// The status, and the body or else the address that it redirects to.
pub(super) async fn fetch(service: impl HttpService, request: Request) -> (u16, String) {
    let (head, body) = service.oneshot(request).await.unwrap().into_parts();
    let body = body.collect().await.unwrap().to_bytes();
    let text = head.headers.get(LOCATION).map_or(&*body, HeaderValue::as_bytes);
    (head.status.as_u16(), String::from_utf8_lossy(text).into())
}

#[tokio::test]
async fn a_panic_gets_a_page_that_does_not_repeat_it() {
    let (state, _folder) = state().await;
    let broken = Router::new().route("/", get(async || -> &str { panic!("a secret") }));
    let (status, page) = fetch(with_middleware(&state, broken), get_request("/")).await;
    assert!(status == 500 && page.contains("Back to the board") && !page.contains("secret"));
}

#[tokio::test]
async fn a_search_that_cannot_get_a_turn_is_told_to_try_again() {
    let (state, _folder) = state().await;
    let release = Arc::new(Barrier::new(blocking::pool_size() + 1));
    let client = Client::new(Peer::Local, &Default::default(), &[], None);
    for _ in 0..blocking::pool_size() {
        let (pool, release) = (state.costly_pages.clone(), release.clone());
        tokio::spawn(async move { pool.run(client, move || release.wait()).await });
    }
    tokio::task::yield_now().await;
    let (status, page) = fetch(site(&state).unwrap(), get_request("/lost?rows=2")).await;
    release.wait();
    assert!(status == 503 && page.contains("busy") && page.contains(r#"href="/lost?rows=2""#));
}

#[tokio::test(start_paused = true)]
async fn a_slow_body_is_told_and_cut_off() {
    let (state, _folder) = state().await;
    let (mut sender, body) = Channel::<Bytes>::new(1);
    sender.send_data("rows".into()).await.unwrap();
    let started = Instant::now();
    let (status, page) = fetch(site(&state).unwrap(), post_request("/new", Body::new(body))).await;
    assert_eq!((status, started.elapsed().as_secs()), (408, 10));
    assert!(page.contains("too slowly"));
}

#[tokio::test(start_paused = true)]
async fn a_database_that_does_not_answer_is_given_four_seconds() {
    let (state, folder) = state().await;
    let lock = rusqlite::Connection::open(folder.path().join("nim.db")).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let started = Instant::now();
    let (status, _) = fetch(site(&state).unwrap(), post_request("/new", "rows=3".into())).await;
    assert_eq!((status, started.elapsed().as_secs()), (503, 4));
}

#[tokio::test]
async fn a_wait_is_redirected_after_12_seconds_at_most_16_times() {
    let (state, _folder) = state().await;
    let site = site(&state).unwrap();
    let (_, page) = fetch(site.clone(), post_request("/new", "opponent=remote".into())).await;
    let path = page.split('?').next().unwrap();
    // The database runs on real time, so the match's revision is read before the clock stops.
    matches::changed(&state.app, path.trim_start_matches("/match/").parse().unwrap(), 0).await;
    tokio::time::pause();

    for (hop, next) in [
        (0, format!("{path}/wait?version=1&since=7&hop=1")),
        (15, format!("{path}?version=1&since=7#status")),
    ] {
        let started = Instant::now();
        let request = get_request(&format!("{path}/wait?version=1&since=7&hop={hop}"));
        assert_eq!(fetch(site.clone(), request).await, (303, next));
        assert_eq!(started.elapsed().as_secs(), 12);
    }
}

#[tokio::test(start_paused = true)]
async fn a_class_page_waits_on_while_the_database_is_down() {
    let (state, _folder) = state().await;
    state.app.store.close().await;
    let again = fetch(site(&state).unwrap(), get_request("/c/K7M4P/board/wait?version=1")).await;
    assert_eq!(again, (303, "/c/K7M4P/board/wait?version=1&hop=1".into()));
}
