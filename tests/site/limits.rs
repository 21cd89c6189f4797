//! Every limit has a clear refusal.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use crate::support::{Browser, Server, run, server::nimsum};

pub const FORM_HEAD: &str =
    "POST /new HTTP/1.1\r\nhost: x\r\ncontent-type: application/x-www-form-urlencoded\r\n";

pub fn begin(server: &Server, bytes: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    stream.write_all(bytes.as_bytes()).unwrap();
    stream
}

/// Whatever arrives before the connection closes or is reset.
pub fn answer(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    let _ = stream.read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into()
}

#[test]
fn oversized_requests_are_refused() {
    let server = Server::start();
    server.browser().get(&format!("/analyse?rows={}", "1".repeat(4096))).refuses(414, "4,096");
    server.browser().post("/new", &"x".repeat(8193)).refuses(413, "8,192");
    for (request, status) in [
        (format!("{FORM_HEAD}content-length: 999999999\r\n\r\n"), "413"),
        (
            format!("{FORM_HEAD}transfer-encoding: chunked\r\n\r\n4000\r\n{}", "x".repeat(9000)),
            "413",
        ),
        (format!("{FORM_HEAD}padding: {}", "x".repeat(33_000)), "431"),
        (format!("{FORM_HEAD}connection: close\r\npadding: {}\r\n\r\n", "x".repeat(33_000)), "431"),
    ] {
        assert!(answer(begin(&server, &request)).starts_with(&format!("HTTP/1.1 {status}")));
    }
}

#[test]
fn wrong_addresses_and_methods_get_a_page_with_a_way_back() {
    let server = Server::start();
    let mut browser = server.browser();
    for path in ["/nowhere", "/learn/nothing", "/static/x", "/static/a.b.c", "/metrics"] {
        assert!(browser.get(path).refuses(404, "no page").offers("Back to the board"));
    }
    browser.post("/rules", "").refuses(405, "cannot be used in that way");
    browser.with_header("content-type", "application/json").post("/new", "{}").refuses(415, "form");
    assert_eq!(browser.get("/move").rows(), [1, 3, 5, 7]);
}

fn posts_let_through(browser: &Browser, forwarded_for: impl Fn(usize) -> String) -> usize {
    (0..5)
        .filter(|&post| {
            browser.with_header("x-forwarded-for", &forwarded_for(post)).post("/reset", "").code
                == 200
        })
        .count()
}

#[test]
fn the_post_rate_is_limited_for_each_client_behind_a_trusted_proxy() {
    let server = Server::with(&["--rate-limit", "3"]);
    let mut browser = server.browser();
    assert_eq!(posts_let_through(&browser, |post| format!("192.0.2.{post}")), 5);
    assert_eq!(
        posts_let_through(&browser, |post| format!("192.0.2.{post}, 198.51.100.1, 127.0.0.2")),
        3,
        "invented hops"
    );
    assert_eq!(posts_let_through(&browser, |post| format!("2001:db8::{post}")), 3, "one /64");
    assert_eq!(posts_let_through(&browser, |_| String::new()), 3);
    let refused = browser.post("/reset", "");
    assert!(
        (1..=20)
            .contains(&refused.refuses(429, "Try again in").header("retry-after").parse().unwrap())
    );
    assert_eq!(browser.get("/").code, 200);
}

#[test]
fn forwarded_addresses_from_anyone_else_are_ignored() {
    let server = Server::with(&["--rate-limit", "3", "--trusted-proxies", "none"]);
    assert_eq!(posts_let_through(&server.browser(), |post| format!("192.0.2.{post}")), 3);
}

/// A test in `web::rate_limit` shows that a school can keep playing once the burst is spent.
#[test]
fn by_default_one_address_has_room_for_a_class_of_forty_and_a_burst_of_10_000_posts() {
    let server = Server::start();
    std::thread::scope(|scope| {
        for _ in 0..40 {
            scope.spawn(|| {
                let mut browser = server.browser();
                let page = browser.get("/");
                let (wins, losses) = browser.finish(page).score();
                assert_eq!(wins + losses, 1);
            });
        }
    });
    let mut browser = server.browser();
    for _ in 0..10_000 {
        assert_eq!(browser.send(browser.url("/leave"), Some("")).unwrap().code, 303);
    }
}

/// Using up the default over HTTP would take half a minute, so this reads the value that the flag
/// gets.
#[test]
fn the_default_rate_is_a_limit() {
    let help = run(nimsum().arg("--help"));
    let after_flag = help.split_once("--rate-limit").unwrap().1;
    let default = after_flag.split_once("[default:").unwrap().1.trim_start();
    assert!(default.starts_with("30000]"), "{default}");
}

#[test]
fn no_client_can_flood_the_log() {
    let server = Server::start();
    let mut browser = server.browser().with_header("origin", "http://other.example");
    for _ in 0..200 {
        assert_eq!(browser.post("/new", "").code, 403);
    }
    assert_eq!(server.log().matches("another origin").count(), 5);
}

#[test]
fn a_refused_limit_is_told_only_what_is_required() {
    let server = Server::start();
    let mut browser = server.browser();
    assert_eq!(browser.get("/new?limit=500").code, 200);
    for refused in ["0", "1000000000001"] {
        browser.get(&format!("/new?limit={refused}")).refuses(400, "from 1 to 1,000,000,000,000,");
    }
}
