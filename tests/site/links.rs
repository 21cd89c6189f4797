//! Links as they arrive from chat, mail and course pages.

use crate::support::Server;

#[test]
fn a_mangled_query_means_what_its_author_wrote() {
    let server = Server::start();
    let mut browser = server.browser();
    let expected = browser.get("/analyse.json?rows=1,1&rule=misere").body;
    assert!(expected.contains("misere"));
    for query in [
        "rows=1,1&amp;rule=misere",
        "rows=1,1&amp;amp;rule=misere",
        "rows=1,1&amp%3Brule=misere",
        "rows=1,1%26rule%3Dmisere",
        "rows%3D1%2C1%26amp%3Brule%3Dmisere",
        "rows[]=1&rows[]=1&rule=misere%23status",
        "rows=1%252C1&rule=misere",
        "rows=1,1&rule=misere.",
        "rows=1,1&rule=misere).",
        "rows=1,1&rule=misere%E2%80%9D,",
        "rule=misere&rows=1,1!",
        "rows=1,1&rule=misere/",
        "ROWS=1,1&Rule=MISERE",
        "rows=1,1&rule=misere?utm_source=x",
        "rows=1,1&rule=misere.&fbclid=1",
        "utm_medium=medium&rows=1,1&rule=misere&role=student&feed=rss&ref=a%3Frule%3Dnormal",
        "rows=%E0%A5%A7,%E0%A5%A7&rule=misere",
    ] {
        assert_eq!(browser.get(&format!("/analyse.json?{query}")).body, expected, "{query}");
    }
    assert!(!browser.start("rows=3,4,5&hints=off.").offers("Hint"));
    assert!(!browser.get("/teach?fbclid=1").has("#class-link"));
}

#[test]
fn a_mangled_path_finds_its_page() {
    let server = Server::with(&["--public-url", "http://localhost/games/nim"]);
    let mut browser = server.browser();
    for (path, heading) in [
        ("/learn/", "Learn to win"),
        ("/Learn", "Learn to win"),
        ("//learn).", "Learn to win"),
        ("/LEARN/Two-Rows/?step=2", "Two rows"),
        ("/analyze?rows=2", "Analysis"),
        ("/puzzle%3Fseed%3D7", "Puzzle 7"),
        ("/rules%22%3E", "How to play"),
        (".", "Last stick wins"),
    ] {
        browser.get(&format!("/games/nim{path}")).says("h1", heading);
    }
    assert_eq!(browser.get("/games/nim/analyze.json").header("content-type"), "application/json");
    // Only under the prefix's own spelling does a browser send the cookie.
    assert_eq!(browser.get("/Games/Nim/Learn/?x=1").url, browser.url("/games/nim/learn?x=1"));
}

#[test]
fn a_field_that_would_change_the_answer_is_never_dropped_in_silence() {
    let server = Server::start();
    let mut browser = server.browser();
    for (path, name) in [
        ("/theory?takes=1,3", "takes"),
        ("/puzzle?rows=3,5,7", "rows"),
        ("/sheet?row=3", "row"),
        ("/grundy?rule=misere", "rule"),
        ("/theory?limit=3", "limit"),
        ("/new?grade=hard", "grade"),
        ("/analyse?rows=3&sticks=7", "sticks"),
        ("/learn/pairs?rule=misere", "rule"),
    ] {
        let refused = browser.get(path);
        refused.refuses(400, &format!("no “{name}” setting"));
        assert_eq!(browser.press(&refused, "Carry on without it").code, 200);
    }
    for (path, corrected) in [
        ("/analyse?rows=1,1&rules=misere", "rows=1%2C1&rule=misere"),
        ("/analyse?row=1,1", "rows=1%2C1"),
        ("/analyse?3,4", "rows=3%2C4"),
        ("/new?friend", "opponent=friend"),
        ("/analyse?misere", "rule=misere"),
        ("/new?oponent=perfect", "opponent=perfect"),
        ("/new?level=perfect", "opponent=perfect"),
        ("/teach?hint=off", "hints=off"),
        ("/sheet?cuont=3", "count=3"),
    ] {
        let refused = browser.get(path);
        let page = browser.press(refused.refuses(400, "Did you mean"), "Use the corrected link");
        assert_eq!((page.code, page.url.query()), (200, Some(corrected)));
    }
    let json = browser.get("/analyse.json?rows=21&limt=3");
    assert!(json.code == 400 && json.body.starts_with("{\"error\"") && json.body.contains("limit"));
    browser.post("/new", "rules=misere").refuses(400, "“rule”");

    let front = browser.get("/?rows=3,4&opponent=friend");
    let form = browser.press(&front, "Make that game");
    assert_eq!(browser.press(&form, "Start the game").says("h1", "friend").rows(), [3, 4]);

    for harmless in
        ["/lost?limit=", "/analyse?opponent=perfect", "/analyse?rules=normal", "/rules?rows=3"]
    {
        assert_eq!(browser.get(harmless).code, 200, "{harmless}");
    }
}

#[test]
fn rows_that_could_be_thousands_offer_the_other_reading() {
    let server = Server::start();
    let mut browser = server.browser();
    let three = browser.get("/analyse?rows=1,234,567&limit=9");
    three.says("#status", "The rows have 1, 234 and 567 sticks");
    browser.press(&three, "Read it as").says("#status", "has 1234567").says("h1", "at most 9");
    let question = browser.get("/analyse?rows=1,234+2,345");
    question.refuses(400, "one row or two");
    browser.press(&question, "Read it as").says("#status", "The rows have 1234 and 2345 sticks");
    assert!(!browser.get("/analyse?rows=3,5,7").offers("Read it as"));
}

#[test]
fn a_refusal_names_a_field_by_its_label_and_offers_what_makes_sense() {
    let server = Server::start();
    let mut browser = server.browser();
    for path in
        ["/new?limit=x", "/sheet?seed=x", "/sheet?count=x", "/lost?rows=x", "/theory?sticks=x"]
    {
        let page = browser.get(path);
        let label = page.text(&format!("[for={}]", page.attribute("[aria-invalid]", "id")));
        page.refuses(400, &format!("“{label}” must be"));
    }
    browser.get("/new?limit=0").refuses(400, "from 1 to 1,000,000,000,000,");
    assert_eq!(browser.get("/new?limit=1000").code, 200);
}

#[test]
fn robots_are_kept_from_pages_that_link_on_for_ever() {
    let server = Server::with(&["--public-url", "http://localhost/nim"]);
    let rules = server.browser().get("/robots.txt").body;
    assert!(rules.starts_with("User-agent: *\n") && rules.contains("Disallow: /nim/analyse?\n"));
    assert!(!rules.contains("/nim/learn") && !rules.contains("Disallow: /nim/\n"));
    for path in ["/lost?rows=2", "/new?rows=2", "/theory?rows=2", "/teach?rows=2", "/?turn=1"] {
        assert!(rules.contains(&format!("/nim{}?\n", path.split('?').next().unwrap())));
        assert!(server.browser().get(path).has("[name=robots][content*=noindex]"), "{path}");
    }
    assert!(!server.browser().get("/").has("[name=robots]"));
}
