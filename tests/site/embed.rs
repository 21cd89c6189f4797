//! Games that other sites embed or link to: `/embed`, oEmbed, previews and a review's link.

use crate::support::{Browser, Database, Page, Server, free_port, search::Search};

#[test]
fn an_embedded_game_needs_no_cookie_or_database_and_alone_may_be_framed() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    database.execute("ALTER TABLE nimsum_players RENAME TO elsewhere");
    let mut browser = server.browser();
    let mut page = browser.get("/embed?rows=3,5,7&rule=misere&opponent=perfect");
    assert!(page.header("content-security-policy").ends_with("base-uri 'none'"));
    let (start, moved) = (page.rows(), browser.take(&page, (3, 4)));
    assert_eq!(browser.open(moved.url.clone()).rows(), moved.rows(), "a reload plays nothing");
    assert_eq!(browser.press(&moved, "Undo").rows(), start);
    while !page.is_over() {
        page = browser.take(&page, Search::new("misere", None).winning_moves(&page.rows())[0]);
    }
    let review = browser.press(page.says("#status", "You win"), "Review the game");
    assert!(
        review.says("#summary", "You won").header("content-security-policy").ends_with("'none'")
    );
    assert_eq!(browser.press(&page, "Play again").rows(), start);
    assert!(browser.cookies.is_empty());

    for (query, cause) in [
        ("rows=99,1", "31"),
        ("opponent=remote", "whole site"),
        ("moves=1-2", "only 1"),
        ("rules=misere", "“rule”"),
    ] {
        let refused = browser.get(&format!("/embed?{query}"));
        assert!(!refused.refuses(400, cause).header("content-security-policy").contains("frame-"));
    }
}

#[test]
fn the_embed_is_offered_to_teachers_and_to_browsers_that_refuse_cookies() {
    let server = Server::start();
    let mut browser = server.browser();
    browser.accepts_cookies = false;
    let snippet = browser.get("/teach?rows=2,4&rule=misere").text("#snippet");
    let frame = scraper::Html::parse_fragment(&snippet);
    let address = frame.root_element().child_elements().next().unwrap().attr("src").unwrap();
    assert_eq!(browser.open(address.parse().unwrap()).says("h1", "misère").rows(), [2, 4]);

    let board = browser.get("/");
    let refused = browser.take(&board, (1, 1));
    let page = browser.press(&refused, "Play without cookies");
    browser.take(&page, (1, 1)).says("#status", "You took 1 from row 1");
}

#[test]
fn a_reviews_link_works_for_anyone_and_is_replayed_through_the_rules() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("rows=3,5&limit=2&opponent=perfect");
    browser.finish(page);
    let own = browser.get("/review");
    let link = own.link("Link to this review").unwrap();
    browser.post("/forget", "");

    let mut stranger = server.browser();
    let shared = stranger.open(link);
    let renamed = own.text(".steps").replace("You", "Player 1").replace("The computer", "Player 2");
    assert_eq!(shared.says("h1", "at most 2").text(".steps"), renamed);
    let moves = own.select(".steps a").len();
    assert!(
        !stranger
            .press(&shared, "Next move")
            .says("#status", &format!(" of {moves}"))
            .offers("Try again")
    );

    let longest: Vec<_> = (0..310).map(|played| format!("{}-1", played / 31 + 1)).collect();
    let longest = format!("rows={}&moves={}", ["31"; 10].join(","), longest.join("."));
    stranger.get(&format!("/review?{longest}")).says("#summary", "310 moves");
    for (query, cause) in [
        (format!("{longest}.1-1"), "game is over"),
        ("rows=3&limit=2&moves=1-3".into(), "at most 2"),
        ("rows=3&moves=1-1".into(), "cut short"),
        ("rows=3&moves=x".into(), "“x”"),
    ] {
        stranger.get(&format!("/review?{query}")).refuses(400, cause);
    }
}

#[test]
fn with_forms_off_a_whole_game_is_played_by_links() {
    let server = Server::start();
    let mut browser = server.browser();
    for query in ["rows=9,14", "rows=9&count=up&limit=2"] {
        let mut page = browser.get(&format!("/embed?{query}&forms=off"));
        while !page.is_over() {
            assert!(!page.has("form, [autofocus], main a:not([rel=nofollow]):not(.map a, .skip)"));
            page = browser.open(page.url.join(page.attribute("a.stick", "href")).unwrap());
            assert!(page.url.fragment().is_none() && page.has("[role=alert] #status"));
        }
        assert!(browser.press(&page, "Play again").has("a.stick"));
    }
}

#[test]
fn a_random_game_is_the_same_in_another_language() {
    let server = Server::start();
    let mut browser = server.browser();
    for path in ["/embed?rows=random&first=computer", "/start?rows=random"].repeat(3) {
        let page = browser.get(path);
        assert_eq!(browser.press(&page, "Deutsch").rows(), page.rows());
    }
}

#[test]
fn oembed_answers_for_this_sites_games_only() {
    let port = free_port().to_string();
    let public = format!("http://127.0.0.1:{port}/nim");
    let _server = Server::with(&["--listen", &port, "--public-url", &public]);
    let mut browser = Browser::new(&public);
    for path in ["/es/start", "/es/embed"] {
        let page = browser.get(&format!("{path}?rows=2,4&rule=misere"));
        let address = page.attribute("link[type='application/json+oembed']", "href");
        let [unlimited, zero] = ["", "&maxwidth=0&maxheight=0"]
            .map(|limits| browser.open(format!("{address}{limits}").parse().unwrap()).body);
        assert_eq!(zero, unlimited);
        let answer = browser.open(format!("{address}&maxwidth=350").parse().unwrap());
        let answer: serde_json::Value = serde_json::from_str(&answer.body).unwrap();
        assert_eq!([&answer["version"], &answer["type"]], ["1.0", "rich"]);
        let html = scraper::Html::parse_fragment(answer["html"].as_str().unwrap());
        let frame = html.root_element().child_elements().next().unwrap();
        assert_eq!((frame.attr("width"), answer["width"].as_u64()), (Some("350"), Some(350)));
        let board = browser.open(frame.attr("src").unwrap().parse().unwrap());
        assert!(board.rows() == [2, 4] && board.has("html[lang=es] a.stick"));
    }
    let mut ask = |url: &str, format| {
        let query =
            url::form_urlencoded::Serializer::new(String::new()).append_pair("url", url).finish();
        browser.get(&format!("/oembed?{query}&format={format}")).code
    };
    assert_eq!(ask(&format!("{public}/start"), "xml"), 501);
    for other in [
        "http://elsewhere.test/nim/start".into(),
        public.replace("/nim", "/start"),
        format!("{public}/rules"),
        format!("{public}/start?opponent=remote"),
        format!("{public}/start?rows=0"),
        "start".into(),
    ] {
        assert_eq!(ask(&other, "json"), 404, "{other}");
    }
}

#[test]
fn a_preview_has_whole_addresses_and_a_forged_host_stays_out_of_shared_caches() {
    let server = Server::start();
    let og = |page: &Page, name| {
        page.attribute(&format!("[property='og:{name}']"), "content").to_owned()
    };
    let page = server.browser().get("/de/rules");
    assert_eq!([og(&page, "url"), og(&page, "type")], [page.url.as_str(), "website"]);
    assert_eq!(
        server.browser().open(og(&page, "image").parse().unwrap()).header("content-type"),
        "image/png"
    );
    let forged = server.browser().with_header("host", "forged.test").get("/rules");
    assert!(og(&forged, "image").starts_with("http://forged.test/"));
    assert!(forged.header("cache-control").starts_with("private"));
}

#[test]
fn a_sandboxed_embed_may_load_its_style_by_the_sites_own_name() {
    let server = Server::start();
    let page = server.browser().get("/embed");
    let sources = format!("style-src 'self' {0}; img-src 'self' {0};", server.url);
    assert!(page.header("content-security-policy").contains(&sources));
}
