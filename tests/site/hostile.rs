//! Other sites, and arbitrary text.

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};

use crate::support::{Server, run, server::nimsum};

#[test]
fn posts_from_other_sites_are_refused_and_the_log_names_the_setting() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("rows=4,4&opponent=friend");
    for (name, value) in
        [("origin", "http://other.example"), ("origin", "null"), ("sec-fetch-site", "cross-site")]
    {
        browser.with_header(name, value).take(&page, (1, 1)).refuses(403, "another site");
        browser.with_header(name, value).post("/forget", "").refuses(403, "another site");
    }
    assert!(server.log().contains("--public-url"));
    assert_eq!(
        browser.with_header("origin", "").take(&page, (1, 1)).rows(),
        [3, 4],
        "text browsers name no origin"
    );
}

const FIELDS: &[&str] = &[
    "rows",
    "rule",
    "opponent",
    "first",
    "limit",
    "takes",
    "hints",
    "turn",
    "move",
    "row",
    "take",
    "swap",
    "from",
    "hint",
    "notice",
    "sticks",
    "seed",
    "grade",
    "count",
    "answer",
    "step",
    "moves",
    "tried",
    "over",
    "forgotten",
    "start",
    "again",
    "preset",
    "share",
    "ticket",
    "rules",
    "do",
    "game",
    "since",
    "hop",
    "seat",
    "code",
    "activity",
    "claim",
    "resigned",
];

fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        2 => any::<String>(),
        1 => "(?s).{0,12}",
        4 => "[0-9]",
        1 => "[0-9]{1,25}",
        3 => "[0-9]{1,2}([ ,;.-][0-9]{1,2}){0,11}",
        3 => "row[0-9]-take[0-9](\\.row[0-4]-take[0-4]){0,2}",
        3 => select(&["", "misere", "friend", "perfect", "computer", "off", "random", "none", "moves", "remote", "join", "resign", "rematch", "second", "hard", "0,0", "18446744073709551615"][..]).prop_map(String::from),
        1 => Just("\"><script>x</script>\r\nset-cookie: x".to_owned()),
    ]
}

#[test]
fn no_text_in_any_field_query_or_cookie_breaks_a_page() {
    let server = Server::with(&["--rate-limit", "0"]);
    let paths = run(nimsum().arg("routes")).replace("{lesson}", "pairs");
    let paths: Vec<&str> = paths.lines().collect();
    assert!(paths.len() > 20);
    let regular = std::cell::RefCell::new(server.browser());
    regular.borrow_mut().start("rows=1&first=computer");
    // Waiting is for a match that does not exist, so that no request is held.
    let invitation = regular.borrow_mut().start("rows=2,31&opponent=remote");
    let id = invitation.url.path().replace("/match/", "");
    server.browser().post(invitation.url.path(), "do=join");
    let paths: Vec<String> =
        paths.iter().map(|path| path.replace("{id}/", "0/").replace("{id}", &id)).collect();

    let cookie = proptest::option::weighted(0.1, "[ -~]{0,30}|[A-Za-z0-9_-]{21}A");
    let request = (select(paths), any::<bool>(), vec((select(FIELDS), text()), 0..12), cookie);
    let config = Config { cases: 2500, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&request, |(path, is_post, fields, cookie)| {
        let mut regular = regular.borrow_mut();
        let mut stranger =
            cookie.map(|cookie| regular.with_header("cookie", &format!("nimsum={cookie}")));
        let mut encoded = url::form_urlencoded::Serializer::new(String::new());
        if is_post {
            // With the right turn number, a post gets past the first check.
            encoded.append_pair("turn", regular.get("/new").attribute("[name=turn]", "value"));
        }
        let encoded = encoded.extend_pairs(&fields).finish();
        let browser = stranger.as_mut().unwrap_or(&mut regular);
        let page = if is_post {
            browser.post(&path, &encoded)
        } else {
            browser.get(&format!("{path}?{encoded}"))
        };
        prop_assert!(page.code < 500, "{}", page.code);
        prop_assert!(
            page.header("content-security-policy")
                .starts_with("default-src 'none'; style-src 'self'")
        );
        if page.header("content-type").starts_with("text/html") {
            prop_assert!(
                !page.body.contains("<script") && (page.code == 200 || page.has("#error"))
            );
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(!server.log().contains("panic") && !server.log().contains("<script"));
}
